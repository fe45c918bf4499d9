// Gathers the obstacles of a step, the effect's own and then the world's, and flies the particle among them.
#include "compiler/systems/flight.hpp"
#include "compiler/systems/systems.hpp"

namespace sparkfield {
namespace {

Collisions collisions_in(const Placement& space, Builder& b, const Stepping& s, const Number3& acceleration) {
  return {{},
          space.vector_to_local(acceleration),
          {},
          b.step_dt,
          1,
          b.kind.has(component::life) ? s.now.age - s.now.life : -1,
          extent_of(space.origin) / space.scale};
}

// Takes a particle from `from`, in the colliders' space, towards where its step would end.
void fly(const Collisions& collisions, const Placement& space, const Number3& from, Stepping& s,
         Strike& first) {
  const auto [is_near, end] =
      collisions.resolve({from, space.point_to_local(s.now.position), space.vector_to_local(s.now.velocity),
                          collisions.acceleration, s.skipped});
  const Strike& strike = end.strike;
  const bool can_kill = std::ranges::any_of(collisions.obstacles,
                                            [](const Obstacle& o) { return !o.response.kills.is_never(); });
  const Truth is_newest =
      (dot(strike.normal, strike.normal) > 0) & ~first.kills & (~s.collided | strike.kills);
  s.normal = rarely(is_near, select(is_newest, space.basis.turn(strike.normal), s.normal), s.normal);
  first = select(first.kills | (s.collided & ~strike.kills), first,
                 {strike.elapsed, space.point_to_world(strike.place), space.vector_to_world(strike.velocity),
                  space.basis.turn(strike.normal), strike.kills, strike.contact});
  s.now.position = rarely(is_near, space.point_to_world(end.to), s.now.position);
  s.now.velocity = rarely(is_near, hold_speed(space.vector_to_world(end.velocity)), s.now.velocity);
  s.collided = s.collided | rarely(is_near, end.collided, Truth());
  if (can_kill) s.dead = s.dead | rarely(is_near, end.dead, Truth());
}

// The world's colliders come as the planes that runtime/contact_finder.hpp has found in the particle's way.
void hit_world(Builder& b, Context& context, Stepping& s, const Number3& start, const Number3& acceleration,
               Strike& first) {
  List<Response> responses;
  Number radius = s.radius;
  for (const bool wants_fallbacks : {false, true}) {
    for (const Collider& collider : b.type.colliders) {
      if (!collider.meets_world() || (collider.type != Collider::Type::world) != wants_fallbacks) continue;
      responses.push_back(Response::of(collider, context));
      b.kind.responses.push_back({collider.layer_mask(), collider.kill});
      radius = max(radius, context.number(collider.particle_radius));
    }
  }
  if (responses.empty()) return;
  radius = radius * b.placement().scale;

  const Slot planes = b.kind.sweep_planes = work::timer(b.kind.sources.size(), work::due);
  const Number3 from = start - s.moved_by_play;
  store3(b.prediction, planes + world_sweep::from, from);
  store3(b.prediction, planes + world_sweep::to, s.now.position);
  b.prediction.add(program::store(planes + world_sweep::radius, radius));
  Collisions collisions = collisions_in({}, b, s, acceleration);
  collisions.pace = b.input(input::pace);
  for (Slot k = 0; k < world_sweep::most_contacts; ++k) {
    const Slot found = planes + world_sweep::contacts + k * contact::planes;
    const auto plane_through = [&](Slot point) {
      return Solid{Collider::Type::plane, program::load3(found + point),
                   program::load3(found + contact::normal)}
          .grown(radius);
    };
    Response response = responses[0];
    for (std::size_t other = 1; other < responses.size(); ++other) {
      response = select(equal(program::load(found + contact::response), static_cast<float>(other)),
                        responses[other], response);
    }
    response.contact = static_cast<float>(k + 1);
    collisions.obstacles.push_back({plane_through(contact::old_point), plane_through(contact::point),
                                    response, b.world_has_colliders()});
  }
  fly(collisions, {}, from, s, first);
  store3(b.kind.step.move, planes + world_sweep::to,
         select(b.world_has_colliders(), s.now.position, program::load3(planes + world_sweep::to)));
}

void hit_own(Builder& b, Context& context, Stepping& s, const Number3& start, const Number3& acceleration,
             Strike& first) {
  const Placement play = b.placement();
  Collisions collisions = collisions_in(play, b, s, acceleration);
  Context now = context;
  now.param = [&](std::size_t number) { return b.play_field(field::eased_param(number)); };
  // A collider must start on the very bits where the last step left it, or a flat one jumps over particles.
  Builder::Particle a_step_ago = s.was;
  a_step_ago.age = s.was.age - (collisions.step_dt - s.dt);
  Context was = b.context(a_step_ago, s.dt);
  was[Context::time] = b.play_time(field::old_time);
  // A curve or a formula follows the step's clock. A parameter that changes follows the play's.
  const Number pace = b.input(input::pace);
  was.param = [&](std::size_t number) {
    const Number old = b.play_field(field::old_param(number));
    collisions.pace = select(equal(old, now.param(number)), collisions.pace, pace);
    return old;
  };
  const Number3 end = play.point_to_local(s.now.position);
  for (const Collider& collider : b.type.colliders) {
    if (collider.type == Collider::Type::world) continue;
    collisions.obstacles.push_back({Solid::of(collider, was, end, collisions.play_extent).grown(s.radius),
                                    Solid::of(collider, now, end, collisions.play_extent).grown(s.radius),
                                    Response::of(collider, context),
                                    collider.fallback ? ~b.world_has_colliders() : Truth(true)});
  }
  if (collisions.obstacles.empty()) return;

  // A play that moves takes its colliders through the particles that it leaves behind. A teleport does not.
  Placement old_play = b.kind.is_local ? play : b.placement(field::old_placement);
  if (!b.kind.is_local) old_play.origin = old_play.origin + b.play_vector(field::jump);
  const Number3 lagging = old_play.point_to_local(start) - play.point_to_local(start);
  collisions.play_velocity = lagging * (pace / collisions.step_dt);
  fly(collisions, play, play.point_to_local(start) + lagging * (1 - s.skipped), s, first);
}

}  // namespace

void record_collisions(Builder& b, Context& context, Stepping& s, const Number3& start,
                       const Number3& acceleration) {
  Strike first;
  s.normal = b.kind.is_local ? b.placement().basis.turn(s.now.normal) : s.now.normal;
  hit_own(b, context, s, start, acceleration, first);
  hit_world(b, context, s, start, acceleration, first);
  if (b.scope.facts.reads_normal) {
    s.now.normal = b.kind.is_local ? unit_or_up(b.placement().basis.turn_back(s.normal)) : s.normal;
    store3(b.kind.step.move, b.legacy_planes + legacy::normal, s.now.normal);
  }
  b.hits.add(program::store(work::hit_contact, first.contact));
  b.hits.add(program::flag(work::collided, s.collided));
  b.hits.add(program::store(work::hit_early, (1 - first.elapsed) * b.step_dt));
  b.hits.add(program::store(work::hit_kills, select(first.kills, Number(1), 0)));
  store3(b.hits, work::hit_place, first.place);
  store3(b.hits, work::hit_velocity, first.velocity);
  store3(b.hits, work::hit_normal, first.normal);
}

}  // namespace sparkfield
