// Turns a look into what draws it.
#pragma once

#include "compiled/material.hpp"
#include "effect/look.hpp"
#include "program/code.hpp"

namespace sparkfield {

// The part of a size and a colour that is the same for all particles of a type, as a function of the phase of
// life or of the place along a strip. A shader works it out, so that it costs the CPU nothing.
struct Shading {
  // A uniform block holds at least 4,096 numbers, and a strip's has two sets of them.
  static constexpr std::size_t most_uniforms = 2000;

  // Its slots are the phase, which it reads, then the size, red, green, blue and alpha.
  program::Code code;
  List<std::uint32_t> uniforms;
  Curves samples;
};

// `along_strip` is given if the look has a trail or a ribbon.
Drawable drawable_of(const Look& look, const Widths& widths, const Shading& over_life,
                     const std::optional<Shading>& along_strip);
// The lines of a look's `links`.
Drawable links_of(const Look& look, const Shading& plain);

}  // namespace sparkfield
