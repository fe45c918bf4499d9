// A particle goes as far as the first collider in its way, whatever their order, and slides along it for
// the rest of the step. The slide is swept in turn, so no part of its path goes untested. All of this
// happens in the play's own space, which the colliders move with.
#include "compiler/systems/solids.hpp"
#include "compiler/systems/systems.hpp"

namespace sparkfield {
namespace {

// Three slides settle a corner. After them, a particle keeps its place among the surfaces.
constexpr std::size_t most_slides = 3;
// A bounce must end somewhere. It does once what presses the particle to the surface would undo it within
// this many steps. That pressure counts up to `most_pressure`, so that heavy gravity keeps its bounces;
// but in a crease it all counts, or a particle would rattle from side to side for ever.
constexpr float resting_steps = 3;
constexpr float most_pressure = 10;

// What a solid does to a particle that hits it.
struct Response {
  Number bounce, friction;
  Truth kills;
  Number contact{};  // See work::hit_contact.

  static Response of(const Collider& collider, Context& context) {
    return {context.number(collider.bounce), context.number(collider.friction), Truth(collider.kill)};
  }
};

Response select(Truth condition, const Response& yes, const Response& no) {
  return {select(condition, yes.bounce, no.bounce), select(condition, yes.friction, no.friction),
          select(condition, yes.kills, no.kills), select(condition, yes.contact, no.contact)};
}

struct Obstacle {
  Solid was, now;  // At the start and the end of the step.
  Response response;
  Truth counts;
};

struct Hit {
  Meeting contact;
  Response response;
};

// What a surface leaves open, of places or of velocities: those with dot(x, normal) >= level.
struct Limit {
  Number3 normal;
  Number level;

  // Brings `x` back along `way`, unless that runs too nearly beside the surface to get there.
  Number3 restore(const Number3& x, const Number3& way) const {
    const Number gain = dot(way, normal);
    return x + way * select(abs(gain) > 1e-4F, max(0, level - dot(x, normal)) / gain, 0);
  }
};

// Moves `x` across `normal` until it is within one or two limits: into a crease, or into a corner.
Number3 wedged(Number3 x, const Number3& normal, std::span<const Limit> limits) {
  for (const Limit& limit : limits) x = limit.restore(x, limit.normal - normal * dot(limit.normal, normal));
  return limits.size() == 2 ? limits[0].restore(x, cross(normal, limits[1].normal)) : x;
}

// The hit of a step that listeners hear of: one that kills, or else the first.
struct Strike {
  Number elapsed{};
  Number3 place{}, velocity{}, normal{};
  Truth kills{};
  Number contact{};
};

Strike select(Truth condition, const Strike& yes, const Strike& no) {
  return {select(condition, yes.elapsed, no.elapsed),   select(condition, yes.place, no.place),
          select(condition, yes.velocity, no.velocity), select(condition, yes.normal, no.normal),
          select(condition, yes.kills, no.kills),       select(condition, yes.contact, no.contact)};
}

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

Hit earlier(const Hit& a, const Hit& b) {
  const Meeting& x = a.contact;
  const Meeting& y = b.contact;
  const Truth is_b = y.is_met & (~x.is_met | (y.share < x.share));
  return {{x.is_near | y.is_near, x.is_met | y.is_met, select(is_b, y.share, x.share),
           select(is_b, y.normal, x.normal), select(is_b, y.level, x.level), select(is_b, y.shift, x.shift),
           select(is_b, y.extent, x.extent)},
          select(is_b, b.response, a.response)};
}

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
  std::pair<Truth, Flight> resolve(const Flight& flight) const {
    std::optional<Hit> first;
    for (const Obstacle& o : obstacles) {
      Hit hit{sweep(o.was.toward(o.now, flight.elapsed), o.now, flight.from, flight.to), o.response};
      hit.contact.is_near = hit.contact.is_near & o.counts;
      hit.contact.is_met = hit.contact.is_met & o.counts;
      first = first ? earlier(*first, hit) : hit;
    }
    const bool may_slide = flight.places.size() < std::min(obstacles.size(), most_slides);
    Flight after = respond(flight, first->contact, first->response, may_slide);
    // A slide along the one solid cannot lead back into it.
    if (may_slide && obstacles.size() > 1) {
      const auto [is_near, later] = resolve(after);
      after = choose<true>(is_near & ~after.dead, later, after);
    }
    const Truth is_alive = (1 - flight.elapsed) * (1 - first->contact.share) * step_dt >= time_dead;
    return {first->contact.is_near, choose<false>(first->contact.is_met & is_alive, after, flight)};
  }

