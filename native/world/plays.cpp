#include "world/plays.hpp"

#include <cmath>
#include <numeric>

namespace sparkfield {
namespace {

float short_of(float target, float now, float remaining) { return target + (now - target) * remaining; }

// It turns the shorter way round. A turn that is not changing keeps its bits.
Pose short_of(const Pose& target, Pose now, float remaining) {
  const auto turn = std::span(now).subspan<field::turn, 4>();
  const float* const last_turn = &target[field::turn];
  const bool turns = !std::equal(turn.begin(), turn.end(), last_turn);
  const float side = std::inner_product(turn.begin(), turn.end(), last_turn, 0.0F) < 0 ? -1 : 1;
  for (float& part : turn) part *= side;
  for (std::size_t i = 0; i < now.size(); ++i) now[i] = short_of(target[i], now[i], remaining);
  const float size = turns ? std::sqrt(std::inner_product(turn.begin(), turn.end(), turn.begin(), 0.0F)) : 1;
  for (float& part : turn) part /= size;
  return now;
}

}  // namespace

Plays::Plays(std::shared_ptr<const CompiledEffect> compiled, std::uint32_t capacity)
    : effect(std::move(compiled)),
      table(field::param(effect->facts.param_starts.back())),
      coasting(effect->kinds.size()) {
  orders.reset(effect->sources.size(), capacity);
}

std::size_t Plays::open(std::uint32_t serial, std::size_t effect_place) {
  std::size_t slot = slots.size();
  if (slot == taken_.size()) {
    slots.emplace_back();
    table.resize(slots.size());
  } else {
    std::pop_heap(free_.begin(), free_.end(), std::greater());
    slot = free_.back();
    free_.pop_back();
    if (slots.size() == taken_.size() + 1) free_.clear();
  }
  ++playing_;
  slots[slot] = {.id = (PlayId{serial} * limits::effects + effect_place) << 16U | slot,
                 .place = static_cast<std::uint16_t>(taken_.size())};
  taken_.push_back(static_cast<std::uint16_t>(slot));
  const std::vector<Param>& params = effect->description.params;
  for (std::size_t i = 0; i < params.size(); ++i) set_param(slot, i, params[i].value);
  return slot;
}

void Plays::finish(std::size_t slot) {
  slots[slot].finished = true;
  --playing_;
}

void Plays::release(std::size_t slot) {
  const std::uint16_t place = slots[slot].place;
  taken_[place] = taken_.back();
  slots[taken_[place]].place = place;
  taken_.pop_back();
  slots[slot] = {};
  free_.push_back(static_cast<std::uint16_t>(slot));
  std::push_heap(free_.begin(), free_.end(), std::greater());
  while (!slots.empty() && slots.back().id == 0) slots.pop_back();
  table.resize(slots.size());
  if (slots.size() == taken_.size()) free_.clear();
  if (slots_taken() != 1) return;
  // The one that is left agrees with itself in everything.
  const std::size_t left = taken_[0];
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

Pose Plays::pose(std::size_t slot, std::size_t first_field) const {
  Pose pose;
  for (float& value : pose) value = table.get(first_field++, slot);
  return pose;
}

void Plays::publish(const Step& step) {
  if (!effect) return;
  step.publish(table);
  if (!effect->reads_time) return;
  for (const std::size_t slot : taken_) publish(step, slot);
}

void Plays::publish(const Step& step, std::size_t slot) {
  if (!effect->reads_time) return;
  put(field::old_time, slot, table.get(field::time, slot));
  put(field::time, slot, static_cast<float>(step.time - slots[slot].began));
}

void Plays::aim(std::size_t slot, std::size_t first_field, std::span<const float> values) {
  std::copy(values.begin(), values.end(), &slots[slot].target[first_field]);
  slots[slot].deadline = -1;
}

void Plays::set_deadlines(double seconds, bool for_all) {
  if (!table.is_moving()) return;
  for (const std::size_t slot : taken_) {
    Play& play = slots[slot];
    if (for_all || play.deadline < 0) play.deadline = seconds > 0 ? seconds : -1;
  }
}

void Plays::approach_targets(double seconds) {
  if (!table.is_moving()) return;
  for (const std::size_t slot : taken_) {
    Play& play = slots[slot];
    if (play.deadline <= 0) continue;
    const bool arrives = play.deadline <= seconds * (1 + 1e-5);
    const float remaining = arrives ? 0 : static_cast<float>(1 - seconds / play.deadline);
    play.deadline = arrives ? 0 : play.deadline - seconds;
    set(slot, field::origin, arrives ? play.target : short_of(play.target, pose(slot), remaining));
    for (const std::size_t number : effect->eased_params) {
      const std::size_t eased = field::eased_param(number);
      put(eased, slot, short_of(table.get(field::param(number), slot), table.get(eased, slot), remaining));
    }
  }
}

void Plays::settle() {
  if (!table.is_moving()) return;
  bool is_under_way = false;
  for (const std::size_t slot : taken_) {
    settle(slot);
    if (has_jumped) set(slot, field::jump, Vec3{});
    is_under_way |= slots[slot].deadline != 0;
  }
  has_jumped = false;
  table.set_moving(is_under_way);
}

void Plays::settle(std::size_t slot) {
  set(slot, field::old_placement, pose(slot));
  for (const std::size_t number : effect->eased_params) {
    put(field::old_param(number), slot, table.get(field::eased_param(number), slot));
  }
}

void Plays::arrive(std::size_t slot) {
  set(slot, field::origin, slots[slot].target);
  for (const std::size_t number : effect->eased_params) {
    put(field::eased_param(number), slot, table.get(field::param(number), slot));
  }
  settle(slot);
  set(slot, field::jump, Vec3{});
  slots[slot].deadline = 0;
}

}  // namespace sparkfield
