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
      table(field::param(effect->facts.param_starts.back()), effect->kinds.size()),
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
  put(field::rate, slot, 1);
  put(field::hidden, slot, 0);
  const std::vector<Param>& params = effect->description.params;
  for (std::size_t i = 0; i < params.size(); ++i) set_param(slot, i, params[i].value);
  return slot;
}

void Plays::finish(std::size_t slot) {
  slots[slot].finished = true;
  --playing_;
}

void Plays::release(std::size_t slot) {
  for (std::size_t type = 0; type < effect->facts.types.size() && !heard_.empty(); ++type)
    listen(slot, type, 0);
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
  slots[slot].extent.lasts = -1;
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
  put(field::time, slot, static_cast<float>(step.time - slots[slot].began - slots[slot].lost));
}

bool Plays::wind_clocks(float dt) {
  if (keeps_world_time_) return false;
  const bool had_own_clocks = std::exchange(has_own_clocks_, false);
  keeps_world_time_ = true;
  for (const std::size_t slot : taken_) {
    Play& play = slots[slot];
    put(field::rate, slot, play.rate);
    play.lost += dt - dt * play.rate;
    has_own_clocks_ |= play.rate != 1;
    keeps_world_time_ &= play.lost == 0 && play.rate == 1;
  }
  // They agree again, which the table does not find out by itself.
  if (!has_own_clocks_) table.set(field::rate, taken_[0], 1, true);
  return has_own_clocks_ != had_own_clocks;
}

void Plays::set_rate(std::size_t slot, float rate) {
  slots[slot].rate = rate;
  keeps_world_time_ &= rate == 1;
}

void Plays::for_each_clock(const Tile& tile, const Step& step,
                           FunctionRef<void(const Tile&, const Step&)> f) const {
  if (keeps_world_time_) return f(tile, step);
  const Word* const slot = words(tile.rows.plane(component::play));
  for (std::uint32_t first = 0, end = 0; first < tile.rows.count; first = end) {
    const double lost = slots[slot[first]].lost;
    const float rate = table.get(field::rate, slot[first]);
    while (end < tile.rows.count && slots[slot[end]].lost == lost &&
           table.get(field::rate, slot[end]) == rate)
      ++end;
    Tile stretch = tile;
    stretch.rows = tile.rows.slice(first, end - first);
    Step own = step;
    own.time -= lost;
    own.dt *= rate;
    f(stretch, own);
  }
}

bool Plays::listen(std::size_t slot, std::size_t particle, std::uint8_t events) {
  bool matters = false;
  // The start type may have two kinds.
  for (const Kind& kind : effect->kinds) {
    const bool was_heard = heard(slot, kind) != 0;
    if (kind.facts != &effect->facts.types[particle] || (!was_heard && events == 0)) continue;
    heard_.resize(std::max(heard_.size(), (slot + 1) * effect->kinds.size()));
    heard_[slot * effect->kinds.size() + kind.index] = events;
    std::uint32_t& listeners = table.listeners(kind.index);
    const bool had_any = listeners != 0;
    listeners += (events != 0 ? 1 : 0) - (was_heard ? 1 : 0);
    matters |= had_any != (listeners != 0);
  }
  return matters;
}

void Plays::aim(std::size_t slot, std::size_t first_field, std::span<const float> values) {
  std::copy(values.begin(), values.end(), &slots[slot].target[first_field]);
  set(slot, field::shown + first_field, values);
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
