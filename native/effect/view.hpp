#pragma once

#include "effect/value.hpp"

namespace sparkfield {

// What is on screen, as a box along the world's axes.
struct View {
  Vec3 center{};
  Vec3 size{16, 9, 0};
};

}  // namespace sparkfield
