#include "render/curve_shaders.hpp"

#include "program/glsl.hpp"

namespace sparkfield::render {
namespace {

constexpr std::uint32_t frames_kept = 300;

std::size_t vectors_of(const ShaderCurves& curves) { return curves.uniforms.size() / 4 + 1; }

// A program holds the code of one family of sprites alone, which takes a quarter off its time to link.
Sprite family_of(Sprite sprite) {
  using enum Sprite;
  if (is_picture(sprite)) return image;
  return sprite == glow || sprite == smoke || sprite == bubble || sprite == none ? sprite : disc;
}

// A glowing ribbon goes by the number of `none`.
Sprite sprite_of(const Trail& band) {
  static constexpr std::array sprites{Sprite::none, Sprite::square, Sprite::image, Sprite::texture};
  return sprites[static_cast<std::size_t>(band.sprite)];
}

// The `options` of shaders/draw.glsl.
void add_options(List<std::uint32_t>& uniforms, std::span<const SpriteOption> picks, SpriteOption only) {
  std::uint32_t pictures = 0;
  const auto add = [&](SpriteOption option) {
    const auto [sprite, sides] = option;
    const std::uint32_t detail = is_picture(sprite) ? pictures++ : sprite == Sprite::polygon ? sides : 3;
    for (const std::uint32_t word :
         {static_cast<std::uint32_t>(family_of(sprite)), static_cast<std::uint32_t>(sprite), detail, 0U})
      uniforms.push_back(word);
  };
  for (const SpriteOption& option : picks) add(option);
  add(only);
}

std::string function_of(const ShaderCurves& curves, const std::string& name) {
  static constexpr std::array<program::Type, 6> numbers{};
  return "#define " + name + "_uniforms draw." + name + "Numbers\n" +
         emit_glsl(curves.code, {name, numbers, 1});
}

}  // namespace

CurveShader::CurveShader(Programs& programs, const Look& look, const ShaderCurves& life,
                         const ShaderCurves* trail, Styling styling)
    : styling(styling) {
  const std::string over_life = function_of(life, "overLife");
  const auto link = [&](Program program, std::span<const SpriteOption> picks, SpriteOption only) {
    const bool is_band = program == Program::ribbon;
    const std::size_t trail_vectors = is_band ? vectors_of(*trail) : 1;
    Pass pass{nullptr, life.uniforms};
    pass.uniforms.resize(4 * (vectors_of(life) + trail_vectors));
    if (is_band)
      std::copy(trail->uniforms.begin(), trail->uniforms.end(), &pass.uniforms[4 * vectors_of(life)]);
    add_options(pass.uniforms, picks, only);
    const std::string sizes =
        style_macros(look, is_band, styling) +
        ("const int FORM = " + std::to_string(static_cast<std::size_t>(program))) +
        ", FAMILY = " + std::to_string(static_cast<std::size_t>(family_of(only.sprite))) +
        ", PICKS = " + std::to_string(picks.size()) + ", LIFE_VECTORS = " + std::to_string(vectors_of(life)) +
        ", TRAIL_VECTORS = " + std::to_string(trail_vectors) + ";\n";
    const std::string functions = is_band ? over_life + function_of(*trail, "alongTrail") : over_life;
    pass.program = programs.link({program, sizes, functions, 0, styling != Styling::plain});
    return pass;
  };
  if (look.sprite != Sprite::none)
    sprite = link(look.is_line ? Program::line
                  : look.mesh  ? Program::mesh
                               : Program::sprite,
                  look.picks, {look.sprite, look.sides});
  if (trail != nullptr) band = link(Program::ribbon, {}, {sprite_of(*look.band())});
}

const CurveShader& CurveShaders::find(Programs& programs, const Batch& batch, Styling styling) {
  for (Entry& entry : entries_) {
    if (entry.id != batch.id || entry.shader.styling != styling) continue;
    entry.idle_frames = 0;
    return entry.shader;
  }
  const Look& look = *batch.look;
  entries_.emplace_back(programs, batch, styling);
  if (look.mesh) entries_.back().shader.mesh.emplace(look);
  return entries_.back().shader;
}

void CurveShaders::end_frame() {
  entries_.remove_if([](Entry& entry) { return ++entry.idle_frames > frames_kept; });
}

}  // namespace sparkfield::render
