#include "compiler/systems/flight.hpp"

namespace sparkfield {
namespace {

// Three slides settle a corner. After them, a particle keeps its place among the surfaces.
constexpr std::size_t most_slides = 3;
// A bounce must end somewhere. It does once what presses the particle to the surface would undo it within
// this many steps. That pressure counts up to `most_pressure`, so that heavy gravity keeps its bounces;
// but in a crease it all counts, or a particle would rattle from side to side for ever.
constexpr float resting_steps = 3;
constexpr float most_pressure = 10;

struct Hit {
  Meeting contact;
  Response response;
};

// Moves `x` across `normal` until it is within one or two limits: into a crease, or into a corner.
Number3 wedged(Number3 x, const Number3& normal, std::span<const Limit> limits) {
  for (const Limit& limit : limits) x = limit.restore(x, limit.normal - normal * dot(limit.normal, normal));
  return limits.size() == 2 ? limits[0].restore(x, cross(normal, limits[1].normal)) : x;
}

Hit earlier(const Hit& a, const Hit& b) {
  const Meeting& x = a.contact;
  const Meeting& y = b.contact;
  const Truth is_b = y.is_met & (~x.is_met | (y.share < x.share));
  return {{x.is_near | y.is_near, x.is_met | y.is_met, select(is_b, y.share, x.share),
           select(is_b, y.normal, x.normal), select(is_b, y.level, x.level), select(is_b, y.shift, x.shift),
           select(is_b, y.extent, x.extent)},
          select(is_b, b.response, a.response)};
}

template <bool IsRare>
Flight choose(Truth condition, const Flight& yes, Flight no) {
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

}  // namespace

Response select(Truth condition, const Response& yes, const Response& no) {
  return {select(condition, yes.bounce, no.bounce), select(condition, yes.friction, no.friction),
          select(condition, yes.kills, no.kills), select(condition, yes.contact, no.contact)};
}

Strike select(Truth condition, const Strike& yes, const Strike& no) {
  return {select(condition, yes.elapsed, no.elapsed),   select(condition, yes.place, no.place),
          select(condition, yes.velocity, no.velocity), select(condition, yes.normal, no.normal),
          select(condition, yes.kills, no.kills),       select(condition, yes.contact, no.contact)};
}

Number3 Limit::restore(const Number3& x, const Number3& way) const {
  const Number gain = dot(way, normal);
  return x + way * select(abs(gain) > 1e-4F, max(0, level - dot(x, normal)) / gain, 0);
}

std::pair<Truth, Flight> Collisions::resolve(const Flight& flight) const {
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

Flight Collisions::respond(const Flight& flight, const Meeting& contact, const Response& hit,
                           bool may_slide) const {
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
  after.to =
      select(hit.kills, after.from, wedged(end + normal * (level - dot(end, normal)), normal, flight.places));
  // A sharp corner would take more bounces than a step has, so it throws the particle back as one surface.
  const Number3 along = after.velocity - normal * rebound;
  after.velocity = after.velocity + (wedged(along, normal, flight.velocities) - along) *
                                        (1 + rebound / (closing + program::tiny));
  after.places.push_back({normal, level});
  after.velocities.push_back({normal, surface_speed});
  return after;
}

}  // namespace sparkfield
