// Where a straight path first meets a solid that may itself move, grow or turn on the way.
#pragma once

#include "format/context.hpp"

namespace sparkfield {

// A collider at one moment.
struct Solid {
  Collider::Type type;
  Number3 center;
  Number3 shape;  // A plane's normal, a box's half size, or in x a ball's radius.

  // A path becomes the plane that touches it nearest to `place`.
  static Solid of(const Collider& collider, Context& context, const Number3& place, Number play_extent);
  // As the centre of a particle of this radius meets it. A box keeps its sharp edges.
  Solid grown(Number radius) const;
  // `share` of the way to `later`.
  Solid toward(const Solid& later, Number share) const;
};

struct Meeting {
  Truth is_near;  // Cheap to work out. The rest is of use only where this holds.
  Truth is_met;
  Number share;  // Of the path, before the contact. 0 for one that starts inside.
  Number3 normal;
  Number level;   // At the path's end, the surface is the plane dot(p, normal) = level.
  Number3 shift;  // How far the surface moves meanwhile.
  Number extent;  // Of the numbers behind `level`, whose rounding it shares.
};

// The solid is `first` at `from`, and `last` at `to`. A path that starts inside leaves by the nearest way.
Meeting sweep(const Solid& first, const Solid& last, const Number3& from, const Number3& to);

// A few roundings of a position, as a share of its extent.
inline constexpr float rounding = 3e-7F;
inline Number extent_of(const Number3& v) { return abs(v.x) + abs(v.y) + abs(v.z); }

}  // namespace sparkfield
