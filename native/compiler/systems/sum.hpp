#pragma once

#include "compiler/builder.hpp"

namespace sparkfield {

// The integral of a rate over a particle's life so far. A rate that is fixed at birth needs no plane.
struct Sum {
  Slot plane = 0;

  // Has the kind's step add it up, so it comes before that is recorded.
  static Sum start(Builder& b, Number rate) {
    if ((rate.rate() & ~program::rate::per_lane) == 0) return {};
    const Slot plane = b.add_extra();
    b.kind.start.add(program::store(plane, 0));
    b.kind.step.move.add(program::store(plane, program::load(plane) + rate * program::load(work::dt)));
    return {plane};
  }

  // For a particle as it was `lag` before the end of the step.
  Number at(Number rate, const Context& context, Number lag) const {
    return plane == 0 ? rate * context[Context::age][0] : program::load(plane) - rate * lag;
  }
};

}  // namespace sparkfield
