// Sprites that are read from a texture: our own, or a host's.
#include "compiler/shading/systems.hpp"

namespace sparkfield::shading {
namespace {

using shader::Sheet;

Number2 sheet_pair(const ShaderBuilder& s, std::uint32_t texture, std::uint8_t first) {
  return {s.sheet(texture, first), s.sheet(texture, first + 1)};
}

Number2 quotient(Number2 a, Number2 b) { return {a.x / b.x, a.y / b.y}; }

// Staying half a texel inside a cell keeps its neighbours out.
Number2 kept_inside(Number2 in_cell, Number2 texels) {
  const Number2 margin = quotient({0.5F, 0.5F}, texels);
  return {clamp(in_cell.x, margin.x, 1 - margin.x), clamp(in_cell.y, margin.y, 1 - margin.y)};
}

// Each cell has levels of its own, as web/src/sprites/mipmaps.ts lays them out.
Color read_cell(const ShaderBuilder& s, std::uint32_t texture, Number2 cell, Number2 in_cell,
                Number texels_in_pixel) {
  const Number2 whole = sheet_pair(s, texture, Sheet::width);
  const Number2 grid = sheet_pair(s, texture, Sheet::columns);
  const auto at_level = [&](Number level) {
    const auto halved = [&](Number side) { return floor((side + 0.5F) * exp2(-level)); };
    const Number2 size{halved(whole.x), halved(whole.y)};
    const Number2 texels{floor((size.x + 0.5F) / grid.x), floor((size.y + 0.5F) / grid.y)};
    return read_texture(texture, quotient((cell + kept_inside(in_cell, texels)) * texels, size), level);
  };
  const Number last = floor(log2(min(whole.x / grid.x, whole.y / grid.y) + 0.5F));
  const Number level = clamp(log2(texels_in_pixel + 1e-6F), 0, last);
  const Color finer = at_level(floor(level));
  return mix(finer, at_level(-floor(-level)), fract(level));
}

// Enlarged, a shape's edge is a long ramp with the outline half way up. This makes it a pixel wide again.
// The cube eases that in, so that thin lines do not vanish at once.
Number sharpened(Number alpha, Number texels_in_pixel) {
  const Number slope = max(length(slope_of(alpha)), texels_in_pixel * texels_in_pixel * texels_in_pixel);
  return inside(0.5F - alpha, min(slope, 1));
}

}  // namespace

Number2 scrolled(ShaderBuilder& s, const Corner& corner) {
  if (!s.packs(Attribute::scroll)) return corner.in_picture;
  return corner.in_picture + Number2{-s.attribute(Attribute::scroll, 0), s.attribute(Attribute::scroll, 1)};
}

Color read_frame(ShaderBuilder& s, std::uint32_t texture, Number picture, Number2 cell, Number2 in_cell,
                 const program::Slopes& slopes) {
  const auto of_frame = [&](std::uint8_t first) {
    return Number2{s.frame(texture, picture, first), s.frame(texture, picture, first + 1)};
  };
  const Number2 top = of_frame(Sheet::top_edge) * (1 / s.sheet(texture, Sheet::columns));
  const Number2 left = of_frame(Sheet::left_edge) * (1 / s.sheet(texture, Sheet::rows));
  const auto in_texture = [&](Number2 v) { return top * v.x + left * v.y; };
  const Number2 size = sheet_pair(s, texture, Sheet::width);
  const Number2 grid = sheet_pair(s, texture, Sheet::columns);
  const Number2 texels{length(top * size), length(left * size)};
  const Number2 wanted = cell + kept_inside(in_cell, texels);
  // What an atlas has trimmed off is clear, and the texture holds a neighbour there.
  const Number2 low = of_frame(Sheet::trimmed) * grid;
  const Number2 kept = grid - of_frame(Sheet::trimmed + 2) * grid - low;
  const Number2 place = low + kept_inside(quotient(wanted - low, kept), texels * kept) * kept;
  const Number2 beyond = (wanted - place) * texels;
  const Number present = clamp(1 - max(abs(beyond.x), abs(beyond.y)), 0, 1);
  const Color texel = read_texture(texture, of_frame(Sheet::top_left) + in_texture(place),
                                   {in_texture(slopes.along_x), in_texture(slopes.along_y)});

  const Number3 straight =
      rgb_of(texel) * select(s.sheet(texture, Sheet::is_straight) > 0, Number(1), 1 / max(texel[3], 1e-4F));
  return color_of(rarely(s.sheet(texture, Sheet::is_decoded) > 0, to_srgb(straight), straight),
                  texel[3] * present);
}

Number2 on_picture(const ShaderBuilder& s, Number2 place) {
  const bool repeats = s.packs(Attribute::scroll) || s.is(Material::Form::mesh) ||
                       (s.is(Material::Form::strip) && s.look.strip()->tile != 0);
  // A sprite's margin lies just outside its picture, and must not show the far side.
  return repeats ? place - Number2{floor(place.x * 0.99999F), floor(place.y * 0.99999F)} : place;
}

Color read_picture(ShaderBuilder& s, const Choice& choice, const Corner& corner) {
  const std::uint32_t texture = choice.texture;
  const Number2 unwrapped = scrolled(s, corner);
  const Number2 in_cell = on_picture(s, unwrapped);
  const program::Slopes slopes = slopes_of(unwrapped);
  const Number2 texels =
      quotient(sheet_pair(s, texture, Sheet::width), sheet_pair(s, texture, Sheet::columns));
  const Number texels_in_pixel = max(length(slopes.along_x * texels), length(slopes.along_y * texels));
  const bool is_strip = s.is(Material::Form::strip);

  // Premultiplied.
  const auto read = [&](Number2 cell) -> Color {
    if (choice.is_hosted) {
      const Color texel = read_frame(s, texture, choice.detail, cell, in_cell, slopes);
      return color_of(rgb_of(texel) * texel[3], texel[3]);
    }
    if (choice.pictures > 1 || (!is_strip && s.look.flipbook.has_cells()))
      return read_cell(s, texture, cell, in_cell, texels_in_pixel);
    return in_cell.x.id == unwrapped.x.id ? read_texture(texture, in_cell)
                                          : read_texture(texture, in_cell, slopes);
  };
  const Cells cells = cells_of(s, choice);
  Color texel = read(cells.now);
  if (!cells.share.is_zero()) texel = mix(texel, read(cells.next), cells.share);

  const Truth is_stencil = choice.is_hosted ? Truth(false) : s.sheet(texture, Sheet::is_stencil) > 0;
  return color_of(select(is_stencil, splat(1), rgb_of(texel) * (1 / max(texel[3], 1e-4F))),
                  rarely(is_stencil, sharpened(texel[3], texels_in_pixel), texel[3]));
}

}  // namespace sparkfield::shading
