// The start of the uniform block in shaders/draw.glsl: what the host says, and no material knows.
#pragma once

#include "draw/draw_list.hpp"
#include "webgl/draw_request.hpp"
#include "webgl/image.hpp"

namespace sparkfield::render {

// How colours are written to the target.
struct Encoding {
  float light_alpha = 1;    // Additive particles write alpha too.
  float gain = 1;           // Below 1, leaves room above white in a target that has none.
  bool shows_page = false;  // It is a transparent canvas.
};

struct SceneBlock {
  Matrix view, projection;
  Rgba tint, fog_color;
  std::array<float, 2> sides, grid;
  float viewport_height, log_depth, light_alpha, gain;
  float fog_near, fog_far, fog_density, exposure;
  std::uint64_t untinted;
  std::int32_t tone_mapping;
  std::uint32_t switches;
};
static_assert(sizeof(SceneBlock) % 16 == 0, "The material's part starts on a vector");

// `image` may be null. A light pass writes only the alpha of a mixture's light.
SceneBlock scene_block(const DrawPart& part, const Image* image, const View& view, Encoding encoding,
                       bool is_light_pass);

}  // namespace sparkfield::render
