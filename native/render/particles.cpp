#include "render/particles.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "render/texture.hpp"

namespace sparkfield::render {
namespace {

constexpr GLsizei ribbon_steps = 3;  // Straight parts between two points of a trail.

// shaders/look.glsl names the same fields.
struct ParticleUniforms {
  View view;
  Encoding encoding;
  float largest_size, largest_width, points;
  float sprite, additive, faces_up, intensity;
  float width, height, stretch, tumble;
  float flicker, flicker_rate, random_start, unused;
  float columns, rows, frames, fps;
  float has_size, has_color, has_rotation, padding;
};
static_assert(sizeof(ParticleUniforms) == 15 * sizeof(float[4]));

constexpr float flag(bool value) { return value ? 1 : 0; }

void describe(ParticleUniforms& u, const Batch& batch, const Image* image) {
  const Look& look = *batch.look;
  const Flipbook& book = look.flipbook;
  u.additive = flag(look.blend == Look::Blend::add);
  u.faces_up = flag(look.facing == Look::Facing::up);
  // Where the target is sRGB, the square root is close to multiplying the light itself.
  u.intensity = u.view.linear > 0 ? look.intensity : std::sqrt(look.intensity);
  u.stretch = look.stretch;
  u.tumble = look.tumble * (std::numbers::pi_v<float> / 180);
  u.flicker = look.flicker.amount;
  u.flicker_rate = look.flicker.rate;
  u.random_start = flag(book.random_start);
  u.columns = static_cast<float>(book.columns);
  u.rows = static_cast<float>(book.rows);
  u.frames = book.frames > 0 ? static_cast<float>(book.frames) : u.columns * u.rows;
  u.fps = book.fps;
  u.has_size = flag(batch.offset(Attribute::size) != Batch::absent);
  u.has_color = flag(batch.offset(Attribute::color) != Batch::absent);
  u.has_rotation = flag(batch.offset(Attribute::rotation) != Batch::absent);

  // A picture keeps its proportions, and its longer side is the particle's size.
  const float cell_aspect = image != nullptr ? image->aspect * u.columns / u.rows : 1;
  u.width = std::min(1.0F, 1 / cell_aspect);
  u.height = u.width * cell_aspect * look.aspect;
}

}  // namespace

void Particles::set_image(const Image& image) {
  std::erase_if(images_, [&](const Image& known) { return known.number == image.number; });
  if (image.texture != 0) images_.push_back(image);
}

const Image* Particles::find_image(std::uint32_t number) const {
  for (const Image& image : images_) {
    if (image.number == number) return &image;
  }
  return nullptr;
}

std::uint32_t Particles::draw(Programs& programs, const Instances& instances, const View& view,
                              Encoding encoding) {
  buffers_.upload(instances.data);
  glEnable(GL_BLEND);
  ParticleUniforms uniforms{view, encoding};
  std::uint32_t calls = 0;

  for (const Batch& batch : instances.batches) {
    if (batch.count == 0) continue;
    const Look& look = *batch.look;
    const bool pictured = look.sprite == Look::Sprite::image;
    const Image* image = pictured ? find_image(look.image) : nullptr;
    const CurveTextures::Entry curves = curves_.find(batch);
    describe(uniforms, batch, image);
    uniforms.largest_size = curves.largest_size;
    uniforms.largest_width = curves.largest_width;
    bind_texture(Unit::first, curves.texture);
    // Whatever was left on this unit might be the target, which GL refuses even if it is never read.
    bind_texture(Unit::second, image != nullptr ? image->texture : curves.texture);
    glBlendFunc(GL_ONE, look.blend == Look::Blend::add ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);

    const auto draw_strips = [&](Program program, Look::Sprite sprite, GLsizei steps, std::uint32_t points) {
      uniforms.sprite = static_cast<float>(sprite);
      uniforms.points = static_cast<float>(points);
      programs.use(program, uniforms);
      InstanceBuffers::point_at(batch, points);
      const auto strips = static_cast<GLsizei>(batch.count * std::max(points, 1U));
      glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (steps + 1), strips);
      ++calls;
    };
    if (look.trail) draw_strips(Program::ribbon, Look::Sprite::none, ribbon_steps, look.trail->points);
    if (pictured ? image != nullptr : look.sprite != Look::Sprite::none) {
      draw_strips(Program::sprite, look.sprite, 1, 0);
    }
  }

  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glBindVertexArray(0);
  curves_.end_frame();
  return calls;
}

}  // namespace sparkfield::render
