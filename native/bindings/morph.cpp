// `play.morph`, for web/src/world.
#include "bindings/js_types.hpp"
#include "ecs/memory.hpp"
#include "world/world.hpp"

namespace sparkfield::bindings {
namespace {

Status morph_play(World& world, double play, const FloatView& points, const ByteView& colors,
                  bool is_instant) {
  const auto count = points["length"].as<std::size_t>();
  if (!has_room(2 * count * sizeof(float))) return Status::out_of_memory;
  Morph morph{std::vector<float>(count), std::vector<std::uint32_t>(colors["length"].as<std::size_t>() / 4),
              is_instant};
  floats(morph.points).call<void>("set", points);
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(morph.colors.data());
  view_of<ByteView>(std::span(bytes, 4 * morph.colors.size())).call<void>("set", colors);
  return world.morph(static_cast<PlayId>(play), std::move(morph));
}

}  // namespace

EMSCRIPTEN_BINDINGS(morph) {
  emscripten::function("morph(world, play, points, colors, isInstant)", &morph_play);
}

}  // namespace sparkfield::bindings
