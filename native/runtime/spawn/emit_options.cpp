#include "runtime/spawn/emit_options.hpp"

namespace sparkfield {

bool EmitOptions::suit(const CompiledEffect& effect) const {
  const auto is_known = [&](const Variable& variable) {
    return variable.place < effect.emit_variables.size() && is_within(variable.value, limits::births);
  };
  return (effect.takes_emit_options || !(turn || velocity || color)) &&
         std::ranges::all_of(variables, is_known) &&
         is_within(position.value_or(Vec3{}), limits::magnitude) &&
         is_within(velocity.value_or(Vec3{}), limits::magnitude) &&
         is_within(turn.value_or(no_turn), limits::magnitude);
}

EmitOptions EmitOptions::in_world(const ParentMatrix& parent) const {
  const auto held = [](const Double3& v) {
    return is_within(std::array{static_cast<float>(length_of(v))}, limits::births)
               ? std::optional(
                     Vec3{static_cast<float>(v[0]), static_cast<float>(v[1]), static_cast<float>(v[2])})
               : std::nullopt;
  };
  EmitOptions placed = *this;
  if (position)
    placed.position = held(transform_point(parent, {(*position)[0], (*position)[1], (*position)[2]}));
  if (velocity)
    placed.velocity = held(transform_vector(parent, {(*velocity)[0], (*velocity)[1], (*velocity)[2]}));
  if (!turn) return placed;
  const std::array<Double3, 3> axes = axes_of(*turn);
  const std::optional<Double4> found =
      turn_of_axes(transform_vector(parent, axes[0]), transform_vector(parent, axes[1]));
  for (std::size_t k = 0; k < 4 && found; ++k) (*placed.turn)[k] = static_cast<float>((*found)[k]);
  return placed;
}

void EmitOptions::write(float* inputs, Float4 play_turn) const {
  if (turn) {
    inputs[emitted::has_turn] = 1;
    store(inputs + emitted::turn, combined(inverse_of(play_turn), direction_of(load(turn->data()))));
  }
  if (velocity) {
    inputs[emitted::has_velocity] = 1;
    std::ranges::copy(*velocity, inputs + emitted::velocity);
  }
  // 0 stands for no colour, and this is as clear.
  if (color) inputs[emitted::tint] = std::bit_cast<float>(std::max(1U, *color));
  for (const auto& [place, value] : variables) {
    float* const first = inputs + emitted::variables + place * emitted::variable_size;
    *first = 1;
    std::ranges::copy(value, first + 1);
  }
}

}  // namespace sparkfield
