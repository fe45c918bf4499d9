// A styled program draws what a plain one cannot: see shaders/style.glsl. Only a type that needs one, for its
// look or for the host's scene, pays for it.
#pragma once

#include "effect/look.hpp"
#include "math/list.hpp"
#include "render/draw_request.hpp"
#include "render/image.hpp"

namespace sparkfield::render {

// Each can do all that the one before can. The third has the host's fog and tone mapping.
enum class Styling : std::uint8_t { plain, styled, with_air, with_depth };

Styling styling_of(const Look& look, const Scene& scene);
// Its GLSL. What a look does not use is constant there, and so compiled out.
std::string style_macros(const Look& look, bool is_band, Styling styling);

// One draw call of a look.
struct Part {
  const Look& look;
  const Image* image;
  bool is_band;                 // Its trail or ribbon, and not its sprite or mesh.
  bool is_light_alpha = false;  // The pass that writes only the alpha of a mixture's light.
};

// Appends the `Style` of the uniform block.
void add_style(List<std::uint32_t>& uniforms, const Part& part, const Scene& scene);

}  // namespace sparkfield::render
