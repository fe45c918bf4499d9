// The uniform block of a material's programs: see compiled/material_source.hpp.
#pragma once

#include "draw/draw_list.hpp"
#include "webgl/draw_request.hpp"

namespace sparkfield::render {

// How colours are written to the target.
struct Encoding {
  float light_alpha = 1;    // Additive particles write alpha too.
  float gain = 1;           // Below 1, leaves room above white in a target that has none.
  bool shows_page = false;  // It is a transparent canvas.
};

// Its start, which the host says and no material knows. The material's numbers and its sheets follow.
struct DrawBlock {
  Matrix view, projection;
  std::array<float, shader::Draw::count> values;
};

DrawBlock draw_block(const DrawPart& part, const View& view, Encoding encoding);

}  // namespace sparkfield::render
