#include "systems/play_table.hpp"

#include <atomic>

namespace sparkfield {

PlayTable::PlayTable(std::size_t fields, std::size_t kinds)
    : fields_(fields), inputs_(fields == 0 ? 0 : input::play_fields + fields + kinds), listeners_(kinds) {
  restamp();
}

// No two tables get the same stamp, so one from before a snapshot's restoring cannot be mistaken.
void PlayTable::restamp() {
  static std::atomic<std::uint64_t> last = 0;
  stamp_ = ++last;
}

void PlayTable::resize(std::size_t slots) {
  for (Column& column : fields_) column.by_slot.resize(slots);
  inputs_[input::last_play] = std::bit_cast<float>(static_cast<std::uint32_t>(slots - 1));
}

void PlayTable::set(std::size_t field, std::size_t slot, float value, bool alone) {
  Column& column = fields_[field];
  column.by_slot[slot] = value;
  if (column.varies && !alone) return;
  float& shared = inputs_[input::play_fields + field];
  const bool differs = value != shared;
  const bool varies = !alone && differs;
  // Programs are made for turns of 0, and for scales and rates of 1.
  const bool is_assumed =
      field == field::rate || (field < field::jump && field % field::placement_size >= field::turn);
  const bool is_plain = value == 0 || value == 1 || shared == 0 || shared == 1;
  if (varies != column.varies || (differs && is_assumed && is_plain)) restamp();
  column.varies = varies;
  if (alone) shared = value;
}

void PlayTable::set_density(float density) {
  float* by_kind = inputs() + input::play_fields + field_count();
  for (const std::uint32_t listeners : listeners_) *by_kind++ = listeners == 0 ? density : 1;
}

void PlayTable::set_moving(bool is_moving) {
  if (is_moving != is_moving_) restamp();
  is_moving_ = is_moving;
  inputs_[input::is_moving] = std::bit_cast<float>(is_moving ? ~0U : 0U);
}

}  // namespace sparkfield
