// What follows from an effect's description before any program is recorded.
#pragma once

#include "compiled/compiled_effect.hpp"
#include "compiler/neighbor_draft.hpp"
#include "format/check.hpp"

namespace sparkfield {

// A kind, with what only the compiler needs to know of it.
struct KindDraft : Kind {
  const ParticleType* description = nullptr;
  const TypeFacts* facts = nullptr;
  const Shape* kept_by = nullptr;  // That of the population that it is, if it is one.
  bool dies_early = false;         // Something other than its age can end it.
  bool opens_part = false;         // An included effect starts with it.
  bool ends_with_emissions = false;
  bool inherits_color = false;
  bool inherits_size = false;
  NeighborDraft neighbors;
  List<Component> custom;           // For each of the type's components.
  List<std::uint16_t> play_fields;  // Those that its programs read.

  bool starts_effect() const { return is_root || opens_part; }
  bool hands_emit_velocity_to(const KindDraft& target) const { return starts_effect() && !target.opens_part; }
};

// Gives the kinds, linked by their sources, and tells `compiled` of both.
List<KindDraft> outline_kinds(const Effect& effect, const EffectFacts& facts, CompiledEffect& compiled);

}  // namespace sparkfield