 private:
  template <bool IsRare>
  static Flight choose(Truth condition, const Flight& yes, Flight no) {
    const auto pick = [&](auto a, auto b) {
      return IsRare ? rarely(condition, a, b) : select(condition, a, b);
    };
    no.to = pick(yes.to, no.to);
    no.velocity = pick(yes.velocity, no.velocity);
    no.collided = pick(yes.collided, no.collided);
    no.dead = pick(yes.dead, no.dead);
    no.strike = select(condition, yes.strike, no.strike);
    return no;
  }

  Flight respond(const Flight& flight, const Meeting& contact, const Response& hit, bool may_slide) const {
    const Number3& normal = contact.normal;
    const Number3 path = flight.to - flight.from;
    const Number3 relative_path = path - contact.shift;
    const Number depth = contact.level - dot(flight.to, normal);
    // Particles are kept a few roundings clear of a surface, so that none is found inside.
    const Number skin =
        1e-9F + rounding * (extent_of(flight.from + path * contact.share) + contact.extent + play_extent);
    const Number share = max(0, contact.share - 2 * skin / max(program::tiny, -dot(relative_path, normal)));

    const Number3 shift = contact.shift * (1 / max(program::tiny, 1 - flight.elapsed));
    const Number3 surface_velocity = shift * (pace / step_dt);
    const Number3 velocity = flight.velocity - surface_velocity;
    const Number closing = max(0, -dot(velocity, normal));
    // Speed gained past the surface must not come back, or a ball would never rest.
    const Number pressure = max(0, -dot(flight.acceleration, normal));
    const Number impact = sqrt(max(0, closing * closing - 2 * pressure * (depth + skin)));
    const Number weight = max(pressure, -dot(acceleration, normal));
    const Number resting_speed =
        (flight.places.empty() ? min(weight, most_pressure) : weight) * step_dt * resting_steps;
    const Truth strikes = impact > resting_speed;
    const Number rebound = select(strikes, impact * hit.bounce, 0);
    const Number3 sliding = velocity - normal * dot(velocity, normal);
    const Number kept = 1 - min(1, hit.friction * (closing + rebound) / (length(sliding) + program::tiny));

    Flight after = flight;
    after.from = flight.from + path * share;
    after.elapsed = mix(flight.elapsed, 1, share);
    after.velocity = surface_velocity + sliding * kept + normal * (max(0, dot(velocity, normal)) + rebound);
    // A play's own motion only knocks on what its colliders run into. To whatever would leave faster than
    // that anyway they are still, so an effect that is dragged about keeps its character.
    const Number surface_speed = dot(play_velocity + surface_velocity, normal);
    const Number overtaking = surface_speed - max(0, dot(flight.velocity, normal));
    const Truth is_knocked = (dot(play_velocity, normal) > 0) & (overtaking > resting_speed);
    const Number pushed =
        surface_speed + select(is_knocked, overtaking * hit.bounce, 0) - dot(after.velocity, normal);
    after.velocity = after.velocity + normal * select(dot(play_velocity, normal) > 0, max(0, pushed), 0);
    after.collided = flight.collided | strikes | is_knocked | hit.kills;
    after.dead = hit.kills;
    after.strike = select(flight.collided & ~hit.kills, flight.strike,
                          {after.elapsed, after.from, flight.velocity, normal, hit.kills, hit.contact});
    after.acceleration = flight.acceleration + normal * pressure;
    const Truth is_slowest =
        Truth(flight.places.empty()) | (dot(shift, shift) < dot(flight.least_shift, flight.least_shift));
    after.least_shift = select(is_slowest, shift, flight.least_shift);
    if (!may_slide) {
      // Going with the slowest, it stays in a room that moves, and above a floor that it is crushed on.
      after.to = after.from + after.least_shift * select(hit.kills, Number(), 1 - after.elapsed);
      after.velocity =
          select(rebound <= 0, play_velocity + after.least_shift * (pace / step_dt), after.velocity);
      return after;
    }

    const Number3 slide = (relative_path - normal * dot(relative_path, normal)) * kept;
    const Number3 end = after.from + (contact.shift + slide) * (1 - share);
    const Number level = contact.level + skin;
    after.to = select(hit.kills, after.from,
                      wedged(end + normal * (level - dot(end, normal)), normal, flight.places));
    // A sharp corner would take more bounces than a step has, so it throws the particle back as one surface.
    const Number3 along = after.velocity - normal * rebound;
    after.velocity = after.velocity + (wedged(along, normal, flight.velocities) - along) *
                                          (1 + rebound / (closing + program::tiny));
    after.places.push_back({normal, level});
    after.velocities.push_back({normal, surface_speed});
    return after;
  }
};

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
