// A particle type made ready to run: which components it has, and its programs.
#pragma once

#include "effect/check.hpp"
#include "effect/curves.hpp"
#include "systems/job.hpp"

namespace sparkfield {

struct Kind;

// A particle dies once its age times this passes its life. Sixty steps of 1/60 sum to a hair under 1, which
// must still end a life of one second.
inline constexpr float life_margin = 1.00001F;

// In seconds, for a play that is out of view.
inline constexpr float longest_between_measures = 0.125F;

// One emission of one kind.
struct Source {
  const Emission* emission = nullptr;
  const Kind* target = nullptr;
  std::uint16_t queue = 0;      // Its number among all the sources of the effect.
  std::uint32_t salt = 0;       // Names its children's keys.
  bool continues_loop = false;  // Whether its children count on from the emitter's generation.
  List<std::uint32_t> point_colors;
  List<Slot> heritage;  // The emitter's planes that `launch` reads, by their place in bank::heritage.
  List<std::uint8_t> inherited;  // The places that are in use.

  Job size;    // On emitters: a burst's size and chance.
  Job launch;  // On the newborn: their place, velocity and inherited colour.

  // Sets the generation of an emitter's children. False if that is deeper than their type allows.
  bool descend(std::uint32_t emitter, std::uint32_t& children) const;
};

// What a renderer works out from the phase of life, and the same as samples.
struct Shading {
  ShaderCurves shader;
  Curves samples;
};

// How the links of a kind are drawn.
struct Lines {
  Look look;
  std::unique_ptr<Shading> shading;
};

struct Kind {
  const ParticleType* type = nullptr;
  const TypeFacts* facts = nullptr;
  std::uint16_t index = 0;
  ComponentSet components;
  Order order = Order::any;
  bool is_root = false;
  bool is_carried = false;  // By its play.
  bool is_endless = false;
  bool ends_with_emissions = false;
  bool inherits_color = false;
  bool morphs = false;
  const Shape* kept_by = nullptr;  // That of the population that it is, if it is one.
  List<Source> sources;
  List<Component> custom;           // For each of the type's attachments.
  List<Slot> extras;                // Where each plane of bank::extra is stored.
  List<std::uint16_t> play_fields;  // Those that its programs read.

  Script script;
  Job start;       // On the newborn, after `launch`: all that is worked out once.
  Job settle;      // Then, after the user's birth systems: what follows from the birthplace.
  Job first_step;  // Then the part of the step that they have lived.
  Job step;
  // For a kind that collides, in a step and then in a first step: the path that it would take but for the
  // world's colliders, and the step with what a listener needs of its hits.
  std::array<Job, 2> foresee, heard;
  Slot level_planes = 0;  // 0 unless it hits the world's colliders.
  Job extent;
  // For a kind that can coast: the Drift of one step, a step but for that, and the applying of one.
  bool can_coast = false;
  Job drift, coast, catch_up;
  Job refit;  // For a population that fills the view, when that is resized.
  // For a kind that morphs: the start of a morph, and each step of it.
  Job aim, fade;
  Slot home_planes = 0;
  Job pack, pack_scaled, link;
  // These fill the columns of systems/reading.hpp: as the last step left a particle, and as it is drawn.
  struct Reader {
    Job plain, look;
  } read, read_drawn;

  Widths widths{};  // Of what it packs while no play is scaled.
  bool packs(Attribute attribute) const { return widths[static_cast<std::size_t>(attribute)] != 0; }
  std::uint32_t shading_id = 0;  // The next number is that of its lines.
  std::unique_ptr<Shading> shading, trail_shading;
  std::optional<Lines> lines;

  bool has(Component c) const { return components.contains(c); }
};

inline bool Source::descend(std::uint32_t emitter, std::uint32_t& children) const {
  const std::uint32_t deepest = target->type->generations;
  children = (continues_loop ? emitter : 0) + (deepest != 0 ? 1 : 0);
  return deepest == 0 || children <= deepest;
}

}  // namespace sparkfield
