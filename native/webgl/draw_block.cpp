#include "webgl/draw_block.hpp"

namespace sparkfield::render {

DrawBlock draw_block(const DrawPart& part, const View& view, Encoding encoding) {
  using shader::Draw;
  DrawBlock block{view.view, view.projection, {1, 1, 1, 1}};
  auto& values = block.values;
  values[Draw::viewport_width] = view.width;
  values[Draw::viewport_height] = view.height;
  values[Draw::is_linear] = view.linear ? 1 : 0;
  values[Draw::extras] = part.extras;
  values[Draw::has_depth] = view.depth_texture != 0 ? 1 : 0;
  values[Draw::light_alpha] = encoding.light_alpha;
  values[Draw::gain] = encoding.gain;
  return block;
}

}  // namespace sparkfield::render
