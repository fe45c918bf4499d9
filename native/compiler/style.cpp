#include "compiler/style.hpp"

#include <algorithm>
#include <cmath>

#include "compiler/attributes.hpp"

namespace sparkfield {
namespace {

bool has_mesh_of(const Look& look, std::initializer_list<Mesh::Type> types) {
  return look.mesh && std::find(types.begin(), types.end(), look.mesh->type) != types.end();
}

}  // namespace

bool is_styled(const Look& look) {
  for (auto a = static_cast<std::size_t>(Attribute::pivot); a < attribute_count; ++a) {
    const auto attribute = static_cast<Attribute>(a);
    if (attribute != Attribute::orientation && needs(look, attribute)) return true;
  }
  const Trail* const strip = look.strip();
  return look.mesh || look.blend > Look::Blend::add || look.facing == Look::Facing::upright ||
         look.sprite == Sprite::texture || !look.ramp.empty() || look.flipbook.smooth ||
         (strip != nullptr && strip->sprite != Trail::Paint::glow);
}

StyleBlock style_block(const Look& look, bool is_strip) {
  using enum Mesh::Type;
  const bool wraps = !is_strip && has_mesh_of(look, {ball, ring, cylinder, cone});
  const float across = look.erosion ? look.erosion->across : 0;
  StyleBlock block{
      .across = wraps ? std::ceil(across) : across,
      .along = look.erosion ? look.erosion->along : 0,
      .softness = look.erosion ? look.erosion->softness : 0,
      .near_camera = look.soft ? look.soft->camera : 0,
      .feather = look.mesh ? look.mesh->feather : 0,
      .rim = look.mesh ? look.mesh->rim : 0,
      .tile = is_strip ? look.strip()->tile : 0,
      .period = wraps && across > 0 ? std::ceil(across) : 4096,
      .ramp_colors = static_cast<std::uint32_t>(look.ramp.size() / 4),
      .blend = static_cast<std::uint32_t>(look.blend),
  };
  std::copy(look.ramp.begin(), look.ramp.end(), block.ramp.begin());
  return block;
}

std::uint32_t style_flags(const Look& look, bool is_strip) {
  using enum Mesh::Type;
  const auto is_mesh = [&](std::initializer_list<Mesh::Type> types) {
    return !is_strip && has_mesh_of(look, types);
  };
  const bool is_solid = !is_strip && look.is_solid();
  // The inside of one with holes in it shows.
  const bool has_holes = look.erosion || (look.sprite != Sprite::glow && look.sprite != Sprite::square);
  const std::array flags{
      look.facing == Look::Facing::upright,
      needs(look, Attribute::pivot),
      needs(look, Attribute::scale),
      needs(look, Attribute::turn),
      needs(look, Attribute::light),
      needs(look, Attribute::scroll),
      needs(look, Attribute::surface),
      needs(look, Attribute::floor),
      look.erosion.has_value(),
      look.flipbook.smooth && !is_strip,
      is_solid,
      is_solid && !has_holes && is_mesh({box, ball, cylinder, cone}),
      is_mesh({ring, cylinder, cone}) || (is_mesh({triangles}) && !look.mesh->uvs.empty()),
      is_mesh({ball, cylinder, cone, triangles}),

      is_strip ? look.strip()->sprite == Trail::Paint::texture : look.sprite == Sprite::texture,
      !look.ramp.empty(),
  };
  std::uint32_t mask = 0;
  for (std::size_t bit = 0; bit < flags.size(); ++bit) mask |= (flags[bit] ? 1U : 0U) << bit;
  return mask;
}

}  // namespace sparkfield
