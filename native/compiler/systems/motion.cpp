// Forces that follow no linear law first kick the velocity. Then gravity, wind, drag and springs are
// solved exactly over the step. Kick-then-drift keeps orbits from gaining energy.
#include "compiled/drift.hpp"
#include "compiler/systems/linear_motion.hpp"
#include "compiler/systems/systems.hpp"
#include "compiler/systems/walls.hpp"

namespace sparkfield {
namespace {

class Forces final : public Motion {
 public:
  Forces(Builder& b, Context& context, const LookPlan& look) : b_(b), context_(context), look_(look) {}
  Number operator()(const Value& value) override { return context_.number(value); }
  Number3 operator()(const Vector& vector) override { return context_.vector(vector); }

  Number size() override { return b_.type.look ? look_.whole(b_, context_).size : 0.1F; }
  Number3 jitter() override {
    return {context_.draw(derive_key(21, 0)) - 0.5F, context_.draw(derive_key(21, 1)) - 0.5F, 0};
  }
  Memory remember(float at_birth) override {
    const Slot plane = b_.add_extra();
    b_.kind.start.add(program::store(plane, at_birth));
    return {program::load(plane), plane};
  }
  void update(const Memory& memory, Number value) override {
    b_.kind.step.move.add(program::store(memory.plane, value));
  }

