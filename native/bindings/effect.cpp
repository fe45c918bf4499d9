// A compiled effect, for web/src/world/effect-cache.ts and whatever draws it.
#include "bindings/js_types.hpp"
#include "compiled/material_source.hpp"
#include "runtime/loaded_effect.hpp"

namespace sparkfield::bindings {
namespace {

// Where to write its pixels, or 0 when memory has run out.
std::uint32_t replace_image(const LoadedEffect& effect, std::uint32_t image, std::uint32_t width,
                            std::uint32_t height) {
  return address_of(effect.images[image]->replace(width, height).data());
}

bool is_needed_by_particles(const LoadedEffect& effect, std::uint32_t image) {
  return effect.images[image]->is_needed_by_particles;
}

bool needs_float_targets(const LoadedEffect& effect) {
  bool found = false;
  effect.for_each_material(
      [&](const Material& material) { found = found || material.role != Material::Role::paint; });
  return found;
}

}  // namespace

EMSCRIPTEN_BINDINGS(effect) {
  emscripten::enum_<Language>("Language").value("glsl", Language::glsl).value("wgsl", Language::wgsl);
  emscripten::value_object<MaterialSource>("MaterialSource")
      .field("declarations", &MaterialSource::declarations)
      .field("vertex", &MaterialSource::vertex)
      .field("surface", &MaterialSource::surface);
  emscripten::class_<LoadedEffect>("CompiledEffect")
      .smart_ptr<EffectHandle>("EffectHandle")
      .function(
          "isEndless", +[](const LoadedEffect& effect) { return effect.is_endless; })
      .function(
          "morphs", +[](const LoadedEffect& effect) { return effect.morphs; })
      .function("needsFloatTargets", &needs_float_targets)
      .function("replaceImage(image, width, height)", &replace_image)
      .function("isNeededByParticles(image)", &is_needed_by_particles);
}

}  // namespace sparkfield::bindings
