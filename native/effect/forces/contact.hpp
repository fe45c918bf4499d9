#pragma once

#include "effect/force.hpp"

namespace sparkfield {

// The step is cut into short ones. In each, a pair that is about to meet trades an impulse, and a pair that
// overlaps is pushed apart by the stiffest spring that so short a step allows.
struct Contact {
  static constexpr const char* type = "contact";
  static constexpr About about =
      "Makes particles solid discs or balls, which bounce off each other, roll and pile up.";
  std::optional<Value> radius{};
  Value bounce = 0.3F;
  Value friction = 0.3F;
  Value stickiness{};
  std::uint32_t iterations = 20;

  void describe(Fields& f) {
    f.value("radius", radius, rule::size,
            "Against each other, colliders and edges. Without it, half of `look.size`.");
    f.value("bounce", bounce, rule::share,
            "The share of their closing speed that comes back, also at `edges`.");
    f.value("friction", friction, rule::size, "The coefficient of sliding friction.");
    f.value("stickiness", stickiness, rule::share, "How strongly they hold on to each other.");
    f.whole("iterations", iterations, 1, 24,
            "Passes in a step. Twice as many bear a pile four times as high.");
  }

  static std::array<std::pair<const char*, const TypeNames*>, 0> neighbor_types() { return {}; }

  void act(Motion& m) const {
    m.radius = max(1e-6F, radius ? m(*radius) : m.size() * 0.5F);
    m.edge_bounce = m(bounce);
    m.edge_friction = m(friction);
    m.solver = [this, &m](Body& body) { solve(m, body); };
  }

 private:
  // Shares of an overlap, and of a relative speed, that one iteration takes back. With more, twelve touching
  // neighbours would make it unstable.
  static constexpr float stiffness = 0.32F, damping = 0.08F, grip = 0.06F;
  static constexpr float heaviest_load = 150;

  struct Ball {
    Number radius, fit;
    Number bounce, friction, stickiness;
    Number softness;       // 0 for a ball that is never to rest, and so needs no spring to lie on.
    Number resting_speed;  // A slower hit does not bounce.
    Number parting_speed;  // The most that the spring gives, however deep a hit has driven two together.
    Number h;              // The length of an iteration.
    Truth is_other{}, is_growing{};
  };

  // The share of its radius that a particle has against others. One that is born among them starts with what
  // fits, and grows.
  static void fit_in(Motion& m, Ball& ball) {
    const Motion::Memory fit = m.remember(0);
    const Number theirs = m.neighbors->other("contact.radius", ball.radius);
    const Number share = max(0, 1 - length(m.neighbors->offset()) / (ball.radius + theirs));
    const Number squared = share * share;
    const Number deepest =
        sqrt(sqrt(m.neighbors->sum(select(ball.is_other & (theirs > 0), squared * squared, 0))));
    // It keeps a little ahead of the room that it has. Under a load it may never get that, so it also grows
    // with time.
    constexpr float grown = 1.04F;
    const Number now = min(grown, max(fit.value + m.dt * 0.5F, grown - deepest));
    m.update(fit, select(m.is_newborn, Number(), now));
    ball.fit = min(1, now);
    ball.is_growing = now < grown;
  }

  // Gives whether it touched another.
  static Truth iterate(Neighbors& n, const std::string& name, const Ball& ball, Body& body, Number& debt) {
    const Number3 offset = n.other(name + "position", body.position) - body.position;
    const Number3 relative = n.other(name + "velocity", body.velocity) - body.velocity;
    const Number theirs = n.other(name + "radius", ball.radius);
    const Number span = (ball.radius + theirs) * min(ball.fit, n.other("contact.fit", ball.fit));
    const Number distance = length(offset);
    const Number3 normal = offset * (1 / (distance + program::tiny));
    const Number overlap = span - distance;
    const Number closing = -dot(relative, normal);
    // Its share of what the two trade, doubled. Mass goes by area.
    const Number share =
        select(ball.is_other, 2 * theirs * theirs / (theirs * theirs + ball.radius * ball.radius), 0);

    const Number hold = span * ball.stickiness * 0.01F;
    const Truth touches = overlap > -4 * hold;
    const Truth hits = (closing > ball.resting_speed) & (overlap + closing * ball.h > 0) &
                       (overlap < span * (1 - ball.softness));
    const Number most =
        select(ball.is_growing, span, max(0, ball.parting_speed + closing) * (ball.h * 0.5F / stiffness));
    const Number pressed = select(touches, clamp(overlap, -hold, most), 0) * share;
    const Number impulse =
        closing * select(hits, (1 + ball.bounce) * 0.5F, select(touches, damping * ball.softness, 0)) * share;
    const Number3 sliding = relative + normal * closing;
    const Number load =
        max(0, impulse + pressed * (stiffness / ball.h)) + abs(min(0, pressed)) * (stiffness / ball.h);
    const Number3 change =
        sliding * min(grip * share, ball.friction * load / (length(sliding) + program::tiny)) -
        normal * impulse;

    const Number3 pushed = n.sum(normal * pressed) * -stiffness;
    const Number3 changed = n.sum(change);
    // Several impulses at once give more or less energy than each would alone. That is made good from its own
    // speed, as soon as it has enough.
    const Number3 velocity = body.velocity + changed;
    const Number energy = dot(velocity, velocity) + program::tiny;
    debt = (debt + dot(changed, changed) - n.sum(dot(change, change))) * (1 - ball.softness);
    const Number paid = clamp(debt, -energy, energy * 0.75F);
    debt = debt - paid;
    // What is still growing only makes room, and gains no speed by that.
    const Number springy = select(ball.is_growing, Number(), ball.softness);
    body.velocity = velocity * sqrt(1 - paid / energy) + pushed * (springy / ball.h);
    body.position = body.position + pushed * (1 - springy);

    const Number weight = select(touches | hits, share, 0);
    const Number rolling =
        n.sum((normal.x * relative.y - normal.y * relative.x) * weight) / (n.sum(weight) + program::tiny);
    body.spin = select(n.sum(weight) > 0, rolling * (0.5F / ball.radius), body.spin);
    return dot(pushed, pushed) + dot(changed, changed) > 0;
  }

