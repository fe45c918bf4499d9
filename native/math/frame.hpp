#pragma once

#include "math/vec3x4.hpp"

namespace sparkfield {

// A rotation for each particle, as a unit quaternion.
struct Turn {
  Lanes3 axis{};
  Lanes w = 1;

  // About x, then y, then z. The result may be in scratch planes.
  static Turn from_degrees(std::size_t count, const Lanes3& degrees);
  bool is_none() const { return axis.is_zero(); }
  void apply(std::size_t count, Planes3 vectors, bool inverse = false) const;
};

// Turns each vector as +y turns onto its unit `heading`.
void turn_up_to(std::size_t count, Planes3 vectors, const Lanes3& heading);

// A place for each particle: world = origin + turn(scale * local). All of these work in place.
struct Frame {
  Lanes3 origin{};
  Turn turn{};
  Lanes scale = 1;

  bool keeps_vectors() const { return turn.is_none() && scale.is(1); }
  bool keeps_points() const { return keeps_vectors() && origin.is_zero(); }

  void vectors_to_world(std::size_t count, Planes3 vectors) const;
  void vectors_to_local(std::size_t count, Planes3 vectors) const;
  void points_to_world(std::size_t count, Planes3 points) const;
  void points_to_local(std::size_t count, Planes3 points) const;
};

}  // namespace sparkfield
