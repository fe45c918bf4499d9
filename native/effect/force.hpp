// What every file in forces/ builds on. forces/speed_limit.hpp holds the struct SpeedLimit, with a static
// `type`, `about` and `stages`, its fields and `describe`. The build finds it there.
#pragma once

#include "effect/fields.hpp"

namespace sparkfield {

// When a force acts within a step, as bits.
enum Stage : std::uint8_t {
  linear = 1,     // Adds terms to dv/dt = a - k v, which motion solves exactly. In world axes.
  kick = 2,       // Changes the velocity before motion. In the play's frame.
  constrain = 4,  // Corrects position or velocity after motion. In the play's frame.
};

}  // namespace sparkfield
