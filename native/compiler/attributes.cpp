#include "compiler/attributes.hpp"

namespace sparkfield {

bool needs(const Look& look, Attribute attribute) {
  const bool wavers = look.flicker.amount != 0 || look.tumble != 0;
  switch (attribute) {
    case Attribute::position:
      return true;
    case Attribute::velocity:
      return look.has_heading() && !look.mesh;
    case Attribute::seed:
      return wavers || look.sprite == Sprite::smoke || look.flipbook.random_start || !look.picks.empty() ||
             look.mesh_count() > 1 || look.erosion;
    case Attribute::age:
      return wavers || look.flipbook.has_cells();
    case Attribute::trail:
      return look.strip() != nullptr;
    case Attribute::pivot:
      return look.pivot.has_value();
    case Attribute::scale:
      return !look.width.is(1) || !look.height.is(1) || !look.depth.is(1) || !is_constant(look.aspect);
    case Attribute::turn:
      return look.turn || look.turn_rate;
    case Attribute::light:
      return look.light || look.is_solid();
    case Attribute::scroll:
      return look.scroll.has_value();
    case Attribute::surface:
      return look.blend == Look::Blend::mixed || look.erosion || !is_constant(look.intensity) ||
             !is_constant(look.stretch);
    case Attribute::floor:
      return look.soft.has_value();
    case Attribute::orientation:
      return look.mesh || (look.facing != Look::Facing::camera && look.facing != Look::Facing::velocity);
    case Attribute::arc_length:
      return look.ribbon || (look.trail && look.trail->tile != 0);
    case Attribute::ribbon_id:
      return look.ribbon.has_value();
    default:
      return false;
  }
}

bool tumbles_in_view(const Look& look) {
  return look.tumble != 0 && (!needs(look, Attribute::orientation) || look.facing == Look::Facing::upright ||
                              look.strip() != nullptr);
}

}  // namespace sparkfield
