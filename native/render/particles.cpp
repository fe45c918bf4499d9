#include "render/particles.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "render/texture.hpp"
#include "world/depth_sort.hpp"

namespace sparkfield::render {
namespace {

constexpr GLsizei ribbon_steps = 3;                           // Straight parts between two points of a trail.
constexpr std::int32_t stencil_sprite = sprite_names.size();  // As STENCIL in shaders/draw.glsl.
// Firefox refuses a call of over 30 million.
constexpr std::uint32_t most_vertices = 16000000;
// A stretch that turns a sprite along its velocity, and is too short to see.
constexpr float least_stretch = 1e-5F;

// The block of shaders/draw.glsl, field for field. A GLSL bool takes four bytes.
struct DrawBlock {
  Matrix view;
  Matrix projection;
  Rgba tint;
  std::array<float, 2> proportions;
  std::array<float, 2> grid;
  float viewport_height, log_depth, light_alpha, gain;
  float intensity, stretch, tumble, flicker, flicker_rate;
  float frames, fps;
  std::int32_t sprite, trail_points;
  std::uint32_t linear, additive, oriented, random_start, has_size, has_color, has_rotation;
};
static_assert(sizeof(DrawBlock) % 16 == 0, "The curves' arrays start on a vector");

// A picture keeps its proportions, and its longer side is the particle's size.
std::array<float, 2> proportions_of(const Look& look, const Image* image) {
  const float cell_aspect = image != nullptr && !look.mesh && image->frames.empty()
                                ? image->aspect * image->columns / image->rows
                                : 1;
  const float width = std::min(1.0F, 1 / cell_aspect);
  return {width, width * cell_aspect * (is_constant(look.aspect) ? look.aspect.constant[0] : 1)};
}

DrawBlock block_of(const Batch& batch, const Part& part, const View& view, Encoding encoding) {
  const Look& look = part.look;
  const Image* const image = part.image;
  const bool has_surface = batch.offset(Attribute::surface) != Batch::absent;
  const float intensity = has_surface ? 1 : look.intensity.constant[0];
  const Flipbook& book = look.flipbook;
  return {
      .view = view.view,
      .projection = view.projection,
      .tint = view.scene.tint,
      .proportions = proportions_of(look, image),
      .grid = {image != nullptr ? image->columns : 1, image != nullptr ? image->rows : 1},
      .viewport_height = view.height,
      .log_depth = view.log_depth,
      .light_alpha = encoding.light_alpha,
      .gain = encoding.gain,
      // Where the target is sRGB, the square root is close to multiplying the light itself.
      .intensity = view.linear ? intensity : std::sqrt(intensity),
      .stretch = std::max(has_surface ? 0 : look.stretch.constant[0],
                          look.facing == Look::Facing::velocity ? least_stretch : 0),
      .tumble = look.tumble * (std::numbers::pi_v<float> / 180),
      .flicker = look.flicker.amount,
      .flicker_rate = look.flicker.rate,
      .frames = static_cast<float>(book.frames > 0 ? book.frames : book.columns * book.rows),
      .fps = book.fps,
      .sprite = image != nullptr && image->stencil ? stencil_sprite : static_cast<std::int32_t>(look.sprite),
      .trail_points = static_cast<std::int32_t>(part.is_band ? look.band()->points : 0),
      .linear = view.linear,
      .additive = look.blend == Look::Blend::add,
      .oriented = look.facing == Look::Facing::up || look.facing == Look::Facing::direction ||
                  (look.facing == Look::Facing::upright && !part.is_band),
      .random_start = book.random_start,
      .has_size = batch.offset(Attribute::size) != Batch::absent,
      .has_color = batch.offset(Attribute::color) != Batch::absent,
      .has_rotation = batch.offset(Attribute::rotation) != Batch::absent,
  };
}

// `uniforms` ends with the `options` of shaders/draw.glsl.
void mark_untinted(List<std::uint32_t>& uniforms, const Look& look, const Image& image) {
  for (std::size_t k = 0; k < look.picks.size() && !image.untinted.empty(); ++k) {
    std::uint32_t* const option = &uniforms[uniforms.size() - 4 * (look.picks.size() + 1 - k)];
    option[3] = is_picture(look.picks[k].sprite) ? std::ranges::count(image.untinted, option[2]) : 0;
  }
}

void set_blending(Look::Blend blend) {
  if (blend == Look::Blend::multiply)
    return glBlendFuncSeparate(GL_ZERO, GL_SRC_COLOR, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  // For alpha, the source's colour is its alpha.
  glBlendFunc(GL_ONE, blend == Look::Blend::add      ? GL_ONE
                      : blend == Look::Blend::screen ? GL_ONE_MINUS_SRC_COLOR
                                                     : GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace

void Particles::link(Programs& programs, const CompiledEffect& effect, const Scene& scene) {
  for (const Kind& kind : effect.kinds) {
    if (!kind.shading) continue;
    const CurveShader linking(programs, *kind.type->look, kind.shading->shader,
                              kind.trail_shading ? &kind.trail_shading->shader : nullptr,
                              styling_of(*kind.type->look, scene));
    if (!kind.lines) continue;
    const CurveShader lines(programs, kind.lines->look, kind.lines->shading->shader, nullptr,
                            styling_of(kind.lines->look, scene));
  }
}

void Particles::set_image(const Image& image) {
  Image* const known = find_image(image.number);
  Image& kept = known != nullptr ? *known : images_.emplace_back();
  // A host sets its own in every frame, so their frames keep their memory.
  List<float> frames = std::move(kept.frames);
  kept = image;
  kept.frames = std::move(frames);
}

void Particles::drop_image(std::uint32_t number) {
  images_.erase_if([&](const Image& known) { return known.number == number; });
}

Image* Particles::find_image(std::uint32_t number) {
  for (Image& image : images_) {
    if (image.number == number) return &image;
  }
  return nullptr;
}

void Particles::plan(Programs& programs, const Batch& batch, const View& view, Encoding encoding) {
  const Look& look = *batch.look;
  const CurveShader& shader = curves_.find(programs, batch, styling_of(look, view.scene));
  if (shader.styling == Styling::with_depth)
    bind_texture(Unit::second, static_cast<GLuint>(view.scene.depth_texture));
  const auto add = [&](const CurveShader::Pass& pass, const Part& part) {
    uniforms_.clear();
    for (const std::uint32_t word : pass.uniforms) uniforms_.push_back(word);
    if (part.image != nullptr && !part.is_band) mark_untinted(uniforms_, look, *part.image);
    if (shader.styling != Styling::plain) add_style(uniforms_, part, view.scene);
    // Whatever was left on the picture's unit might be the target, which GL refuses even if it is never read.
    calls_.push_back({&batch, pass.program.get(),
                      blocks_.add(block_of(batch, part, view, encoding), uniforms_),
                      part.image != nullptr ? part.image->texture : 0, part.is_band ? look.band()->points : 0,
                      part.is_band || !shader.mesh ? nullptr : &*shader.mesh, part.is_light_alpha});
  };
  for (const bool is_band : {true, false}) {
    const CurveShader::Pass& pass = is_band ? shader.band : shader.sprite;
    if (!pass.program) continue;
    const bool is_pictured = is_band ? look.band()->sprite >= Trail::Paint::image : is_picture(look.sprite);
    const Image* const image = is_pictured ? find_image(is_band ? look.band()->image : look.image) : nullptr;
    if (is_pictured && image == nullptr) continue;
    add(pass, {look, image, is_band});
    // A mixture's alpha says how much it covers, so its light must make itself seen in a second pass.
    if (look.blend == Look::Blend::mixed && encoding.shows_page) add(pass, {look, image, is_band, true});
  }
}

void Particles::issue(Programs& programs, const Call& call, std::uint32_t start, std::uint32_t end) {
  ++issued_;
  const Batch& batch = *call.batch;
  programs.use(*call.program);
  blocks_.bind(call.uniforms);
  bind_texture(Unit::first, call.picture);
  set_blending(call.is_light_alpha ? Look::Blend::add : batch.look->blend);
  const GLsizei strip = 2 * ((call.trail_points > 0 ? ribbon_steps : 1) + 1);
  const GLsizei corners = call.mesh != nullptr ? call.mesh->corners() : strip;
  const std::uint32_t each = std::max(call.trail_points, 1U);
  const std::uint32_t most = most_vertices / (static_cast<std::uint32_t>(corners) * each);
  for (std::uint32_t first = start; first < end; first += most) {
    buffers_.point_at(batch, first, call.trail_points);
    if (call.mesh != nullptr) call.mesh->bind();
    glDrawArraysInstanced(call.mesh != nullptr ? GL_TRIANGLES : GL_TRIANGLE_STRIP, 0, corners,
                          static_cast<GLsizei>(std::min(most, end - first) * each));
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
  // Solids come first, so that they hide whatever is behind them and show through what is in front.
  const auto is_solid = [](const Call& call) { return call.mesh != nullptr && call.batch->look->is_solid(); };
  for (const Call& call : calls_) {
    if (!is_solid(call)) continue;
    glDepthMask(GL_TRUE);
    issue(programs, call, 0, call.batch->count);
    glDepthMask(GL_FALSE);
  }
  const auto issue_stretch = [&](const Batch& batch, std::uint32_t start, std::uint32_t end) {
    for (const Call& call : calls_) {
      if (call.batch == &batch) issue(programs, call, start, end);
    }
  };
  // The sorted types are drawn together, in the place of the last.
  const Call* last_sorted = nullptr;
  for (const Call& call : calls_) last_sorted = is_interleaved(*call.batch) ? &call : last_sorted;
  for (const Call& call : calls_) {
    if (&call == last_sorted) interleave(instances, view.direction(), cursors_, issue_stretch);
    if (!is_solid(call) && !is_interleaved(*call.batch)) issue(programs, call, 0, call.batch->count);
  }
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glBindVertexArray(0);
  curves_.end_frame();
  return std::exchange(issued_, 0);
}

}  // namespace sparkfield::render
