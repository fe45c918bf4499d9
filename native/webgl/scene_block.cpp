#include "webgl/scene_block.hpp"

namespace sparkfield::render {
namespace {

// A picture keeps its proportions, and its longer side is the particle's size.
std::array<float, 2> sides_of(const Material& material, const Image& image) {
  const bool is_whole = material.form != Material::Form::mesh && image.frames.empty();
  const float cell_aspect = is_whole ? image.aspect * image.columns / image.rows : 1;
  const float width = std::min(1.0F, 1 / cell_aspect);
  return {width, width * cell_aspect};
}

}  // namespace

SceneBlock scene_block(const DrawPart& part, const Image* image, const View& view, Encoding encoding,
                       bool is_light_pass) {
  static const Image none;
  const Image& picture = image != nullptr ? *image : none;
  const Scene& scene = view.scene;
  // In the order of their bits in the shader.
  const std::array switches{view.linear,     part.has_size,    part.has_color,  part.has_rotation,
                            picture.stencil, picture.straight, picture.decoded, scene.depth_zero_to_one != 0,
                            is_light_pass};
  SceneBlock block{
      .view = view.view,
      .projection = view.projection,
      .tint = scene.tint,
      .fog_color = {scene.fog_color[0], scene.fog_color[1], scene.fog_color[2], 1},
      .sides = sides_of(*part.material, picture),
      .grid = {picture.columns, picture.rows},
      .viewport_height = view.height,
      .log_depth = view.log_depth,
      .light_alpha = encoding.light_alpha,
      .gain = encoding.gain,
      .fog_near = scene.fog_near,
      .fog_far = scene.fog_far,
      .fog_density = scene.fog_density,
      .exposure = scene.exposure,
      .untinted = picture.untinted,
      .tone_mapping = static_cast<std::int32_t>(scene.tone_mapping),
  };
  for (std::size_t bit = 0; bit < switches.size(); ++bit) block.switches |= (switches[bit] ? 1U : 0U) << bit;
  return block;
}

}  // namespace sparkfield::render
