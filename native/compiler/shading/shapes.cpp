// The built-in sprites, each worked out for each pixel.
#include "compiler/shading/systems.hpp"

namespace sparkfield::shading {
namespace {

// A pixel of a sprite.
struct Spot {
  explicit Spot(Number2 point) : point(point) {
    pixel = {length(slope_of(point.x)), length(slope_of(point.y))};
    widest = max(pixel.x, pixel.y);
    square = dot(point, point);
    reach = sqrt(square);
    radial_pixel = length(pixel * Number2{abs(point.x) + 1e-6F, abs(point.y) + 1e-6F}) / (reach + 1e-6F);
    dome = max(1 - square, 0);
  }

  // The angle from straight up, within one of so many equal sectors, from its middle.
  Number angle_in_sector(Number half_sector, Number offset) const {
    const Number angle = atan2(point.x, point.y + 1e-6F) + offset;
    return angle - 2 * half_sector * floor(angle * (0.5F / half_sector)) - half_sector;
  }

  Number2 point, pixel;  // `pixel` is how far `point` goes in one.
  Number widest, radial_pixel, square, reach, dome;
};

// Faint edges look brighter in linear light.
Number feathered(Number cover) { return cover * select(draw_flag(shader::Draw::is_linear), sqrt(cover), 1); }

// A bright middle in a wide skirt that reaches zero with no slope.
Paint glow(const Spot& at, const Number3& tint, float steepness) {
  const Number cover = at.dome * at.dome / (1 + at.square * steepness);
  const Number cube = cover * cover * cover;
  // A white core would twinkle in one too small for the pixels.
  return {tint, feathered(cover), cube * cube * smoothstep(-0.45F, -0.15F, -at.widest)};
}

Number within_radius(const Spot& at, float radius) { return inside(at.reach - radius, at.radial_pixel); }

Number square(const Spot& at) {
  const auto along = [](Number place, Number pixel) { return inside(abs(place) - 1, pixel); };
  return along(at.point.x, at.pixel.x) * along(at.point.y, at.pixel.y);
}

// The plane is folded onto half of one of its five points.
Number star(const Spot& at) {
  const Number angle = abs(at.angle_in_sector(0.6283F, 0.6283F));
  return inside(dot(Number2{sin(angle), cos(angle)} * at.reach - Number2{0, 1}, {0.915F, 0.403F}), at.widest);
}

Number polygon(const Spot& at, Number sides) {
  const Number half_sector = 3.14159F / sides;
  return inside(at.reach * cos(at.angle_in_sector(half_sector, 0)) - cos(half_sector), at.widest);
}

// Each half is a band with a round end, which leans out from the tip.
Number heart(const Spot& at) {
  const Number2 from_tip = Number2{abs(at.point.x), at.point.y + 0.914F} * 0.7071F;
  return inside(
      length(Number2{max(from_tip.x + from_tip.y - 1.172F, 0), from_tip.y - from_tip.x - 0.586F}) - 0.586F,
      at.widest);
}

// A film reflects most where it is seen edge on, and its thickness there turns the colour.
Paint bubble(const Spot& at, const Number3& tint) {
  const Number edge_on = 1 - sqrt(at.dome);
  const Number phase = 3 * edge_on + 2.2F * at.point.x + 2.6F * at.point.y * at.point.y;
  const Number3 turn = Number3{cos(phase), cos(phase + 2.1F), cos(phase + 4.2F)} * 0.5F + splat(0.5F);
  const auto highlight = [&](Number2 middle, float along, float across) {
    const Number2 to = at.point - middle;
    const Number2 scaled{(to.x - to.y) * along, (to.x + to.y) * across};
    return exp(-dot(scaled, scaled));
  };
  const Number lamp = min(1, 1.5F * highlight({-0.44F, 0.5F}, 8, 3.5F));
  const Number shine = lamp + 0.4F * highlight({0.54F, -0.54F}, 10, 2);
  return {mix(mix(tint, turn * peak(tint), 0.4F * edge_on), splat(peak(tint)), shine),
          feathered(within_radius(at, 1) * min(1, 0.07F + edge_on * edge_on * 1.3F + shine))};
}

// Each puff has its own patch of noise, whose layers slide apart as it ages.
Paint smoke(ShaderBuilder& s, const Spot& at, const Number3& tint) {
  const Number patch = s.attribute(Attribute::seed) * 200;
  const Number phase = interpolated(s.attribute(Attribute::position, 3));
  const Number2 place = at.point * 1.7F + Number2{patch, patch};
  const auto layer = [&](float scale, Number shift) { return noise(place * scale + Number2{shift, shift}); };
  const Number lumps = layer(1, phase * 0.6F);
  const Number curls = layer(2.1F, lumps - phase);
  const Number billow = 0.5F * lumps + 0.32F * curls + 0.18F * layer(4.7F, lumps);
  return {tint * (0.78F + 0.3F * billow),
          feathered(smoothstep(0, 1.1F, at.dome * (0.25F + billow)) * min(2 * at.dome, 1))};
}

Paint paint_of(ShaderBuilder& s, const Choice& choice, const Corner& corner, Sprite sprite,
               const Number3& tint) {
  const Spot at(corner.point);
  switch (sprite) {
    case Sprite::glow:
      return glow(at, tint, s.is(Material::Form::strip) ? 1 : 3);
    case Sprite::disc:
      return {tint, within_radius(at, 1)};
    case Sprite::ring:
      return {tint, within_radius(at, 1) - within_radius(at, 0.84F)};
    case Sprite::star:
      return {tint, star(at)};
    case Sprite::polygon:
      return {tint, polygon(at, choice.detail)};
    case Sprite::heart:
      return {tint, heart(at)};
    case Sprite::bubble:
      return bubble(at, tint);
    case Sprite::smoke:
      return smoke(s, at, tint);
    case Sprite::image: {
      const Color texel = read_picture(s, choice, corner);
      return {tint * in_target(rgb_of(texel)), square(at) * texel[3]};
    }
    default:
      return {tint, square(at)};
  }
}

}  // namespace

Number inside(Number distance, Number pixel) { return clamp(0.5F - distance / max(pixel, 1e-6F), 0, 1); }

Paint paint_sprite(ShaderBuilder& s, const Choice& choice, const Corner& corner, const Number3& tint) {
  Paint paint{tint};
  for (const Sprite sprite : choice.sprites()) {
    const Paint own = paint_of(s, choice, corner, sprite, tint);
    const Truth is_chosen = choice.is(sprite);
    paint = {rarely(is_chosen, own.color, paint.color), rarely(is_chosen, own.cover, paint.cover),
             rarely(is_chosen, own.heat, paint.heat)};
  }
  return paint;
}

}  // namespace sparkfield::shading
