#include "compiler/systems/pixel.hpp"

namespace sparkfield {

Context at_middle(Context particle) {
  Term middle = Number3{0.5F, 0.5F, 0};
  middle.type = Term::Type::pair;
  particle[Context::uv] = particle[Context::screen_uv] = middle;
  particle[Context::normal] = particle[Context::to_camera] = Number3{0, 0, 1};
  particle[Context::pixel_position] = particle[Context::position];
  for (std::size_t name = Context::uv; name <= Context::screen_uv; ++name)
    particle.names[name].absence = nullptr;
  return particle;
}

Context at_any_pixel(Context particle) {
  Context pixel = at_middle(std::move(particle));
  for (std::size_t name = Context::uv; name <= Context::screen_uv; ++name) {
    Term& value = pixel.names[name].value;
    for (std::size_t part = 0; part < value.size(); ++part)
      value.parts[part] =
          program::load(static_cast<program::Slot>(4 * name + part), program::rate::per_pixel);
  }
  return pixel;
}

std::pair<Context::BuiltIn, std::size_t> pixel_name_in(program::Slot slot) {
  return {static_cast<Context::BuiltIn>(slot / 4), slot % 4};
}

}  // namespace sparkfield
