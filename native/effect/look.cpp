#include "effect/look.hpp"

namespace sparkfield {

bool Look::needs(Attribute attribute) const {
  const bool wavers = flicker.amount != 0 || tumble != 0;
  switch (attribute) {
    case Attribute::position:
      return true;
    case Attribute::velocity:
      return has_heading() && !mesh;
    case Attribute::seed:
      return wavers || sprite == Sprite::smoke || flipbook.random_start || !picks.empty() || erosion;
    case Attribute::age:
      return wavers || flipbook.columns * flipbook.rows > 1;
    case Attribute::trail:
      return band() != nullptr;
    case Attribute::pivot:
      return pivot.has_value();
    case Attribute::scale:
      return !width.is(1) || !height.is(1) || !depth.is(1) || !is_constant(aspect);
    case Attribute::turn:
      return turn || turn_rate;
    case Attribute::light:
      return light || is_solid();
    case Attribute::scroll:
      return scroll.has_value();
    case Attribute::surface:
      return blend == Blend::mixed || erosion || !is_constant(intensity) || !is_constant(stretch);
    case Attribute::floor:
      return soft.has_value();
    case Attribute::orientation:
      return mesh || (facing != Facing::camera && facing != Facing::velocity);
    case Attribute::way:
      return ribbon || (trail && trail->tile != 0);
    case Attribute::strand:
      return ribbon.has_value();
    default:
      return false;
  }
}

}  // namespace sparkfield
