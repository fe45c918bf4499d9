// What the systems share while they record one kind. Each system is a function over symbolic numbers,
// which adds its outputs to the kind's jobs.
#pragma once

#include "effect/subject.hpp"
#include "math/function_ref.hpp"
#include "program/placement.hpp"
#include "systems/kind.hpp"

namespace sparkfield {

using program::Placement;

// Stores a vector in three planes, from `first` on.
void store3(Job& job, Slot first, const Number3& vector);

class Recorder {
 public:
  // A particle's values as they are stored: in the world, and in radians.
  struct Particle {
    Number age, life, rotation, spin, index, count;
    Number3 position, velocity;
    Bits key = 0U;
    List<Term> variables;
  };
  // Gives the value in a plane, of the particle or of an emitter.
  using Reader = FunctionRef<Number(Slot, program::Rate, program::Type)>;
  static constexpr auto own_planes = &program::load;

  // The kind's graph is the current one while this lives.
  Recorder(Kind& kind, EffectScope& scope);

  // Adds planes to the kind. Those that no program reads in the end are not stored.
  Slot add_extra(std::size_t planes = 1);
  // Has a value from the time of birth last. One that is the same for all needs no plane.
  Number keep(Number at_birth);

  Number play_field(std::size_t field);
  Number3 play_vector(std::size_t first_field);
  Placement placement(std::size_t first_field = 0);
  Number input(Slot slot, program::Type type = program::Type::number) const {
    return program::input(slot, type);
  }
  Number3 input3(Slot first) const { return {input(first), input(first + 1), input(first + 2)}; }

  // The placement that the kind is drawn with.
  Placement drawn_placement() { return placement(kind.is_carried ? field::shown : field::origin); }
  Number density(const Kind& born) const;
  // Moves a particle as its play moves from one placement to another.
  void carry(Particle& particle, std::size_t from_field, std::size_t to_field);

  Particle read_particle(Reader read = own_planes);
  // `earlier` is how long before the end of the step the particle is as given.
  Subject subject(const Particle& particle, Number dt, Number earlier = {});
  // Runs `birth` or `step`, and takes the changes back into the particle.
  void assign(const char* field, std::span<const std::string> lines, Subject& subject, Particle& particle);
  // Whether a line of `birth` or `step` sets a built-in name.
  static bool sets(const ParticleType& type, std::span<const std::string> lines, std::string_view name);
  void store_variables(Job& job, const Particle& particle);

  Kind& kind;
  const ParticleType& type;
  EffectScope& scope;
  Slot index_plane, count_plane, home_planes;
  Number step_dt;   // The length of a step, on the clock of the particle's play.
  Slot drawn_from;  // Three planes: where it would have been a step ago, had its play stood still.
  // Outputs that only some steps need. See Kind::foresee and Kind::heard.
  Job foresight, hits;
  // Known once the birth is recorded.
  struct VariablePlanes {
    Slot first;
    Term::Type type;
  };
  List<VariablePlanes> variables;
  std::size_t extra_count = 0;

 private:
  program::Recording recording_;
  std::array<std::optional<Placement>, 3> placements_;  // Each once it is recorded.
};

}  // namespace sparkfield
