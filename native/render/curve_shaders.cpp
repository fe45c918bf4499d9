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
  return sprite == glow || sprite == smoke || sprite == none || is_picture(sprite) ? sprite : disc;
}

std::string constants(Look::Sprite sprite, std::size_t picks, std::size_t life, std::size_t trail) {
  return "const int FAMILY = " + decimal(static_cast<std::size_t>(family_of(sprite))) +
         ", PICKS = " + decimal(picks) + ", LIFE_VECTORS = " + decimal(life) +
         ", TRAIL_VECTORS = " + decimal(trail) + ";\n";
}

// The `options` of shaders/draw.glsl.
void add_options(List<std::uint32_t>& uniforms, const Look& look) {
  std::uint32_t pictures = 0;
  const auto add = [&](Sprite sprite, std::uint32_t sides) {
    const std::uint32_t detail = is_picture(sprite) ? pictures++ : sprite == Sprite::polygon ? sides : 3;
    for (const std::uint32_t word :
         {static_cast<std::uint32_t>(family_of(sprite)), static_cast<std::uint32_t>(sprite), detail, 0U})
      uniforms.push_back(word);
  };
  for (const SpriteOption& option : look.picks) add(option.sprite, option.sides);
  add(look.sprite, look.sides);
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
  add_options(uniforms, look);
  const std::size_t trail_vectors = trail != nullptr ? vectors_of(*trail) : 1;
  const auto sizes = [&](Sprite shown) {
    return constants(shown, look.picks.size(), vectors_of(life), trail_vectors);
  };
  if (look.sprite != Look::Sprite::none)
    sprite = programs.link({Program::sprite, sizes(look.sprite), over_life});
  if (trail == nullptr) return;
  ribbon =
      programs.link({Program::ribbon, sizes(Sprite::none), over_life + function_of(*trail, "alongTrail")});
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
