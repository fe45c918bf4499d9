#include "render/particles.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "render/texture.hpp"

namespace sparkfield::render {
namespace {

constexpr GLsizei ribbon_steps = 3;          // Straight parts between two points of a trail.
constexpr std::int32_t stencil_sprite = 12;  // As STENCIL in shaders/draw.glsl.
// Firefox refuses a call of over 30 million vertices.
constexpr std::uint32_t most_in_one_call = 4000000;

// The block of shaders/draw.glsl, field for field. A GLSL bool takes four bytes.
struct DrawBlock {
  Matrix view;
  Matrix projection;
  std::array<float, 2> proportions;
  std::array<float, 2> grid;
  float viewport_height, log_depth, light_alpha, gain;
  float intensity, stretch, tumble, flicker, flicker_rate;
  float frames, fps;
  std::int32_t sprite, trail_points;
  std::uint32_t linear, additive, faces_up, random_start, has_size, has_color, has_rotation;
};
static_assert(sizeof(DrawBlock) % 16 == 0, "The curves' arrays start on a vector");

// A picture keeps its proportions, and its longer side is the particle's size.
std::array<float, 2> proportions_of(const Look& look, const Image* image) {
  const float cell_aspect = image != nullptr ? image->aspect * image->columns / image->rows : 1;
  const float width = std::min(1.0F, 1 / cell_aspect);
  return {width, width * cell_aspect * look.aspect};
}

DrawBlock sprite_block(const Batch& batch, const Image* image, const View& view, Encoding encoding) {
  const Look& look = *batch.look;
  const Flipbook& book = look.flipbook;
  return {
      .view = view.view,
      .projection = view.projection,
      .proportions = proportions_of(look, image),
      .grid = {image != nullptr ? image->columns : 1, image != nullptr ? image->rows : 1},
      .viewport_height = view.height,
      .log_depth = view.log_depth,
      .light_alpha = encoding.light_alpha,
      .gain = encoding.gain,
      // Where the target is sRGB, the square root is close to multiplying the light itself.
      .intensity = view.linear ? look.intensity : std::sqrt(look.intensity),
      .stretch = look.stretch,
      .tumble = look.tumble * (std::numbers::pi_v<float> / 180),
      .flicker = look.flicker.amount,
      .flicker_rate = look.flicker.rate,
      .frames = static_cast<float>(book.frames > 0 ? book.frames : book.columns * book.rows),
      .fps = book.fps,
      .sprite = image != nullptr && image->stencil ? stencil_sprite : static_cast<std::int32_t>(look.sprite),
      .trail_points = 0,
      .linear = view.linear,
      .additive = look.blend == Look::Blend::add,
      .faces_up = look.facing == Look::Facing::up,
      .random_start = book.random_start,
      .has_size = batch.offset(Attribute::size) != Batch::absent,
      .has_color = batch.offset(Attribute::color) != Batch::absent,
      .has_rotation = batch.offset(Attribute::rotation) != Batch::absent,
  };
}

DrawBlock ribbon_block(DrawBlock block, const Trail& trail) {
  block.sprite = static_cast<std::int32_t>(Look::Sprite::none);
  block.trail_points = static_cast<std::int32_t>(trail.points);
  return block;
}

}  // namespace

void Particles::link(Programs& programs, const CompiledEffect& effect) {
  for (const Kind& kind : effect.kinds) {
    if (!kind.shading) continue;
    const CurveShader linking(programs, *kind.type->look, kind.shading->shader,
                              kind.trail_shading ? &kind.trail_shading->shader : nullptr);
  }
}

void Particles::set_image(const Image& image) {
  images_.erase_if([&](const Image& known) { return known.number == image.number; });
  if (image.texture != 0) images_.push_back(image);
}

const Image* Particles::find_image(std::uint32_t number) const {
  for (const Image& image : images_) {
    if (image.number == number) return &image;
  }
  return nullptr;
}

void Particles::plan(Programs& programs, const Batch& batch, const View& view, Encoding encoding) {
  const Look& look = *batch.look;
  const bool pictured = look.sprite == Look::Sprite::image;
  const Image* image = pictured ? find_image(look.image) : nullptr;
  const CurveShader& curves = curves_.find(programs, batch);
  // Whatever was left on the picture's unit might be the target, which GL refuses even if it is never read.
  const GLuint picture = image != nullptr ? image->texture : 0;
  const auto add = [&](Linked* program, const DrawBlock& block) {
    const auto points = static_cast<std::uint32_t>(block.trail_points);
    calls_.push_back({&batch, program, blocks_.add(block, curves.uniforms), picture, points});
  };
  const DrawBlock block = sprite_block(batch, image, view, encoding);
  if (look.trail) add(curves.ribbon.get(), ribbon_block(block, *look.trail));
  if (pictured ? image != nullptr : look.sprite != Look::Sprite::none) add(curves.sprite.get(), block);
}

void Particles::issue(Programs& programs, const Call& call) const {
  const Batch& batch = *call.batch;
  programs.use(*call.program);
  blocks_.bind(call.uniforms);
  bind_texture(Unit::first, call.picture);
  glBlendFunc(GL_ONE, batch.look->blend == Look::Blend::add ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
  const GLsizei steps = call.trail_points > 0 ? ribbon_steps : 1;
  for (std::uint32_t first = 0; first < batch.count; first += most_in_one_call) {
    buffers_.point_at(batch, first, call.trail_points);
    const std::uint32_t strips =
        std::min(most_in_one_call, batch.count - first) * std::max(call.trail_points, 1U);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (steps + 1), static_cast<GLsizei>(strips));
  }
}

std::uint32_t Particles::draw(Programs& programs, const Instances& instances, const View& view,
                              Encoding encoding) {
  calls_.clear();
  for (const Batch& batch : instances.batches) {
    if (batch.count > 0) plan(programs, batch, view, encoding);
  }
  blocks_.upload();
  buffers_.upload(instances.data);

  glEnable(GL_BLEND);
  for (const Call& call : calls_) issue(programs, call);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glBindVertexArray(0);
  curves_.end_frame();
  return static_cast<std::uint32_t>(calls_.size());
}

}  // namespace sparkfield::render
