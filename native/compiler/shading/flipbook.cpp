// Which cell of its sheet a particle shows.
#include "compiler/shading/systems.hpp"
#include "compiler/systems/frames.hpp"

namespace sparkfield::shading {

Cells cells_of(ShaderBuilder& s, const Choice& choice) {
  const auto cell_at = [&](Number cell) {
    const Number columns = s.sheet(choice.texture, shader::Sheet::columns);
    const Number column = wrap_whole(cell, columns);
    const Number2 place = interpolated(Number2{column, (cell - column) / columns});
    return Number2{round(place.x), round(place.y)};
  };
  if (s.is(Material::Form::strip)) return {};
  // The pictures of a host's pick are frames, and not cells.
  if (choice.pictures > 1) return {choice.is_hosted ? Number2{} : cell_at(choice.detail)};
  const Flipbook& book = s.look.flipbook;
  if (!book.has_cells()) return {};

  const Number frame = flipbook_frame(book, s.attribute(Attribute::position, 3), age_of(s),
                                      s.attribute(Attribute::seed), s.import(s.work.frame));
  const Number whole = floor(frame);
  return {cell_at(whole), cell_at(wrap_whole(whole + 1, s.number(book.frame_count()))),
          book.smooth ? frame - whole : 0};
}

}  // namespace sparkfield::shading
