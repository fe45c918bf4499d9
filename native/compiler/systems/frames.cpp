#include "compiler/systems/frames.hpp"

namespace sparkfield {
namespace {

// Each pick takes other bits of the seed.
Number option_of(Number chance, Number options) { return floor((chance - floor(chance)) * options); }

}  // namespace

Number sprite_options(const Look& look, Context& context) {
  return look.picks_used.is(0) ? static_cast<float>(look.picks.size()) : context.number(look.picks_used);
}

Number picked_sprite(Number options, Number seed) { return option_of(seed * 256, options); }

Number picked_mesh(const Look& look, Number seed) {
  return option_of(seed * 32768, static_cast<float>(look.mesh_count()));
}

Number flipbook_frame(const Flipbook& book, Number progress, Number age, Number seed, Number chosen) {
  if (book.frame_count() == 1) return {};
  const Number frames = program::uniform(book.frame_count(), &book.frames);
  Number page = book.frame     ? chosen
                : book.fps < 0 ? min(progress * frames, frames - 1)
                               : age * program::uniform(book.fps, &book.fps);
  if (book.random_start) page = page + floor(seed * frames);
  // The half keeps a GPU's division from falling short of a whole number.
  return page - floor((floor(page) + 0.5F) / frames) * frames;
}

}  // namespace sparkfield
