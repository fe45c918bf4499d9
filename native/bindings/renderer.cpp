// The renderer, for web/src/render. What changes in every frame crosses as plain numbers, or is written
// in place; what changes seldom, as value objects.
#include "render/renderer.hpp"

#include "bindings/js_types.hpp"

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

EMSCRIPTEN_DECLARE_VAL_TYPE(ContextLender);

class LendingHost final : public render::Stepper::Host {
 public:
  explicit LendingHost(val lender) : lender_(std::move(lender)) {}
  bool enter() override { return lender_.call<bool>("enter"); }
  void leave() override { lender_.call<void>("leave"); }

 private:
  val lender_;
};

void simulate(Renderer& renderer, const ContextLender& host) {
  renderer.simulate(std::make_unique<LendingHost>(host));
}

Status set_gpu(Renderer& renderer, World& world, bool is_lent) {
  return world.set_gpu(is_lent ? renderer.gpu() : nullptr);
}

Status draw(Renderer& renderer, World& world, float height, bool linear, float log_depth) {
  render::View& view = renderer.request().view;
  view.height = height;
  view.linear = linear;
  view.log_depth = log_depth;
  return renderer.draw(world);
}

Status present(Renderer& renderer, World& world, float width, float height, bool blank) {
  render::DrawRequest& request = renderer.request();
  request.width = width;
  request.view.height = height;
  request.blank = blank;
  return renderer.present(world);
}

}  // namespace

EMSCRIPTEN_BINDINGS(renderer) {
  emscripten::register_optional<std::string>();
  emscripten::register_type<ContextLender>("{ enter(): boolean, leave(): void }");
  emscripten::value_object<BloomSettings>("BloomSettings")
      .field("strength", &BloomSettings::strength)
      .field("radius", &BloomSettings::radius)
      .field("threshold", &BloomSettings::threshold)
      .field("exposure", &BloomSettings::exposure);
  emscripten::value_object<Backdrop>("Backdrop")
      .field("background", &Backdrop::background)
      .field("bloom", &Backdrop::bloom)
      .field("floatTargets", &Backdrop::float_targets);
  emscripten::value_object<Image>("SpriteImage")
      .field("number", &Image::number)
      .field("texture", &Image::texture)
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
      .function("gpuBytes", &Renderer::gpu_bytes)
      .function("draw(world, height, linear, logDepth)", &draw);
}

}  // namespace sparkfield::bindings
