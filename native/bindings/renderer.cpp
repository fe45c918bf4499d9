#include "render/renderer.hpp"

#include <emscripten/bind.h>

#include "world/world.hpp"

namespace sparkfield::render {
namespace {

// JavaScript writes the frame here, calls `draw`, and reads the stats back: one crossing a picture.
struct Exchange {
  Frame frame;
  Renderer::Stats stats;
} exchange;
static_assert(sizeof(Exchange) == 48 * sizeof(float), "web/src/stage/frame.ts must follow");

std::uintptr_t exchange_address() { return reinterpret_cast<std::uintptr_t>(&exchange); }

void set_image(Renderer& renderer, std::uint32_t number, GLuint texture, float aspect) {
  renderer.set_image({number, texture, aspect});
}

// Returns a Status, or the negated name of a program that did not link.
// A screen of no width means that the target is the host's own.
std::int32_t draw(Renderer& renderer, World& world) {
  const Frame& frame = exchange.frame;
  const auto& view = frame.view.view;
  const Result<Instances> packed = world.pack({-view[2], -view[6], -view[10]});
  if (packed) {
    exchange.stats = frame.screen.width > 0 ? renderer.present(packed.value, frame)
                                            : renderer.draw(packed.value, frame.view);
  }
  const auto failed = static_cast<std::int32_t>(renderer.programs().failed());
  return failed != 0 ? -failed : static_cast<std::int32_t>(packed.status);
}

}  // namespace

EMSCRIPTEN_BINDINGS(renderer) {
  emscripten::function("frameAddress", &exchange_address);
  emscripten::class_<Programs>("Programs").constructor<>();
  emscripten::class_<Renderer>("Renderer")
      .constructor<Programs&>()
      .function("setImage", &set_image)
      .function("draw", &draw);
}

}  // namespace sparkfield::render
