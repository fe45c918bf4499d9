#pragma once

#include "math/arrays.hpp"

namespace sparkfield {

// What some time under linear forces does to all the particles that share them:
//   p <- p + reach v + fall        v <- kept v + gain
struct Drift {
  float kept = 1;
  float reach = 0;
  float seconds = 0;
  Vec3 gain{};
  Vec3 fall{};

  bool is_none() const { return reach == 0; }
  Drift then(const Drift& next) const;
  Drift inverse() const;
};

}  // namespace sparkfield
