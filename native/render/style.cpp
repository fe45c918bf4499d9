#include "render/style.hpp"

#include <bit>
#include <cmath>

namespace sparkfield::render {
namespace {

constexpr std::int32_t light_alpha_pass = 5;  // As LIGHT_ALPHA in shaders/style.glsl.

// The struct of shaders/style.glsl, up to its frames.
struct StyleBlock {
  std::array<float, 4 * Look::most_ramp_colors> ramp;
  Rgba fog_color;
  float fog_near, fog_far, fog_density, exposure;
  float across, along, softness, near_camera;
  float feather, rim, tile, period;
  std::int32_t tone_mapping, ramp_colors, blend;
  std::uint32_t of_host;
};

bool is_mesh_of(const Part& part, std::initializer_list<Mesh::Type> types) {
  return !part.is_band && part.look.mesh &&
         std::find(types.begin(), types.end(), part.look.mesh->type) != types.end();
}

std::uint32_t mask_of(std::initializer_list<bool> flags) {
  std::uint32_t mask = 0;
  for (std::size_t bit = 0; bit < flags.size(); ++bit) mask |= (flags.begin()[bit] ? 1U : 0U) << bit;
  return mask;
}

std::uint32_t flags_of(const Part& part, Styling styling) {
  using enum Mesh::Type;
  const Look& look = part.look;
  const bool is_solid = !part.is_band && look.is_solid();
  // The inside of one with holes in it shows.
  const bool has_holes = look.erosion || (look.sprite != Sprite::glow && look.sprite != Sprite::square);
  return mask_of(
      {look.facing == Look::Facing::upright, look.needs(Attribute::pivot), look.needs(Attribute::scale),
       look.needs(Attribute::turn), look.needs(Attribute::light), look.needs(Attribute::scroll),
       look.needs(Attribute::surface), look.needs(Attribute::floor), look.erosion.has_value(),
       look.flipbook.smooth && !part.is_band, is_solid,
       is_solid && !has_holes && is_mesh_of(part, {box, ball, cylinder, cone}),
       is_mesh_of(part, {ring, cylinder, cone}) || (is_mesh_of(part, {triangles}) && !look.mesh->uvs.empty()),
       is_mesh_of(part, {ball, cylinder, cone, triangles}), look.ribbon.has_value(),
       part.is_band ? look.band()->sprite == Trail::Paint::texture : look.sprite == Sprite::texture,
       !look.ramp.empty(), styling >= Styling::with_air, styling == Styling::with_depth});
}

}  // namespace

Styling styling_of(const Look& look, const Scene& scene) {
  if (look.soft && scene.depth_texture != 0) return Styling::with_depth;
  if (scene.fog_far > scene.fog_near || scene.fog_density > 0 || scene.tone_mapping > 0)
    return Styling::with_air;
  const Trail* const band = look.band();
  bool is_styled = look.mesh || look.blend > Look::Blend::add || look.facing == Look::Facing::upright ||
                   look.sprite == Sprite::texture || !look.ramp.empty() || look.flipbook.smooth ||
                   (band != nullptr && band->sprite != Trail::Paint::glow);
  for (auto a = static_cast<std::size_t>(Attribute::pivot); a < attribute_count; ++a) {
    const auto attribute = static_cast<Attribute>(a);
    is_styled = is_styled || (attribute != Attribute::orientation && look.needs(attribute));
  }
  return is_styled ? Styling::styled : Styling::plain;
}

std::string style_macros(const Look& look, bool is_band, Styling styling) {
  if (styling == Styling::plain) return "#define STYLED(code)\n";
  // A sampler that is named at all must have a fit texture, so only a program that reads depth names
  // `second`.
  return "#define STYLED(code) code\n#define FLAGS " +
         std::to_string(flags_of({look, nullptr, is_band}, styling)) +
         (styling == Styling::with_depth ? "\n#define SCENE_DEPTH second\n"
                                         : "\n#define SCENE_DEPTH first\n");
}

void add_style(List<std::uint32_t>& uniforms, const Part& part, const Scene& scene) {
  using enum Mesh::Type;
  const Look& look = part.look;
  const bool wraps = is_mesh_of(part, {ball, ring, cylinder, cone});
  const float across = look.erosion ? look.erosion->across : 0;
  StyleBlock block{
      .ramp = {},
      .fog_color = {scene.fog_color[0], scene.fog_color[1], scene.fog_color[2], 1},
      .fog_near = scene.fog_near,
      .fog_far = scene.fog_far,
      .fog_density = scene.fog_density,
      .exposure = scene.exposure,
      .across = wraps ? std::ceil(across) : across,
      .along = look.erosion ? look.erosion->along : 0,
      .softness = look.erosion ? look.erosion->softness : 0,
      .near_camera = look.soft ? look.soft->camera : 0,
      .feather = look.mesh ? look.mesh->feather : 0,
      .rim = look.mesh ? look.mesh->rim : 0,
      .tile = part.is_band ? look.band()->tile : 0,
      .period = wraps && across > 0 ? std::ceil(across) : 4096,
      .tone_mapping = static_cast<std::int32_t>(scene.tone_mapping),
      .ramp_colors = static_cast<std::int32_t>(look.ramp.size() / 4),
      .blend = part.is_light_alpha ? light_alpha_pass : static_cast<std::int32_t>(look.blend),
      .of_host = mask_of({part.image != nullptr && part.image->straight,
                          part.image != nullptr && part.image->decoded, scene.depth_zero_to_one != 0}),
  };
  std::copy(look.ramp.begin(), look.ramp.end(), block.ramp.begin());
  using Words = std::array<std::uint32_t, sizeof block / sizeof(std::uint32_t)>;
  for (const std::uint32_t word : std::bit_cast<Words>(block)) uniforms.push_back(word);

  const std::size_t given = part.image != nullptr ? part.image->frames.size() : 0;
  for (std::size_t k = 0; k < Image::frame_size * (part.is_band ? 1 : look.picks.size() + 1); ++k)
    uniforms.push_back(std::bit_cast<std::uint32_t>(k < given ? part.image->frames[k] : 1.0F));
}

}  // namespace sparkfield::render
