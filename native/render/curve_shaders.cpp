#include "render/curve_shaders.hpp"

#include "math/decimal.hpp"
#include "program/glsl.hpp"

namespace sparkfield::render {
namespace {

constexpr std::uint32_t frames_kept = 300;

std::size_t vectors_of(const ShaderCurves& curves) { return curves.uniforms.size() / 4 + 1; }

// A program holds the code of one family of sprites alone, which takes a quarter off its time to link.
Look::Sprite family_of(Look::Sprite sprite) {
  using enum Look::Sprite;
  return sprite == square || sprite == star || sprite == ring ? disc : sprite;
}

std::string constants(Look::Sprite sprite, std::size_t life, std::size_t trail) {
  return "const int FAMILY = " + decimal(static_cast<std::size_t>(family_of(sprite))) +
         ", LIFE_VECTORS = " + decimal(life) + ", TRAIL_VECTORS = " + decimal(trail) + ";\n";
}

std::string function_of(const ShaderCurves& curves, const std::string& name) {
  static constexpr std::array<program::Type, 6> numbers{};
  return "#define " + name + "_uniforms draw." + name + "Numbers\n" +
         emit_glsl(curves.code, {name, numbers, 1});
}

}  // namespace

CurveShader::CurveShader(Programs& programs, const Look& look, const ShaderCurves& life,
                         const ShaderCurves* trail)
    : uniforms(life.uniforms) {
  const std::string over_life = function_of(life, "overLife");
  uniforms.resize(4 * (vectors_of(life) + (trail != nullptr ? vectors_of(*trail) : 1)));
  if (look.sprite != Look::Sprite::none)
    sprite = programs.link({Program::sprite, constants(look.sprite, vectors_of(life), 1), over_life});
  if (trail == nullptr) return;
  ribbon =
      programs.link({Program::ribbon, constants(Look::Sprite::none, vectors_of(life), vectors_of(*trail)),
                     over_life + function_of(*trail, "alongTrail")});
  std::copy(trail->uniforms.begin(), trail->uniforms.end(), &uniforms[4 * vectors_of(life)]);
}

const CurveShader& CurveShaders::find(Programs& programs, const Batch& batch) {
  for (Entry& entry : entries_) {
    if (entry.id != batch.id) continue;
    entry.idle_frames = 0;
    return entry.shader;
  }
  entries_.push_back({batch.id, {programs, *batch.look, *batch.shader_curves, batch.trail_shader_curves}});
  return entries_.back().shader;
}

void CurveShaders::end_frame() {
  entries_.remove_if([](Entry& entry) { return ++entry.idle_frames > frames_kept; });
}

}  // namespace sparkfield::render
