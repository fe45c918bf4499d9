// Forces that depend on position first kick the velocity; then gravity, wind and drag are solved
// exactly over the step. Kick-then-drift keeps orbits from gaining energy.
#include "math/decay.hpp"
#include "systems/force.hpp"
#include "systems/systems.hpp"

namespace sparkfield {
namespace {

void drift_each(Tile& tile, const LinearTerms& terms) {
  const Lanes3 acceleration{{terms.acceleration(0), terms.acceleration(1), terms.acceleration(2)}};
  const Lanes drag = terms.drag();
  const Vec3x4 flushes{flush, flush, flush};
  each_vector(tile.count, [&](std::size_t i) {
    const Float4 dt = tile.dt.at(i);
    const Decay d = decay(drag.at(i) * dt);
    const Float4 reach = d.first * dt;
    const Vec3x4 a = acceleration.at(i);
    const Vec3x4 v = tile.velocity.at(i);
    tile.position.set(i, tile.position.at(i) + (v * reach + a * (d.second * (dt * dt))));
    tile.velocity.set(i, v * d.kept + (a * reach + flushes) - flushes);
  });
}

void apply_forces(Stage stage, Tile& tile, LinearTerms& terms) {
  for (const Force& force : tile.kind.type->forces) {
    const Scratch scratch;
    std::visit(
        [&](const auto& f) {
          if ((f.stages & stage) != 0) act(f, tile, terms);
        },
        force);
  }
}

void sum_linear_forces(Tile& tile, LinearTerms& terms, Coasting& coasting) {
  if (const LinearSums* known = coasting.sums(*tile.plays, tile.step)) {
    terms.sums = *known;
    return;
  }
  if (tile.rows.has(component::acceleration)) {
    terms.accelerate(tile.read3(component::acceleration), tile.of_play(field::scale));
  }
  apply_forces(linear, tile, terms);
  if (!terms.varies()) coasting.remember(terms.sums, *tile.plays, tile.step);
}

void kick_in_frame(Tile& tile, LinearTerms& terms, const Frame& frame, const Planes3& local_position) {
  const Planes3 position = std::exchange(tile.position, local_position);
  frame.vectors_to_local(tile.count, tile.velocity);
  apply_forces(kick, tile, terms);
  hold_speed(tile);
  frame.vectors_to_world(tile.count, tile.velocity);
  tile.position = position;
}

void constrain_in_frame(Tile& tile, LinearTerms& terms, const Frame& frame, const Planes3& start) {
  const std::vector<Collider>& colliders = tile.kind.type->colliders;
  frame.vectors_to_local(tile.count, tile.velocity);
  apply_forces(constrain, tile, terms);
  if (!colliders.empty()) {
    frame.points_to_local(tile.count, tile.position);
    for (const Collider& collider : colliders) collide(collider, tile, start);
    frame.points_to_world(tile.count, tile.position);
  }
  frame.vectors_to_world(tile.count, tile.velocity);
}

void drift(Tile& tile, const LinearTerms& terms) {
  if (tile.dt.varies() || terms.varies()) return drift_each(tile, terms);
  Drift::over(tile.dt.number, terms.sums).apply(tile.count, tile.position, tile.velocity);
}

}  // namespace

void hold_speed(Tile& tile) {
  constexpr float top = 1e12F;
  for (float* plane : tile.velocity) {
    each_vector(tile.count, [&](std::size_t i) { store(plane + i, clamp(load(plane + i), -top, top)); });
  }
}

void move_particles(Tile& tile, Coasting& coasting) {
  if (!tile.velocity) return;
  const Scratch scratch;
  LinearTerms terms(tile.count);
  sum_linear_forces(tile, terms, coasting);

  const std::uint8_t stages = tile.kind.stages;
  if ((stages & (kick | constrain)) == 0) return drift(tile, terms);

  const Frame frame = tile.frame();
  Planes3 start = tile.position;
  if (!frame.keeps_points() || (stages & constrain) != 0) {
    start = Planes3::take();
    fill(start, tile.count, tile.position.lanes());
    frame.points_to_local(tile.count, start);
  }
  if ((stages & kick) != 0) kick_in_frame(tile, terms, frame, start);
  drift(tile, terms);
  if ((stages & constrain) != 0) constrain_in_frame(tile, terms, frame, start);
}

}  // namespace sparkfield
