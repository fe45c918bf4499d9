#pragma once

#include <optional>
#include <span>

#include "compiled/compiled_effect.hpp"
#include "math/vectors.hpp"
#include "spatial/affine.hpp"

namespace sparkfield {

// All but the position need an effect that `takes_emit_options`. They are in the space of the play's parent
// if it has one, and else in the world.
struct EmitOptions {
  struct Variable {
    std::size_t place;  // Among the effect's `emit_variables`.
    std::array<float, 4> value;
  };

  std::optional<Vec3> position{};
  std::optional<Quaternion> turn{};
  std::optional<Vec3> velocity{};
  std::optional<std::uint32_t> color{};  // RGBA bytes.
  std::span<const Variable> variables{};

  bool suit(const CompiledEffect& effect) const;
  EmitOptions in_world(const ParentMatrix& parent) const;
  // Into the effect's inputs from `first_emit_input` on, for a play with this turn.
  void write(float* inputs, Float4 play_turn) const;
};

}  // namespace sparkfield
