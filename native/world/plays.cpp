#include "world/plays.hpp"

namespace sparkfield {

Plays::Plays(std::shared_ptr<const CompiledEffect> compiled, std::uint32_t capacity)
    : effect(std::move(compiled)), table(effect->facts.param_fields.back()), coasting(effect->kinds.size()) {
  orders.reset(effect->sources.size(), capacity);
}

std::size_t Plays::open(std::uint32_t serial, std::size_t effect_place) {
  std::size_t slot = slots.size();
  if (free_.empty()) {
    slots.emplace_back();
    table.resize(slots.size());
  } else {
    slot = free_.back();
    free_.pop_back();
  }
  slots[slot] = {.id = (PlayId{serial} * limits::effects + effect_place) << 16U | slot};
  const std::vector<Param>& params = effect->description.params;
  for (std::size_t i = 0; i < params.size(); ++i) set_param(slot, i, params[i].value);
  return slot;
}

void Plays::close(std::size_t slot) {
  slots[slot] = {};
  free_.push_back(static_cast<std::uint16_t>(slot));
}

void Plays::set(std::size_t slot, std::size_t first_field, std::span<const float> values) {
  for (const float value : values) table.set(first_field++, slot, value, count() == 1);
}

void Plays::set_param(std::size_t slot, std::size_t param, std::span<const float> value) {
  const std::size_t first_field = effect->facts.param_fields[param];
  set(slot, first_field, value);
  if (value.size() != 4) return;
  table.set(first_field + field::packed_color, slot, std::bit_cast<float>(pack_color(value.data())),
            count() == 1);
}

Vec3 Plays::get3(std::size_t slot, std::size_t first_field) const {
  return {table.get(first_field, slot), table.get(first_field + 1, slot), table.get(first_field + 2, slot)};
}

void Plays::approach_targets(std::uint32_t steps_left) {
  if (!has_moved) return;
  const float remaining = 1 - 1 / static_cast<float>(steps_left);
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    if (slots[slot].id == 0) continue;
    const Vec3& target = slots[slot].target;
    Vec3 origin = get3(slot, field::origin);
    for (std::size_t axis = 0; axis < 3; ++axis)
      origin[axis] = target[axis] + (origin[axis] - target[axis]) * remaining;
    set(slot, field::origin, origin);
  }
}

void Plays::settle(std::size_t slot) {
  for (std::size_t i = 0; i < field::frame_size; ++i) {
    table.set(field::old_frame + i, slot, table.get(field::frame + i, slot), count() == 1);
  }
  set(slot, field::jump, Vec3{});
}

void Plays::swap_frames(std::size_t slot) {
  for (std::size_t i = 0; i < field::frame_size; ++i) {
    const std::array both{table.get(field::frame + i, slot), table.get(field::old_frame + i, slot)};
    set(slot, field::old_frame + i, {&both[0], 1});
    set(slot, field::frame + i, {&both[1], 1});
  }
}

void Plays::settle_all(bool arrived) {
  if (!has_moved) return;
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    if (slots[slot].id != 0) settle(slot);
  }
  has_moved = !arrived;
}

}  // namespace sparkfield
