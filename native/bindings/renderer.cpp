// The renderer, for web/src/render. What changes in every frame crosses as plain numbers, or is written
// in place; what changes seldom, as value objects.
#include "webgl/renderer.hpp"

#include "bindings/js_types.hpp"
#include "world/world.hpp"

namespace sparkfield::bindings {
namespace {

using render::Backdrop;
using render::BloomSettings;
using render::Image;
using render::Programs;
using render::Renderer;

FloatView view_matrix(Renderer& renderer) { return floats(renderer.request().view.view); }
FloatView projection_matrix(Renderer& renderer) { return floats(renderer.request().view.projection); }
FloatView scene_numbers(Renderer& renderer) {
  return floats({renderer.request().view.scene.tint.data(), sizeof(render::Scene) / sizeof(float)});
}
FloatView frames_of(Renderer& renderer, std::uint32_t number, std::uint32_t count) {
  return floats(renderer.frames_of(number, count));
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

Status draw(Renderer& renderer, World& world, float height, bool linear, float log_depth) {
  render::View& view = renderer.request().view;
  view.height = height;
  view.linear = linear;
  view.log_depth = log_depth;
  return show(renderer, world, &Renderer::draw);
}

Status present(Renderer& renderer, World& world, float width, float height, bool blank) {
  render::DrawRequest& request = renderer.request();
  request.width = width;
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
  emscripten::value_object<Image>("SpriteImage")
      .field("number", &Image::number)
      .field("texture", &Image::texture)
      .field("width", &Image::width)
      .field("height", &Image::height)
      .field("aspect", &Image::aspect)
      .field("stencil", &Image::stencil)
      .field("columns", &Image::columns)
      .field("rows", &Image::rows)
      .field("straight", &Image::straight)
      .field("decoded", &Image::decoded);

  emscripten::class_<Programs>("Programs")
      .constructor<>()
      .function("isLinking", &Programs::is_linking)
      .function("takeFailure", &Programs::take_failure);
  const emscripten::class_<Renderer> renderer("Renderer");
  renderer.constructor<Programs&>()
      .function("link(effect)", &Renderer::link)
      .function("setBackdrop(backdrop)", &Renderer::set_backdrop)
      .function("useFloatTargets", &Renderer::use_float_targets)
      .function("setImage(image)", &Renderer::set_image)
      .function("dropImage(number)", &Renderer::drop_image)
      .function("keepColors(number, cell)", &Renderer::keep_colors)
      .function("viewMatrix", &view_matrix)
      .function("projectionMatrix", &projection_matrix)
      .function("present(world, width, height, blank)", &present)
      .function("drawCalls", &draw_calls)
      .function("uploadedBytes", &uploaded_bytes);
  // For the GPU, and for drawing in a host's scene.
  renderer.function("framesOf(number, count)", &frames_of)
      .function("sceneNumbers", &scene_numbers)
      .function("simulate(host)", &simulate)
      .function("lendGpu(world, isLent)", &set_gpu)
      .function("textureUnits", &Renderer::texture_units)
      .function("gpuBytes", &Renderer::gpu_bytes)
      .function("draw(world, height, linear, logDepth)", &draw);
}

}  // namespace sparkfield::bindings
