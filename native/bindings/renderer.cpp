// The renderer, for web/src/render. What changes in every frame crosses as plain numbers, or is written
// in place; what changes seldom, as value objects.
#include "webgl/renderer.hpp"

#include "bindings/js_types.hpp"
#include "world/world.hpp"

namespace sparkfield::bindings {
namespace {

using render::Backdrop;
using render::BloomSettings;

using render::Programs;
using render::Renderer;

FloatView view_matrix(Renderer& renderer) { return floats(renderer.request().view.view); }
FloatView projection_matrix(Renderer& renderer) { return floats(renderer.request().view.projection); }
FloatView set_image(Renderer& renderer, std::uint32_t number, GLuint texture, std::uint32_t count) {
  return floats(renderer.set_image(number, texture, count));
}
std::uint32_t draw_calls(const Renderer& renderer) { return renderer.stats().draw_calls; }
std::uint32_t uploaded_bytes(const Renderer& renderer) { return renderer.stats().uploaded_bytes; }

EMSCRIPTEN_DECLARE_VAL_TYPE(ContextGuard);

class GuardedHost final : public render::FeedbackDevice::Host {
 public:
  explicit GuardedHost(val guard) : guard_(std::move(guard)) {}
  bool enter() override { return guard_.call<bool>("enter"); }
  void leave() override { guard_.call<void>("leave"); }

 private:
  val guard_;
};

void simulate(Renderer& renderer, const ContextGuard& host) {
  renderer.simulate(std::make_unique<GuardedHost>(host));
}

Status set_gpu(Renderer& renderer, World& world, bool is_lent) {
  return world.set_gpu(is_lent ? renderer.gpu() : nullptr);
}

Status show(Renderer& renderer, World& world, void (Renderer::*run)(const DrawList&)) {
  const render::View& view = renderer.request().view;
  const Frustum frustum(view.view, view.projection);
  const Result<DrawList> list = world.draw_list(view.direction(), &frustum);
  if (list) (renderer.*run)(list.value);
  return list.status;
}

Status draw(Renderer& renderer, World& world, float width, float height, bool linear,
            std::uint32_t depth_texture) {
  render::View& view = renderer.request().view;
  view.width = width;
  view.height = height;
  view.linear = linear;
  view.depth_texture = depth_texture;
  return show(renderer, world, &Renderer::draw);
}

Status present(Renderer& renderer, World& world, float width, float height, bool blank) {
  render::DrawRequest& request = renderer.request();
  request.view.width = width;
  request.view.height = height;
  request.blank = blank;
  return show(renderer, world, &Renderer::present);
}

}  // namespace

EMSCRIPTEN_BINDINGS(renderer) {
  emscripten::register_optional<std::string>();
  emscripten::register_type<ContextGuard>("{ enter(): boolean, leave(): void }");
  emscripten::value_object<BloomSettings>("BloomSettings")
      .field("strength", &BloomSettings::strength)
      .field("radius", &BloomSettings::radius)
      .field("threshold", &BloomSettings::threshold)
      .field("exposure", &BloomSettings::exposure);
  emscripten::value_object<Backdrop>("Backdrop")
      .field("background", &Backdrop::background)
      .field("bloom", &Backdrop::bloom);

  emscripten::class_<Programs>("Programs")
      .constructor<>()
      .function("isLinking", &Programs::is_linking)
      .function("takeFailure", &Programs::take_failure);
  const emscripten::class_<Renderer> renderer("Renderer");
  renderer.constructor<Programs&>()
      .function("link(effect)", &Renderer::link)
      .function("setBackdrop(backdrop)", &Renderer::set_backdrop)
      .function("useFloatTargets", &Renderer::use_float_targets)
      .function("setImage(number, texture, count)", &set_image)
      .function("dropImage(number)", &Renderer::drop_image)

      .function("viewMatrix", &view_matrix)
      .function("projectionMatrix", &projection_matrix)
      .function("present(world, width, height, blank)", &present)
      .function("drawCalls", &draw_calls)
      .function("uploadedBytes", &uploaded_bytes);
  // For the GPU, and for drawing in a caller's context.
  renderer.function("linkPasses(effect)", &Renderer::link_passes)
      .function("simulate(host)", &simulate)
      .function("lendGpu(world, isLent)", &set_gpu)
      .function("textureUnits", &Renderer::texture_units)
      .function("gpuBytes", &Renderer::gpu_bytes)
      .function("draw(world, width, height, linear, depthTexture)", &draw);
}

}  // namespace sparkfield::bindings
