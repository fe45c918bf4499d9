#include "world/plays.hpp"

namespace sparkfield {

Plays::Plays(std::shared_ptr<const CompiledEffect> compiled, std::uint32_t capacity)
    : effect(std::move(compiled)),
      table(field::param(effect->facts.param_starts.back())),
      coasting(effect->kinds.size()) {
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
  ++playing_;
  slots[slot] = {.id = (PlayId{serial} * limits::effects + effect_place) << 16U | slot};
  const std::vector<Param>& params = effect->description.params;
  for (std::size_t i = 0; i < params.size(); ++i) set_param(slot, i, params[i].value);
  return slot;
}

void Plays::finish(std::size_t slot) {
  slots[slot].finished = true;
  --playing_;
}

void Plays::release(std::size_t slot) {
  slots[slot] = {};
  free_.push_back(static_cast<std::uint16_t>(slot));
  if (slots_taken() != 1) return;
  // The one that is left agrees with itself in everything. The free slots are all the others.
  std::size_t left = 0;
  while (slots[left].id == 0) ++left;
  for (std::size_t field = 0; field < table.field_count(); ++field) put(field, left, table.get(field, left));
}

void Plays::set(std::size_t slot, std::size_t first_field, std::span<const float> values) {
  for (const float value : values) put(first_field++, slot, value);
}

void Plays::set_param(std::size_t slot, std::size_t param, std::span<const float> value) {
  const std::size_t first = effect->facts.param_starts[param];
  for (std::size_t k = 0; k < value.size(); ++k) put(field::param(first + k), slot, value[k]);
  for (const std::size_t number : effect->eased_params) {
    if (number < first || number >= first + value.size()) continue;
    slots[slot].deadline = -1;
    table.set_moving(true);
  }
}

Vec3 Plays::get3(std::size_t slot, std::size_t first_field) const {
  return {table.get(first_field, slot), table.get(first_field + 1, slot), table.get(first_field + 2, slot)};
}

void Plays::publish(const Step& step) {
  if (!effect) return;
  step.publish(table);
  for (std::size_t slot = 0; effect->reads_time && slot < slots.size(); ++slot) {
    if (slots[slot].id != 0) publish(step, slot);
  }
}

void Plays::publish(const Step& step, std::size_t slot) {
  if (effect->reads_time) put(field::time, slot, static_cast<float>(step.time - slots[slot].began));
}

void Plays::move_to(std::size_t slot, const Vec3& target) {
  slots[slot].target = target;
  slots[slot].deadline = -1;
}

void Plays::set_deadlines(double seconds, bool for_all) {
  if (!table.is_moving()) return;
  for (Play& play : slots) {
    if (for_all || play.deadline < 0) play.deadline = seconds > 0 ? seconds : -1;
  }
}

void Plays::approach_targets(double seconds) {
  if (!table.is_moving()) return;
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    Play& play = slots[slot];
    if (play.id == 0 || play.deadline <= 0) continue;
    const bool arrives = play.deadline <= seconds * (1 + 1e-5);
    const float remaining = arrives ? 0 : static_cast<float>(1 - seconds / play.deadline);
    play.deadline = arrives ? 0 : play.deadline - seconds;
    const auto approach = [&](std::size_t field, float target) {
      put(field, slot, target + (table.get(field, slot) - target) * remaining);
    };
    for (std::size_t axis = 0; axis < 3; ++axis) approach(field::origin + axis, play.target[axis]);
    for (const std::size_t number : effect->eased_params) {
      approach(field::eased_param(number), table.get(field::param(number), slot));
    }
  }
}

void Plays::settle() {
  if (!table.is_moving()) return;
  bool is_under_way = false;
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    if (slots[slot].id == 0) continue;
    settle(slot);
    if (has_jumped) set(slot, field::jump, Vec3{});
    is_under_way |= slots[slot].deadline != 0;
  }
  has_jumped = false;
  table.set_moving(is_under_way);
}

void Plays::settle(std::size_t slot) {
  for (std::size_t i = 0; i < field::placement_size; ++i)
    put(field::old_placement + i, slot, table.get(i, slot));
  for (const std::size_t number : effect->eased_params) {
    put(field::old_param(number), slot, table.get(field::eased_param(number), slot));
  }
}

void Plays::arrive(std::size_t slot) {
  for (const std::size_t number : effect->eased_params) {
    put(field::eased_param(number), slot, table.get(field::param(number), slot));
  }
  settle(slot);
  set(slot, field::jump, Vec3{});
  slots[slot].deadline = 0;
}

void Plays::swap_placements(std::size_t slot) {
  for (std::size_t i = 0; i < field::placement_size; ++i) {
    const float now = table.get(i, slot);
    put(i, slot, table.get(field::old_placement + i, slot));
    put(field::old_placement + i, slot, now);
  }
}

}  // namespace sparkfield
