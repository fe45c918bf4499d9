// A steady turn about an axis of each particle's own, which stops while the particle lies still.
#pragma once

#include "compiler/systems/sum.hpp"

namespace sparkfield {

// Attribute::seed.
Number seed_of(const Context& context);

// How far a particle has tumbled in so many seconds.
Turn tumble_after(const Look& look, Number seed, Number seconds);

class Tumble {
 public:
  Tumble() = default;
  // Comes before the kind's step is recorded.
  explicit Tumble(Builder& b);

  // These take a particle as it was `lag` before the end of the step.
  Number seconds_at_rest(Context& context, Number lag) const;
  Turn turn(const Look& look, Context& context, Number lag) const;

 private:
  std::optional<Sum> rest_;
};

}  // namespace sparkfield
