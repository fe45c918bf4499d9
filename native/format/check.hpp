#pragma once

#include "base/result.hpp"
#include "effect/effect.hpp"

namespace sparkfield {

// What checking finds out about one particle type.
struct TypeFacts {
  List<std::uint16_t> targets;            // The type that each of its emissions emits.
  std::uint16_t loop = 0;                 // Types that can emit each other share a number; 0 is none.
  std::string path{};                     // As a file names the type.
  List<std::uint16_t> neighbors{};        // All the types that it looks at,
  List<std::uint16_t> usual_neighbors{};  // and those of its `neighbors`, or else itself.
  bool has_neighbors = false;             // It looks, or is looked at.
};

struct EffectFacts {
  std::uint16_t start = 0;
  bool reads_normal = false;        // Some type does, so all hand it on.
  bool takes_emit_options = false;  // Its start type waits for `emit`.
  List<TypeFacts> types;
  List<std::uint16_t> param_starts;  // Where each one's numbers begin among them all, then the end.
  List<std::uint16_t> list_starts;   // Likewise for those that are lists, whose numbers are kept apart.
};

// Checks every field and name, and fills in the bindings of the effect's values.
Result<EffectFacts> check(Effect& effect);

}  // namespace sparkfield
