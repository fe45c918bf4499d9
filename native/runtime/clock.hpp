// A world's time. The simulation runs up to one step ahead of the wall clock, and the picture is drawn `lag`
// behind it. So the picture is exactly on time, where one between the last two steps would be a step late.
#pragma once

#include <cstdint>

namespace sparkfield {

struct Step {
  double time = 0;  // At its end.
  float dt = 0;
  float pace = 1;  // See input::pace.
  float lag = 0;   // Of the picture that will follow it. 0 if another step comes first.
  std::uint32_t number = 0;
};

class Clock {
 public:
  static constexpr double longest_advance = 0.1;

  struct Plan {
    std::uint32_t steps;
    double dt, lag;
    bool takes_all_the_way;  // Whatever moves reaches its target by the end, however far off that was due.
  };

  explicit Clock(double fixed_step) : fixed_step_(fixed_step) {}

  // One step of any length, or none if no time passes.
  Plan plan_step(double seconds);
  // The fixed steps that cover so much more wall time, of which at most `longest_advance`.
  Plan plan_advance(double seconds, bool is_anything_moving);
  // Begins a step. Gives the wall time by which what moves goes on toward its target.
  double tick(double dt, double lag);
  void finish(const Plan& plan, bool is_anything_moving);

  const Step& step() const { return step_; }  // The last one begun.

  double fixed_step() const { return fixed_step_; }
  float lag() const { return static_cast<float>(lag_); }
  // The wall time that moving plays have yet to make up for. See PlayMotion::approach_targets.
  double slack() const { return slack_; }
  void set_time_scale(float scale) { time_scale_ = scale; }

 private:
  double fixed_step_;
  Step step_;

  double lag_ = 0;
  double slack_ = 0;
  float time_scale_ = 1;
};

}  // namespace sparkfield
