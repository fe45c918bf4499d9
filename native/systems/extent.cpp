// How much room a particle takes, for the bounds of its play.
#include "systems/systems.hpp"

namespace sparkfield {

void record_extent(Recorder& r, const LookPlan& plan) {
  const Look& look = *r.type.look;
  const Recorder::Particle p = r.kind.can_coast ? drifted(r, r.read_particle()) : r.read_particle();
  Subject subject = r.subject(p, r.step_dt);
  const Number size = plan.whole(r, subject).size * r.play_field(field::scale);

  // Twice what it could cover at its present speed leaves room for forces.
  const float seconds = 2 * longest_between_measures + look.stretch + (look.trail ? look.trail->duration : 0);
  Number reach = size * 2 * std::max(1.0F, look.aspect) + length(p.velocity) * seconds;
  // Its velocity does not tell where it goes, or where its trail lies.
  const bool is_wayward =
      Recorder::sets(r.type, r.type.step, "position") || (look.trail && r.kind.is_carried);
  if (is_wayward) reach = never;

  store3(r.kind.extent, work::travel, p.position);
  r.kind.extent.add(program::store(work::radius, size * 0.5F));
  r.kind.extent.add(program::store(work::reach, reach));
}

}  // namespace sparkfield
