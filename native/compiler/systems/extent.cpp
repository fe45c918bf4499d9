// How much room a particle takes, for the bounds of its play.
#include "compiler/systems/systems.hpp"

namespace sparkfield {
namespace {

// How many sizes from its position a particle may be drawn, at any turn, with room to grow.
Number spread_of(const Look& look, const LookPlan& plan, Context& context) {
  float radius = 1;
  for (std::size_t option = 0; option < look.mesh_count(); ++option) {
    const Mesh& mesh = look.mesh_at(option);
    radius = std::max({radius, mesh.top, mesh.bottom});
    for (const float coordinate : mesh.positions) radius = std::max(radius, 2 * std::abs(coordinate));
  }
  const Number side = max(max(1, context.number(look.height)) * max(1, context.number(look.aspect)),
                          max(context.number(look.width), context.number(look.depth)));
  const Number spread = 2 * side * (look.pivot ? radius + length(context.vector(*look.pivot)) : radius);
  return plan.along_strip ? max(spread, std::ranges::max(plan.along_strip->samples.size)) : spread;
}

}  // namespace

void record_extent(Builder& b, const LookPlan& plan) {
  const Look& look = *b.type.look;
  const Builder::Particle p = b.kind.can_coast ? drifted(b, b.read_particle()) : b.read_particle();
  Context context = b.context(p, b.step_dt);
  const Number size = plan.whole(b, context).size * b.own_scale();

  // Twice what it could cover at its present speed leaves room for forces.
  const Number seconds =
      context.number(look.stretch) + (2 * longest_between_measures + (look.trail ? look.trail->duration : 0));
  Number reach = size * spread_of(look, plan, context) + length(p.velocity) * seconds;
  // Its velocity does not tell where it goes, or where its trail lies.
  const bool is_wayward = Builder::sets(b.type, b.type.step, "position") || (look.trail && b.kind.is_local);
  // Links may cross the view from outside it.
  if (is_wayward || look.links) reach = never;

  store3(b.kind.extent, work::travel, p.position);
  b.kind.extent.add(program::store(work::radius, size * 0.5F));
  b.kind.extent.add(program::store(work::reach, reach));
}

}  // namespace sparkfield