 private:
  Builder& b_;
  Context& context_;
  const LookPlan& look_;
};

// Drag would leave velocities denormal, which some processors take a hundred times longer over.
// Adding this and taking it away again rounds them off, and changes no value that matters.
constexpr float flush = 1e-18F;

Number3 flushed(const Number3& kept, const Number3& gained) {
  const Number3 flushes{flush, flush, flush};
  return kept + (gained + flushes) - flushes;
}

// A streak, or an emitter that aligns its shape, keeps its heading at rest: as a speed too small to matter.
Number3 keep_heading(const ParticleType& type, const Number3& before, const Number3& after) {
  constexpr float least = 1e-10F;
  bool has_heading = type.look && type.look->has_heading();
  for (const Emission& emission : type.emit) has_heading = has_heading || emission.align;
  if (!has_heading) return after;
  return rarely(dot(after, after) < least * least, before * (least / 2 / (length(before) + program::tiny)),
                after);
}

Number3 no_longer_than(Number most, const Number3& vector) { return vector * min(1, most / length(vector)); }

// The part of a path up to where it is nearest to a point.
Number3 nearest_along(const Number3& path, const Number3& point) {
  return path * clamp(dot(point, path) / dot(path, path), 0, 1);
}

// The stored velocity is the true one, since streaks, colliders and children read it. So the last step's
// factor is kept, to be divided out, and is never quite 0.
struct Pace {
  Number before = 1;
  Number now = 1;
};

Pace record_pace(Builder& b, Number factor) {
  const Slot plane = b.add_extra();
  const Pace pace{program::load(plane), clamp(factor, 1e-6F, limits::magnitude)};
  b.kind.start.add(program::store(plane, 1));
  b.kind.step.move.add(program::store(plane, pace.now));
  return pace;
}

// Drag on the part of the speed that is above a limit.
void brake(Number limit, Number drag_in_step, Number3& path, Number3& velocity) {
  const LinearMotion decay = LinearMotion::solve(drag_in_step, {}, 1);
  const Number above = max(0, 1 - limit / length(velocity));
  path = path * (1 - above * (1 - decay.reach));
  velocity = velocity * (1 - above * (1 - decay.kept));
}

// `path` and `velocity` come as they would be with nothing in the way. A newborn keeps those.
void solve(Builder& b, Context& context, const Forces& f, Stepping& s, Number3& path, Number3& velocity) {
  const Placement play = b.placement();
  Body body{f.position, f.velocity, s.now.spin, play.vector_to_local(velocity - s.now.velocity) * (1 / s.dt)};
  body.walls = record_walls(b, context, s, body, f.edge_friction);
  f.solver(body);
  path = select(s.is_newborn, path, play.vector_to_world(body.position - f.position));
  velocity = select(s.is_newborn, velocity, hold_speed(play.vector_to_world(body.velocity)));
  s.now.spin = select(s.is_newborn, s.now.spin, clamp(body.spin, -limits::magnitude, limits::magnitude));
}

void record_drift(EntryPoint& entry, const Forces& forces, const LinearMotion& motion) {
  const Number3 gain = forces.steady * motion.reach;
  const Number3 fall = forces.steady * motion.fall;
  Slot plane = work::timers;
  for (const Number value :
       {motion.kept, motion.reach, forces.dt, gain.x, gain.y, gain.z, fall.x, fall.y, fall.z}) {
    entry.add(program::store(plane++, value));
  }
}

}  // namespace

Number3 hold_speed(const Number3& velocity) { return clamp(velocity, -1e12F, 1e12F); }

Builder::Particle drifted(const Builder& b, Builder::Particle particle) {
  const auto number = [&](std::size_t offset) { return b.input(input::drift + offset / sizeof(float)); };
  const auto vector = [&](std::size_t offset) {
    return Number3{number(offset), number(offset + 4), number(offset + 8)};
  };
  const Number3 velocity = particle.velocity;
  particle.position =
      particle.position + (velocity * number(offsetof(Drift, reach)) + vector(offsetof(Drift, fall)));
  particle.velocity = keep_heading(
      b.type, velocity, flushed(velocity * number(offsetof(Drift, kept)), vector(offsetof(Drift, gain))));
  particle.rotation = particle.rotation + particle.spin * number(offsetof(Drift, seconds));
  return particle;
}

void record_motion(Builder& b, Context& context, Stepping& s, const LookPlan& look) {
  if (!b.kind.has(component::velocity)) return;
  const Placement play = b.placement();
  Forces f(b, context, look);
  f.neighbors = context.neighbors;
  f.is_newborn = s.is_newborn;
  f.position = context[Context::position].vector();
  f.velocity = context[Context::velocity].vector();
  f.birthplace = program::load3(b.home_planes);
  f.dt = s.dt;
  f.scale = b.own_scale();
  f.wind = b.input3(input::wind);
  f.seed = context.seed;
  f.epoch = b.input(input::epoch) - b.play_field(field::lost_epoch);
  f.time_in_epoch = b.input(input::time_in_epoch) - b.play_field(field::lost_in_epoch);
  for (const Force& force : b.type.forces) std::visit([&](const auto& each) { each.act(f); }, force);

  s.radius = f.radius;
  s.edge_bounce = f.edge_bounce;
  const Number3 start = s.now.position;
  const Number3 before = s.now.velocity;
  const bool is_kicked = !f.acceleration.is_zero();
  // A stiff spring would have undone a kick by the end of the step, so against it the force is held steady.
  const Number held = min(1, f.stiffness * s.dt * s.dt);
  const bool is_paced = f.speed_factor.has_value();
  const Pace pace = is_paced ? record_pace(b, *f.speed_factor) : Pace();
  // Drag fades a kick by the end of the step, where the force that it stands for would not have faded. The
  // stored velocity is the true one, so what it has beyond the kicks is kept, to be taken off again.
  const Slot shortfall_planes = is_kicked && !f.drag.is_zero() && !f.solver ? b.add_extra(3) : 0;
  const Number3 shortfall = shortfall_planes != 0 ? program::load3(shortfall_planes) : Number3{};
  const Number3 own = (is_paced ? hold_speed(before * (1 / pace.before)) : before) - shortfall;
  const Number3 kicked =
      is_kicked ? hold_speed(own + play.vector_to_world(f.acceleration) * (s.dt * (1 - held))) : own;
  const Number3 steady =
      f.steady + play.vector_to_world(f.stiffness.is_zero() ? f.pull : f.pull + f.acceleration * held);
  const LinearMotion motion = LinearMotion::solve(f.drag, f.stiffness, s.dt);
  Number3 path = kicked * motion.reach + steady * motion.fall;
  Number3 velocity = kicked * motion.kept;
  velocity = f.drag.is_zero() ? velocity + steady * motion.reach : flushed(velocity, steady * motion.reach);
  if (shortfall_planes != 0) {
    const Number faded = motion.reach / max(program::tiny, s.dt) - motion.kept;
    const Number3 next = flushed(shortfall * motion.kept, (kicked - own) * faded);
    store3(b.kind.start, shortfall_planes, {});
    store3(b.kind.step.move, shortfall_planes, next);
    velocity = velocity + next;
  }
  if (is_paced) {
    path = path * pace.now;
    velocity = hold_speed(velocity * pace.now);
  }
  for (const auto& [speed, damping] : f.brakes) brake(speed * f.scale, damping * s.dt, path, velocity);
  if (f.top_speed) {
    const Number farthest = *f.top_speed * f.scale * s.dt;
    // A particle that is held back has not made the swing that would turn it round.
    if (!f.stiffness.is_zero())
      velocity = select((length(path) > farthest) & (held >= 1), path * (1 / s.dt), velocity);
    path = no_longer_than(farthest, path);
    velocity = no_longer_than(*f.top_speed * f.scale, velocity);
  }
  const Number3 acceleration = (velocity - before) * (1 / s.dt);
  if (f.solver) {
    solve(b, context, f, s, path, velocity);
    s.pressing = acceleration;
  }
  // By the whole path, so that a fast particle cannot skip the ball, nor burst beyond it.
  for (const Motion::Sink& sink : f.sinks) {
    const Number3 inward = sink.center - f.position;
    const Number3 way_in = nearest_along(play.vector_to_local(path), inward);
    const Truth enters = dot(inward - way_in, inward - way_in) < sink.radius * sink.radius;
    s.dead = s.dead | enters;
    if (!b.type.emit.empty()) path = rarely(enters, play.vector_to_world(way_in), path);
  }
  s.now.position = start + path;
  s.now.velocity = velocity;

  if (!b.type.colliders.empty()) record_collisions(b, context, s, start, acceleration);
  s.now.velocity = keep_heading(b.type, before, s.now.velocity);
  const bool is_governed = f.top_speed || f.speed_factor || !f.brakes.empty() || f.solver;
  if (!is_kicked && f.stiffness.is_zero() && !is_governed && b.type.colliders.empty())
    record_drift(b.kind.drift, f, motion);
}

}  // namespace sparkfield
