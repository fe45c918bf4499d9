// The systems that send particles to new homes, with new colours. See world/morphing.cpp.
#pragma once

#include "systems/systems.hpp"

namespace sparkfield {

// What `Kind::aim` does to a particle. It is the sum of some of these, and 0 leaves it alone.
namespace aim {
enum : std::uint8_t {
  moves_home = 1,
  takes_color = 2,
  leaves = 4,  // It fades out on its way, and ends.
  jumps = 8,   // It is there at once.
  halts = 16,
};
}  // namespace aim

void record_morph(Recorder& r, const LookPlan& look);

}  // namespace sparkfield
