#include "render/renderer.hpp"

#include <algorithm>

#include "render/gpu/feedback_shader.hpp"

namespace sparkfield::render {
namespace {

bool is_empty(const Instances& instances) {
  return std::ranges::all_of(instances.batches, [](const Batch& batch) { return batch.count == 0; });
}

template <class Test>
bool shows(const Instances& instances, Test test) {
  return std::ranges::any_of(instances.batches,
                             [&](const Batch& batch) { return batch.count > 0 && test(*batch.look); });
}

}  // namespace

void Renderer::keep_colors(std::uint32_t number, std::uint32_t cell) {
  Image* const image = particles_.find_image(number);
  if (image != nullptr) image->untinted.push_back(cell);
}

std::span<float> Renderer::frames_of(std::uint32_t number, std::uint32_t floats) {
  Image* const image = particles_.find_image(number);
  if (image == nullptr) return {};
  image->frames.resize(floats);
  return image->frames;
}

void Renderer::link(const CompiledEffect& effect) {
  Particles::link(*programs_, effect, request_.view.scene);
  if (!stepper_) return;
  for (const Kind& kind : effect.kinds) {
    const gpu::Passes* const passes = effect.on_gpu(kind).passes.get();
    if (passes == nullptr) continue;
    link_pass(*programs_, passes->step);
    link_pass(*programs_, passes->pack);
  }
}

void Renderer::set_backdrop(const Backdrop& backdrop) {
  request_.backdrop = backdrop;
  if (backdrop.blooms()) {
    Bloom::link(*programs_);
    return;
  }
  bloom_.release();
  if (backdrop.background[3] > 0) programs_->link({Program::fill});
}

Status Renderer::draw(World& world) {
  const Result<Instances> packed = begin(world);
  if (packed && !is_empty(packed.value)) draw_particles(packed.value, request_.view);
  return packed.status;
}

Status Renderer::present(World& world) {
  const Result<Instances> packed = begin(world);
  const bool empty = is_empty(packed.value);
  if (!packed || (empty && request_.blank)) return packed.status;

  glViewport(0, 0, static_cast<GLsizei>(request_.width), static_cast<GLsizei>(request_.view.height));
  const Backdrop& backdrop = request_.backdrop;
  const auto& [red, green, blue, alpha] = backdrop.background;
  // Light added to a white background would vanish. So the background goes under the finished picture,
  // as a page does under a transparent canvas. Bloom's last pass already lays the picture over it.
  // What multiplies needs it there first.
  const bool background_last =
      !backdrop.blooms() && !empty && alpha > 0 &&
      !(shows(packed.value, [](const Look& look) { return look.blend == Look::Blend::multiply; }));
  const float now = background_last ? 0 : 1;
  glClearColor(now * red, now * green, now * blue, now * alpha);
  glClear(GL_COLOR_BUFFER_BIT);
  if (empty) return Status::ok;

  if (backdrop.blooms()) {
    draw_blooming(packed.value);
  } else {
    draw_own_picture(packed.value, request_.view, {.shows_page = alpha < 1});
  }
  if (background_last) fill_under();
  return Status::ok;
}

Result<Instances> Renderer::begin(World& world) {
  const Frustum frustum(request_.view.view, request_.view.projection);
  Result<Instances> packed = world.pack(request_.view.direction(), FromGpu::left_there, &frustum);
  stats_ = {.uploaded_bytes = stepper_ ? std::exchange(stepper_->uploaded_bytes, 0) : 0};
  return packed;
}

void Renderer::draw_particles(const Instances& instances, const View& view, Encoding encoding) {
  stats_.draw_calls += particles_.draw(*programs_, instances, view, encoding);
  stats_.uploaded_bytes += static_cast<std::uint32_t>(instances.data.size());
}

// Into the canvas, or into bloom's target.
void Renderer::draw_own_picture(const Instances& instances, const View& view, Encoding encoding) {
  const bool has_solids = shows(instances, [](const Look& look) { return look.is_solid(); });
  const bool for_canvas = !request_.backdrop.blooms();
  if (has_solids && !depth_) depth_.emplace();
  if (has_solids)
    depth_->begin(static_cast<GLsizei>(request_.width), static_cast<GLsizei>(view.height), for_canvas);
  draw_particles(instances, view, encoding);
  if (has_solids) depth_->finish(for_canvas);
}

void Renderer::draw_blooming(const Instances& instances) {
  View view = request_.view;
  view.linear = true;
  bloom_.begin(request_);
  draw_own_picture(instances, view, {.light_alpha = 0, .gain = Bloom::gain(request_.backdrop)});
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
