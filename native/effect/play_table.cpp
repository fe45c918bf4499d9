#include "effect/play_table.hpp"

namespace sparkfield {

void PlayTable::resize(std::size_t slots) {
  for (Field& field : fields_) field.by_slot.resize(slots);
}

void PlayTable::set(std::size_t field, std::size_t slot, float value, bool alone) {
  Field& values = fields_[field];
  ++version_;
  values.by_slot[slot] = value;
  if (alone) values.shared = value;
  // By bits, because a packed colour may spell NaN.
  const bool differs = std::bit_cast<std::uint32_t>(value) != std::bit_cast<std::uint32_t>(values.shared);
  values.varies = !alone && (values.varies || differs);
}

Lanes PlayTable::gather_each(std::size_t field, const Word* slots, std::size_t count) const {
  float* const out = Scratch::take();
  const float* const values = fields_[field].by_slot.data();
  std::size_t i = 0;
  for (; i + 4 <= count; i += 4) {
    store(out + i,
          simd::Floats{values[slots[i]], values[slots[i + 1]], values[slots[i + 2]], values[slots[i + 3]]});
  }
  // Slots past the count belong to other effects, and would be out of range.
  for (; i < count; ++i) out[i] = values[slots[i]];
  return Lanes::of(out);
}

}  // namespace sparkfield
