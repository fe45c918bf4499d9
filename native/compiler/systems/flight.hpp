// A particle goes as far as the first collider in its way, whatever their order, and slides along it for
// the rest of the step. The slide is swept in turn, so no part of its path goes untested. All of this
// happens in the colliders' own space.
#pragma once

#include "compiler/systems/solids.hpp"

namespace sparkfield {

// What a solid does to a particle that hits it.
struct Response {
  Number bounce, friction;
  Truth kills;
  Number contact{};  // See work::hit_contact.

  static Response of(const Collider& collider, Context& context) {
    return {context.number(collider.bounce), context.number(collider.friction), Truth(collider.kill)};
  }
};

Response select(Truth condition, const Response& yes, const Response& no);

struct Obstacle {
  Solid was, now;  // At the start and the end of the step.
  Response response;
  Truth counts;
};

// What a surface leaves open, of places or of velocities: those with dot(x, normal) >= level.
struct Limit {
  Number3 normal;
  Number level;

  // Brings `x` back along `way`, unless that runs too nearly beside the surface to get there.
  Number3 restore(const Number3& x, const Number3& way) const;
};

// The hit of a step that listeners hear of: one that kills, or else the first.
struct Strike {
  Number elapsed{};
  Number3 place{}, velocity{}, normal{};
  Truth kills{};
  Number contact{};
};

Strike select(Truth condition, const Strike& yes, const Strike& no);

// What is left of the step.
struct Flight {
  Number3 from, to, velocity;
  Number3 acceleration;  // Less what the surfaces met so far bear.
  Number elapsed;        // The share of the step that has passed at `from`.
  // Of those surfaces.
  List<Limit> places{}, velocities{};
  Number3 least_shift{};  // In a whole step.
  Truth collided{}, dead{};
  Strike strike{};
};

class Collisions {
 public:
  List<Obstacle> obstacles;
  Number3 acceleration;
  Number3 play_velocity;
  Number step_dt;
  Number pace = 1;     // Of the colliders' own motion. See input::pace.
  Number time_dead;    // How long before the end of the step the particle's life ends.
  Number play_extent;  // Of the play's origin, whose rounding a position shares.

  // Gives whether a collider is near, and for that case the flight's end.
  std::pair<Truth, Flight> resolve(const Flight& flight) const;

 private:
  Flight respond(const Flight& flight, const Meeting& contact, const Response& hit, bool may_slide) const;
};

}  // namespace sparkfield
