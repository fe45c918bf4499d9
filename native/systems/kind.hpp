// A particle type made ready to run: which components it has, and what the systems need to know.
#pragma once

#include "effect/appearance.hpp"
#include "effect/effect.hpp"
#include "systems/components.hpp"

namespace sparkfield {

struct Kind;

// One emission of one kind.
struct Source {
  const Emission* emission = nullptr;
  const Kind* target = nullptr;
  std::uint16_t queue = 0;      // Its number among all the sources of the effect.
  bool continues_loop = false;  // Whether its children count on from the emitter's generation.
  std::vector<std::uint32_t> point_colors;

  // Sets the generation of an emitter's children. False if that is deeper than their type allows.
  bool descend(std::uint32_t emitter, std::uint32_t& children) const;
};

struct Kind {
  const ParticleType* type = nullptr;
  std::uint16_t index = 0;
  ComponentSet components;
  Order order = Order::any;
  std::uint8_t stages = 0;  // Those of its forces and colliders.
  bool is_root = false;
  bool is_carried = false;  // By its play.
  bool is_endless = false;
  bool ends_with_emissions = false;
  std::vector<Source> sources;
  std::vector<Component> custom;  // For each of the type's attachments.
  Appearance appearance;
};

inline bool Source::descend(std::uint32_t emitter, std::uint32_t& children) const {
  const std::uint32_t deepest = target->type->generations;
  children = (continues_loop ? emitter : 0) + (deepest != 0 ? 1 : 0);
  return deepest == 0 || children <= deepest;
}

// Whether a gravity is drawn once for each particle, into its `acceleration`.
inline bool is_drawn_at_birth(const Gravity& gravity) {
  const Vector& a = gravity.acceleration;
  return (a[0].bound.depends | a[1].bound.depends | a[2].bound.depends) == on_chance;
}

}  // namespace sparkfield
