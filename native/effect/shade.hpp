// What every file in shades/ builds on. shades/ramp.hpp holds the struct Ramp, with its fields, `describe`,
// which lists them among those of a look, and `apply`, which does nothing while they are unset. The build
// finds it there. Shades come after erosion and light, in the order of their files' names.
#pragma once

#include "effect/fields.hpp"
#include "effect/term.hpp"
#include "program/pixels.hpp"

namespace sparkfield {

// What a shade knows of a pixel of a sprite, a strip or a mesh, and does to it.
class Pixel {
 public:
  // These give a field's value here, whatever its form. A colour is sRGB, with straight alpha.
  virtual Number operator()(const Value& value) = 0;
  virtual Color color_of(const Value& value) = 0;
  // A plain number of a field. It is a uniform, so looks that differ in it share their shaders.
  virtual Number operator()(float number) = 0;

  // An sRGB colour as the target holds it.
  virtual Number3 in_target(const Number3& srgb) const = 0;

  program::Number2 point;  // From -1 to 1 across the shape, y up.

  // Shades change these.
  Number3 color;  // In the target's space.
  Number cover;   // How much of the pixel its shape takes.
  Number heat;    // How far a glow's core burns toward white.

 protected:
  ~Pixel() = default;
};

}  // namespace sparkfield
