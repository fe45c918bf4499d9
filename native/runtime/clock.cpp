#include "runtime/clock.hpp"

#include <algorithm>
#include <cmath>

namespace sparkfield {

Clock::Plan Clock::plan_step(double seconds) {
  const auto dt = static_cast<float>(seconds * time_scale_);
  if (!(dt > 0)) return {0, 0, lag_, false};
  slack_ = dt;
  return {1, dt, 0, true};
}

// Wall times that are meant to be whole steps never quite are, hence the margins here and in `tick`.
Clock::Plan Clock::plan_advance(double seconds, bool is_anything_moving) {
  const double passed = std::min(seconds, std::max(longest_advance, fixed_step_)) * time_scale_;
  // In slow motion the steps shorten, and so come as often. Otherwise nothing new would show for many frames.
  const double slowed = fixed_step_ * (time_scale_ > 0 && time_scale_ < 1 ? std::max(time_scale_, 1e-3F) : 1);
  // The picture then skips what the last longer step was ahead of it.
  const double owed = passed - (lag_ > slowed ? 0 : lag_);
  // A frame this short is a host's own slow motion. A play can only step along the path that it has been
  // told, so with whole steps its wake would fall many frames behind it.
  constexpr double shortest_frame = 1.0 / 250;
  const double dt = slowed * (is_anything_moving ? std::clamp(seconds / shortest_frame, 1e-3, 1.0) : 1);
  const auto steps = static_cast<std::uint32_t>(std::max(0.0, std::ceil(owed / dt - 1e-6)));
  const double lag = steps * dt - owed;
  slack_ += passed;
  return {steps, dt, std::abs(lag) <= dt * 1e-6 ? 0 : lag, false};
}

double Clock::tick(double dt, double lag) {
  const double travelled = slack_ < dt * (1 - 1e-5) ? std::max(slack_, dt * 1e-6) : dt;
  slack_ = std::max(0.0, slack_ - travelled);
  step_ = {step_.time + static_cast<float>(dt), static_cast<float>(dt), static_cast<float>(dt / travelled),
           static_cast<float>(lag), step_.number + 1};
  return travelled;
}

void Clock::finish(const Plan& plan, bool is_anything_moving) {
  lag_ = plan.lag;
  if (!is_anything_moving) slack_ = 0;
}

}  // namespace sparkfield
