// How much room a particle takes, for the bounds of its play.
#include "systems/systems.hpp"

namespace sparkfield {
namespace {

// How many sizes from its position a particle may be drawn, at any turn, with room to grow.
Number spread_of(const Kind& kind, Subject& subject) {
  const Look& look = *kind.type->look;
  float radius = 1;
  if (look.mesh) {
    radius = std::max({radius, look.mesh->top, look.mesh->bottom});
    for (const float coordinate : look.mesh->positions) radius = std::max(radius, 2 * std::abs(coordinate));
  }
  const Number side = max(max(1, subject.number(look.height)) * max(1, subject.number(look.aspect)),
                          max(subject.number(look.width), subject.number(look.depth)));
  const Number spread = 2 * side * (look.pivot ? radius + length(subject.vector(*look.pivot)) : radius);
  return kind.trail_shading ? max(spread, std::ranges::max(kind.trail_shading->samples.size)) : spread;
}

}  // namespace

void record_extent(Recorder& r, const LookPlan& plan) {
  const Look& look = *r.type.look;
  const Recorder::Particle p = r.kind.can_coast ? drifted(r, r.read_particle()) : r.read_particle();
  Subject subject = r.subject(p, r.step_dt);
  const Number size = plan.whole(r, subject).size * r.play_field(field::scale);

  // Twice what it could cover at its present speed leaves room for forces.
  const Number seconds =
      subject.number(look.stretch) + (2 * longest_between_measures + (look.trail ? look.trail->duration : 0));
  Number reach = size * spread_of(r.kind, subject) + length(p.velocity) * seconds;
  // Its velocity does not tell where it goes, or where its trail lies.
  const bool is_wayward =
      Recorder::sets(r.type, r.type.step, "position") || (look.trail && r.kind.is_carried);
  // Links may cross the view from outside it.
  if (is_wayward || look.links) reach = never;

  store3(r.kind.extent, work::travel, p.position);
  r.kind.extent.add(program::store(work::radius, size * 0.5F));
  r.kind.extent.add(program::store(work::reach, reach));
}

}  // namespace sparkfield
