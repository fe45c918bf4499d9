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
    is_listed_.resize(slot + 1);
  }
  table.set(field::shown, slot, pose);
  table.set(field::origin, slot, pose);
  table.set(field::jump, slot, Vec3{});
  for (const std::size_t number : eased_params_)
    table.set(field::eased_param(number), slot, table.get(field::param(number), slot));
  settle(slot, table);
}

void PlayMotion::set_off(std::size_t slot, PlayTable& table) {
  deadlines_[slot] = -1;
  if (std::exchange(is_listed_[slot], 1) == 0) movers_.push_back(static_cast<std::uint16_t>(slot));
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

void PlayMotion::set_deadlines(double seconds, bool for_all) {
  for (const std::size_t slot : movers_) {
    double& deadline = deadlines_[slot];
    if (deadline < 0 || (for_all && deadline > 0)) deadline = seconds > 0 ? seconds : -1;
  }
}

void PlayMotion::approach_targets(double seconds, PlayTable& table) {
  for (const std::size_t slot : movers_) {
    double& deadline = deadlines_[slot];
    if (deadline <= 0) continue;
    const bool arrives = deadline <= seconds * (1 + 1e-5);
    const float remaining = arrives ? 0 : static_cast<float>(1 - seconds / deadline);
    deadline = arrives ? 0 : deadline - seconds;
    const Pose target = table.pose(slot, field::shown);
    table.set(field::origin, slot, arrives ? target : short_of(target, table.pose(slot), remaining));
    for (const std::size_t number : eased_params_) {
      const std::size_t eased = field::eased_param(number);
      table.set(eased, slot,
                short_of(table.get(field::param(number), slot), table.get(eased, slot), remaining));
    }
  }
}

void PlayMotion::settle(PlayTable& table) {
  movers_.erase_if([&](std::size_t slot) {
    if (slot < table.slot_count()) {
      settle(slot, table);
      if (has_jumped_) table.set(field::jump, slot, Vec3{});
    }
    is_listed_[slot] = deadlines_[slot] != 0 ? 1 : 0;
    return is_listed_[slot] == 0;
  });
  has_jumped_ = false;
  // No mover names a freed slot now.
  deadlines_.resize(table.slot_count());
  is_listed_.resize(table.slot_count());
  table.set_moving(!movers_.empty());
}

void PlayMotion::settle(std::size_t slot, PlayTable& table) const {
  table.set(field::old_placement, slot, table.pose(slot));
  for (const std::size_t number : eased_params_)
    table.set(field::old_param(number), slot, table.get(field::eased_param(number), slot));
}

}  // namespace sparkfield
