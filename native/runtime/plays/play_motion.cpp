#include "runtime/plays/play_motion.hpp"

#include <algorithm>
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

void PlayMotion::place(std::size_t slot, const Pose& pose, PlayTable& table) {
  if (slot >= deadlines_.size()) {
    deadlines_.resize(slot + 1);
    listings_.resize(slot + 1);
  }
  table.set(field::shown, slot, pose);

  table.set(field::jump, slot, Vec3{});
  const std::array alone{static_cast<std::uint16_t>(slot)};
  arrive(alone, table);
  catch_up(alone, table);
}

void PlayMotion::set_off(std::size_t slot, PlayTable& table) {
  deadlines_[slot] = -1;
  if (std::exchange(listings_[slot], Listing::moving) == Listing::absent)
    movers_.push_back(static_cast<std::uint16_t>(slot));
  table.set_moving(true);
}

void PlayMotion::aim(std::size_t slot, std::size_t first_field, std::span<const float> values,
                     PlayTable& table) {
  table.set(field::shown + first_field, slot, values);
  set_off(slot, table);
}

void PlayMotion::jump(std::size_t slot, PlayTable& table) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const float to = table.get(field::shown + axis, slot);
    table.set(field::origin + axis, slot, to);
    table.set(field::jump + axis, slot, to - table.get(field::old_placement + axis, slot));
  }
  has_jumped_ = true;
}

void PlayMotion::ease_params(std::size_t slot, std::size_t first, std::size_t count, PlayTable& table) {
  for (const std::size_t number : eased_params_) {
    if (number >= first && number < first + count) set_off(slot, table);
  }
}

void PlayMotion::forget(std::size_t slot) {
  deadlines_[slot] = 0;
  if (listings_[slot] == Listing::moving) listings_[slot] = Listing::freed;
}

void PlayMotion::set_deadlines(double seconds, bool for_all) {
  for (const std::size_t slot : movers_) {
    double& deadline = deadlines_[slot];
    if (deadline < 0 || (for_all && deadline > 0)) deadline = seconds > 0 ? seconds : -1;
  }
}

void PlayMotion::approach_targets(double seconds, PlayTable& table) {
  arrivals_.clear();
  for (const std::uint16_t slot : movers_) {
    double& deadline = deadlines_[slot];
    if (deadline <= 0) continue;
    if (deadline <= seconds * (1 + 1e-5)) {
      deadline = 0;
      arrivals_.push_back(slot);
      continue;
    }
    const auto remaining = static_cast<float>(1 - seconds / deadline);
    deadline -= seconds;
    table.set(field::origin, slot, short_of(table.pose(slot, field::shown), table.pose(slot), remaining));
    for (const std::size_t number : eased_params_) {
      const std::size_t eased = field::eased_param(number);
      table.set(eased, slot,
                short_of(table.get(field::param(number), slot), table.get(eased, slot), remaining));
    }
  }
  arrive(arrivals_, table);
}

void PlayMotion::settle(PlayTable& table) {
  // A freed slot must not be written, or a lone play would take its values for those that all agree on.
  const auto drop_if = [&](auto is_done) {
    movers_.erase_if([&](std::size_t slot) {
      if (is_done(slot)) listings_[slot] = Listing::absent;
      return listings_[slot] == Listing::absent;
    });
  };
  drop_if([&](std::size_t slot) { return listings_[slot] == Listing::freed; });
  catch_up(movers_, table);
  for (std::size_t k = 0; k < movers_.size() && has_jumped_; ++k) table.set(field::jump, movers_[k], Vec3{});
  drop_if([&](std::size_t slot) { return deadlines_[slot] == 0; });
  has_jumped_ = false;
  // No mover names a freed slot now.
  deadlines_.resize(table.slot_count());
  listings_.resize(table.slot_count());
  table.set_moving(!movers_.empty());
}

void PlayMotion::arrive(std::span<const std::uint16_t> slots, PlayTable& table) const {
  table.copy(field::origin, field::shown, field::placement_size, slots);
  for (const std::size_t number : eased_params_)
    table.copy(field::eased_param(number), field::param(number), 1, slots);
}

void PlayMotion::catch_up(std::span<const std::uint16_t> slots, PlayTable& table) const {
  table.copy(field::old_placement, field::origin, field::placement_size, slots);
  for (const std::size_t number : eased_params_)
    table.copy(field::old_param(number), field::eased_param(number), 1, slots);
}

}  // namespace sparkfield
