#include "webgl/draw_block.hpp"

#include <bit>

namespace sparkfield::render {

DrawBlock draw_block(const DrawPart& part, const View& view, Encoding encoding) {
  using shader::Draw;
  const Scene& scene = view.scene;
  DrawBlock block{view.view, view.projection, {}};
  auto& values = block.values;
  std::ranges::copy(scene.tint, &values[Draw::tint]);
  values[Draw::viewport_height] = view.height;
  values[Draw::is_linear] = view.linear ? 1 : 0;
  values[Draw::has_size] = part.has_size ? 1 : 0;
  values[Draw::has_depth] = scene.depth_texture != 0 ? 1 : 0;
  values[Draw::is_depth_zero_to_one] = scene.depth_zero_to_one;
  values[Draw::log_depth] = view.log_depth;
  values[Draw::light_alpha] = encoding.light_alpha;
  values[Draw::gain] = encoding.gain;
  std::ranges::copy(scene.fog_color, &values[Draw::fog_color]);
  values[Draw::fog_near] = scene.fog_near;
  values[Draw::fog_far] = scene.fog_far;
  values[Draw::fog_density] = scene.fog_density;
  values[Draw::exposure] = scene.exposure;
  // What multiplies is a filter, and a relief is no light either.
  const bool is_light =
      part.material->blend != Blend::multiply && part.material->role != Material::Role::relief;
  values[Draw::tone_mapping] = is_light ? scene.tone_mapping : 0;
  return block;
}

void append_sheet(List<std::uint32_t>& words, const Image& image, std::size_t pictures) {
  const auto append = [&](std::span<const float> numbers) {
    for (const float number : numbers) words.push_back(std::bit_cast<std::uint32_t>(number));
  };
  const auto flag = [](bool is_set) { return is_set ? 1.0F : 0.0F; };
  append(std::array{image.width, image.height, image.columns, image.rows, flag(image.stencil),
                    flag(image.straight), flag(image.decoded)});

  // A picture keeps its proportions, and its longer side is the particle's size.
  const float cell_aspect = image.aspect * image.columns / image.rows;
  const float width = std::min(1.0F, 1 / cell_aspect);
  const std::array<float, Image::frame_size> own_frame{0, 0, 1, 0, 0, 1, width, width * cell_aspect};
  for (std::size_t picture = 0; picture < pictures; ++picture) {
    const std::size_t first = picture * Image::frame_size;
    append({first < image.frames.size() ? &image.frames[first] : own_frame.data(), Image::frame_size});
    append(std::array{flag((image.untinted >> picture & 1U) != 0)});
  }
}

}  // namespace sparkfield::render
