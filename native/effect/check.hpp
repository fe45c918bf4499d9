#pragma once

#include "effect/effect.hpp"
#include "effect/error.hpp"

namespace sparkfield {

// What checking finds out about one particle type.
struct TypeFacts {
  std::vector<std::uint16_t> targets;  // The type that each of its emissions emits.
  std::uint16_t loop = 0;              // Types that can emit each other share a number; 0 is none.
  bool draws_after_birth = false;      // Whether a force or collider has a random value.
};

struct EffectFacts {
  std::uint16_t start = 0;
  std::vector<TypeFacts> types;
  std::vector<std::uint16_t> param_fields;  // Each parameter's place in the play table, then the end.
};

// Checks every field and name, and fills in the bindings of the effect's values.
Result<EffectFacts> check(Effect& effect);

}  // namespace sparkfield
