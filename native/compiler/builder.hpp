// What the systems share while they record one kind. Each system is a function over symbolic numbers,
// which adds its outputs to the kind's entries.
#pragma once

#include "base/function_ref.hpp"
#include "compiler/outline.hpp"
#include "format/context.hpp"
#include "program/placement.hpp"

namespace sparkfield {

using program::Placement;
using program::Turn;

// Stores a vector in three planes, from `first` on.
void store3(EntryPoint& entry, Slot first, const Number3& vector);

class Builder {
 public:
  // A particle's values as they are stored: in the world, and in radians.
  struct Particle {
    Number age, life, rotation, spin, index, count;
    Number3 position, velocity;
    Bits key = 0U;
    List<Term> variables;
    Number3 normal{0, 1, 0};  // In its play's space if it is local.
    Bits tint = 0U;
  };
  // Gives the value in a plane, of the particle or of an emitter.
  using Reader = FunctionRef<Number(Slot, program::Rate, program::Type)>;
  static constexpr auto own_planes = &program::load;

  // The kind's graph is the current one while this lives.
  Builder(KindDraft& kind, std::span<const KindDraft> kinds, EffectScope& scope);

  // These take one of the kind's sources.
  const Emission& emission_of(const Source& source) const { return type.emit[&source - kind.sources.data()]; }
  const KindDraft& target_of(const Source& source) const { return kinds_[source.target]; }

  // Adds planes to the kind. Those that no program reads in the end are not stored.
  Slot add_extra(std::size_t planes = 1);
  // Has a value from the time of birth last. One that is the same for all needs no plane.
  Number keep(Number at_birth);

  // Has a number that `keep` gave lose so much when the origin is moved.
  void shift(Number kept, Number by);

  // To a type of an included effect, these give that effect's placement and time.
  Number play_field(std::size_t field);
  Number play_time(std::size_t field = field::time);
  Number3 play_vector(std::size_t first_field);
  Turn play_turn(std::size_t placement);
  Placement placement(std::size_t first_field = 0);
  // These are of the play itself, whatever the type.
  Number table_field(std::size_t field);
  Turn table_turn(std::size_t placement);
  Placement table_placement(std::size_t first_field);
  // One of `emitted`.
  Number emit_option(std::size_t option, program::Type type = program::Type::number) const;
  Number input(Slot slot, program::Type type = program::Type::number) const {
    return program::input(slot, type);
  }
  Truth world_has_colliders() const { return Truth(Number::of(kind.graph.has_colliders)); }
  Number3 input3(Slot first) const { return {input(first), input(first + 1), input(first + 2)}; }

  // Whether it keeps the turn and the scale that its play had at its birth. One on a spring stays tied to its
  // play.
  bool is_left_behind() const { return !kind.is_local && !type.springs_to_birthplace(); }
  // The first field of the placement that the kind is drawn with.
  std::size_t drawn_field() const { return kind.is_local ? field::shown : field::origin; }
  // What multiplies the particle's own lengths, under the placement that starts at a field. While no play has
  // changed its scale that is the play's, so that plays which agree share their work.
  Number own_scale(std::size_t placement = field::origin);
  Number density(const Source& source);
  // Moves a particle as its play moves from one placement to another.
  void carry(Particle& particle, std::size_t from_field, std::size_t to_field);

  Particle read_particle(Reader read = own_planes);
  // `earlier` is how long before the end of the step the particle is as given.
  Context context(const Particle& particle, Number dt, Number earlier = {});
  // Runs `birth` or `step`, and takes the changes back into the particle.
  void assign(const char* field, std::span<const std::string> lines, Context& context, Particle& particle);
  // Whether a line of `birth` or `step` sets a built-in name.
  static bool sets(const ParticleType& type, std::span<const std::string> lines, std::string_view name);
  void store_variables(EntryPoint& entry, const Particle& particle);

  KindDraft& kind;
  const ParticleType& type;
  EffectScope& scope;
  Slot index_plane, count_plane, home_planes;
  Slot legacy_planes;
  Slot age_remainder_plane;  // Of an endless kind: what the rounding of its age has lost.
  Slot wraps_plane =
      0;  // Of a kind that wraps: bits that change with each wrap, and change back with the opposite one.
  Number step_dt;   // The length of a step, on the clock of the particle's play.
  Slot drawn_from;  // Three planes: where it would have been a step ago, had its play stood still.
  // Outputs that only some steps need. See Kind::Stepping.
  EntryPoint prediction, hits;
  // Known once the birth is recorded.
  struct VariablePlanes {
    Slot first;
    Term::Type type;
  };
  List<VariablePlanes> variables;
  std::size_t extra_count = 0;

 private:
  Number part_field(std::size_t field);

  std::span<const KindDraft> kinds_;
  program::Recording recording_;
  std::optional<Number> birth_scale_;
  std::array<std::optional<Placement>, 3> placements_;  // Each once it is recorded.
};

}  // namespace sparkfield