  void solve(Motion& m, Body& body) const {
    Neighbors& n = *m.neighbors;
    const Number weight = length(body.acceleration);
    const Number kept = m(bounce) * (1 - m(stickiness));
    Ball ball{.radius = m.radius,
              .bounce = kept,
              .friction = m(friction),
              .stickiness = m(stickiness),
              .softness = min(1, 10 * (1 - kept)),
              .h = m.dt * (1 / static_cast<float>(iterations))};
    ball.resting_speed = 3 * m.dt * weight * ball.softness;
    // One contact may have to bear the weight of hundreds.
    ball.parting_speed = 8 * ball.radius + 2 * heaviest_load * weight * ball.h;
    const Number reach = ball.radius * 1.05F + min(ball.radius, length(body.velocity) * m.dt);
    n.extend(reach);
    // Beyond their reach, one of a pair may be a candidate and the other not. That matters only where energy
    // must be kept.
    const Truth is_within = length(n.offset()) < reach + n.other("contact.reach", reach);
    ball.is_other = n.look_at({}, reach) & rarely(ball.softness < 1, is_within, Truth(true));
    fit_in(m, ball);

    for (Wall& wall : body.walls) wall.level = select(ball.softness > 0, wall.level, -limits::births);

    // Two in the very same spot would have no way to part.
    body.position = body.position + m.jitter() * (ball.radius * 0.01F * (1 - ball.fit));
    Number3 borne;
    Truth has_touched, has_lain;
    Truth is_at_rest = equal(dot(body.velocity, body.velocity), 0) & ~ball.is_growing;
    const Motion::Memory debt = m.remember(0);
    Number owed = debt.value;
    for (std::uint32_t k = 0; k < iterations; ++k) {
      body.velocity = body.velocity + body.acceleration * ball.h;
      const Truth touches = iterate(n, "contact." + std::to_string(k) + ".", ball, body, owed);
      const Number3 before = body.position;
      borne = body.glide(ball.h);
      // As static friction: what is at rest stays so until the sum of its pushes is a good part of its
      // weight.
      const Number least = weight * ball.h * grip_of(touches);
      is_at_rest = is_at_rest & (dot(body.velocity, body.velocity) < least * least);
      body.position = select(is_at_rest, before, body.position);
      body.velocity = select(is_at_rest, Number3(), body.velocity);
      has_touched = has_touched | touches;
      has_lain = has_lain | (dot(borne, borne) > 0);
    }
    m.update(debt, select(m.is_newborn, Number(), owed));
    const Truth is_held = (has_touched | has_lain) & (weight > 0) & (ball.softness > 0);
    // Each push came at the start of its iteration, which takes a free fall a little too far.
    body.position =
        select(is_held, body.position, body.position - body.acceleration * (m.dt * ball.h * 0.5F));
    body.spin = select(dot(borne, borne) > 0, cross(borne, body.velocity).z / ball.radius, body.spin);
    slow_down(is_held & ~ball.is_growing, weight * m.dt * grip_of(has_touched), body);
  }

  // One that lies on a wall alone must still roll down a gentle slope.
  static Number grip_of(Truth is_in_pile) { return select(is_in_pile, Number(0.6F), 0.06F); }

  // A pile of springs would ring for a long time. So what lies on something is slowed, and at a crawl it is
  // stopped.
  static void slow_down(Truth is_held, Number crawl, Body& body) {
    const Number speed = length(body.velocity);
    const Number kept = select(is_held, select(speed < crawl, Number(), 1 - 0.25F * crawl / speed), 1);
    body.velocity = body.velocity * kept;
    body.spin = body.spin * kept;
  }
};

}  // namespace sparkfield
