#include "webgl/renderer.hpp"

#include <algorithm>

#include "webgl/feedback/feedback_shader.hpp"

namespace sparkfield::render {
namespace {

bool has_solids(const DrawList& list) {
  return std::ranges::any_of(list.parts, [](const DrawPart& part) { return part.material->writes_depth; });
}

bool multiplies(const DrawList& list) {
  return std::ranges::any_of(list.parts,
                             [](const DrawPart& part) { return part.material->blend == Blend::multiply; });
}

}  // namespace

std::span<float> Renderer::set_image(std::uint32_t number, GLuint texture, std::uint32_t floats) {
  Image& image = images_[number];
  image.texture = texture;
  image.sheet.resize(floats);
  return image.sheet;
}

void Renderer::link(const LoadedEffect& effect) {
  effect.for_each_material([&](const Material& material) {
    link_material(*programs_, material, request_.view);
    if (material.role == Material::Role::shift) programs_->link({Program::bend});
    texture_units_ = std::max<std::uint32_t>(texture_units_, material.textures.size());
  });
  link_passes(effect);
}

void Renderer::link_passes(const LoadedEffect& effect) {
  for (const Kind& kind : effect.kinds) {
    const gpu::Passes* const passes = device_ ? effect.gpu_passes(kind) : nullptr;
    if (passes == nullptr) continue;
    for (const gpu::Pass* pass : {&passes->step, &passes->pack}) {
      link_pass(*programs_, *pass);
      texture_units_ = std::max<std::uint32_t>(texture_units_, 1 + pass->other_tables.size());
    }
    for (const auto& birth : passes->births) link_pass(*programs_, birth->pass);
  }
}

void Renderer::set_backdrop(const Backdrop& backdrop) {
  request_.backdrop.background = backdrop.background;
  request_.backdrop.bloom = backdrop.bloom;
  if (backdrop.blooms()) {
    Bloom::link(*programs_);
    return;
  }
  bloom_.release();
  if (backdrop.background[3] > 0) programs_->link({Program::fill});
}

void Renderer::draw(const DrawList& list) {
  begin();
  if (!list.draws.empty()) draw_particles(list, request_.view);
}

void Renderer::present(const DrawList& list) {
  begin();
  const bool empty = list.draws.empty();
  if (empty && request_.blank) return;

  glViewport(0, 0, static_cast<GLsizei>(request_.view.width), static_cast<GLsizei>(request_.view.height));
  const Backdrop& backdrop = request_.backdrop;
  const auto& [red, green, blue, alpha] = backdrop.background;
  // Light added to a white background would vanish. So the background goes under the finished picture,
  // as a page does under a transparent canvas. Bloom's last pass already lays the picture over it.
  // What multiplies needs it there first.
  const bool background_last = !backdrop.blooms() && !empty && alpha > 0 && !multiplies(list);
  const float now = background_last ? 0 : 1;
  glClearColor(now * red, now * green, now * blue, now * alpha);
  glClear(GL_COLOR_BUFFER_BIT);
  if (empty) return;

  if (backdrop.blooms()) {
    draw_blooming(list);
  } else {
    draw_own_picture(list, request_.view, {.shows_page = alpha < 1});
  }
  if (background_last) fill_under();
}

void Renderer::begin() {
  stats_ = {.uploaded_bytes = device_ ? std::exchange(device_->uploaded_bytes, 0) : 0};
}

void Renderer::draw_particles(const DrawList& list, const View& view, Encoding encoding,
                              Distortion* distortion) {
  stats_.draw_calls +=
      runner_.run(list, view, encoding, {distortion, request_.backdrop.float_targets ? &surfaces_ : nullptr});
  stats_.uploaded_bytes += static_cast<std::uint32_t>(list.instances.size());
}

// Into the canvas, or into bloom's target.
void Renderer::draw_own_picture(const DrawList& list, const View& view, Encoding encoding) {
  const bool needs_depth = has_solids(list);
  const bool for_canvas = !request_.backdrop.blooms();
  const auto width = static_cast<GLsizei>(request_.view.width);
  const auto height = static_cast<GLsizei>(view.height);
  if (needs_depth && !depth_) depth_.emplace();
  if (needs_depth) depth_->begin(width, height, for_canvas);
  distortion_.aim_at({width, height,
                      static_cast<GLenum>(for_canvas ? GL_RGBA8 : Bloom::format(request_.backdrop)),
                      needs_depth ? depth_->buffer() : 0, request_.backdrop.float_targets});
  draw_particles(list, view, encoding, &distortion_);
  if (needs_depth) depth_->finish(for_canvas);
}

void Renderer::draw_blooming(const DrawList& list) {
  View view = request_.view;
  view.linear = true;
  bloom_.begin(request_);
  draw_own_picture(list, view, {.light_alpha = 0, .gain = Bloom::gain(request_.backdrop)});
  stats_.draw_calls += bloom_.finish(*programs_, request_.backdrop);
}

void Renderer::fill_under() {
  const UniformBlocks::Slot color = fill_block_.add(request_.backdrop.background);
  fill_block_.upload();
  fill_block_.bind(color);
  glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
  programs_->use({Program::fill});
  cover_target();
  ++stats_.draw_calls;
}

}  // namespace sparkfield::render
