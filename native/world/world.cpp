// The world as a whole: its clock, its settings, its systems and its snapshots.
#include "world/world.hpp"

#include <cmath>

#include "compiler/compile.hpp"
#include "runtime/spawn/populations.hpp"
#include "runtime/step.hpp"

namespace sparkfield {

Result<std::unique_ptr<World>> World::create(const WorldOptions& options) {
  using Created = Result<std::unique_ptr<World>>;
  const bool is_valid = options.capacity >= 1 && options.capacity <= limits::capacity &&
                        options.fixed_step >= 1e-3 && options.fixed_step <= limits::step;
  if (!is_valid) return Created::failure(Status::invalid_argument);
  if (!has_memory_for(sizeof(World))) return Created::failure(Status::out_of_memory);
  return {std::unique_ptr<World>(new World(options))};
}

World::World(const WorldOptions& options)
    : state_{Clock(options.fixed_step), {.seed = options.seed}, Budget(options.capacity)} {}

World::~World() {
  state_.effects = {};
  leave_gpu();
}

Status World::refusal(bool is_valid) const {
  if (busy_) return Status::reentrant_call;
  return is_valid ? Status::ok : Status::invalid_argument;
}

WorldContext World::context() {
  Step last = state_.clock.step();
  last.lag = 0;  // What dies between steps is gone at once.
  return {state_.effects, state_.environment, state_.budget, state_.colliders,
          state_.random,  workspace_,         systems_,      events_,
          gpu_,           compute_.get(),     last};
}

void World::leave_gpu() const {
  if (gpu_ != nullptr) gpu_->finish();
}

Status World::look(bool is_valid, FunctionRef<void(WorldContext&)> work) {
  if (const Status status = refusal(is_valid); status != Status::ok) return status;
  busy_ = true;
  WorldContext world = context();
  work(world);
  leave_gpu();
  busy_ = false;
  return world.ran_out_of_memory ? Status::out_of_memory : Status::ok;
}

Status World::change(bool is_valid, FunctionRef<void(WorldContext&)> work) {
  if (!busy_) events_.begin_call(time());
  return look(is_valid, work);
}

Result<EffectHandle> World::compile(Effect effect) const {
  Result<CompiledEffect> compiled = compile_effect(std::move(effect), registry_);
  if (!compiled) return std::move(compiled).as<EffectHandle>();
  return {std::make_shared<LoadedEffect>(std::move(compiled.value), this)};
}

Status World::recolor(const EffectHandle& effect, const EffectHandle& other) {
  const Status status =
      refusal(effect && other && effect->belongs_to(this) && effect->kinds.size() == other->kinds.size());
  if (status == Status::ok) std::const_pointer_cast<LoadedEffect>(effect)->recolor(*other);
  return status;
}

Status World::step(double dt) {
  return change(dt >= 0 && dt <= limits::step, [&](WorldContext& world) {
    const Clock::Plan plan = state_.clock.plan_step(dt);
    if (plan.steps != 0) take_steps(world, state_.clock, plan);
  });
}

Status World::advance(double seconds) {
  return change(seconds >= 0 && std::isfinite(seconds), [&](WorldContext& world) {
    take_steps(world, state_.clock, state_.clock.plan_advance(seconds, is_anything_moving(world)));
  });
}

Status World::clear() {
  return change(true, [&](WorldContext& /*world*/) {
    finish_all_but({});
    state_.effects = {};
    state_.budget.count_deaths(state_.budget.live());
    output_ = {};
  });
}

void World::finish_all_but(const Effects& next) {
  for (const PlayingEffect* playing : state_.effects.all()) {
    for (const std::size_t slot : playing->plays.taken()) {
      const Play& play = playing->plays[slot];
      if (!play.is_finished && next.find(play.id) == nullptr) events_.report_finished(play);
    }
  }
}

Status World::shift_origin(const Vec3& origin) {
  return change(is_within(origin, limits::magnitude), [&](WorldContext& world) {
    Environment& environment = state_.environment;
    for (Vec3* place : {&environment.view.center, environment.pointer ? &*environment.pointer : nullptr,
                        environment.viewer ? &*environment.viewer : nullptr}) {
      for (std::size_t axis = 0; axis < 3 && place != nullptr; ++axis) (*place)[axis] -= origin[axis];
    }
    publish_environment();
    for (PlayingEffect* playing : world.effects.all()) playing->shift(world, origin);
    world.effects.drop_idle();
    state_.colliders.shift(origin);
    output_.visibility = {};
  });
}

Status World::set_lod(const Lod& lod) {
  const Status status = refusal(lod.is_valid());
  if (status == Status::ok) state_.environment.lod = lod;
  return status;
}

Status World::set_viewer(const std::optional<Vec3>& place) {
  const Status status = refusal(is_within(place.value_or(Vec3{}), limits::magnitude));
  if (status == Status::ok) state_.environment.viewer = place;
  return status;
}

Status World::set_wind(const Vec3& wind) {
  const Status status = refusal(is_within(wind, limits::magnitude));
  if (status == Status::ok) state_.environment.wind = wind;
  return status;
}

Status World::set_time_scale(float scale) {
  const Status status = refusal(scale >= 0 && scale <= limits::time_scale);
  if (status == Status::ok) state_.clock.set_time_scale(scale);
  return status;
}

Status World::set_density(float density) {
  const Status status = refusal(density >= 0 && density <= 1);
  if (status == Status::ok) state_.environment.density = density;
  return status;
}

Status World::set_ambient_density(float density) {
  const Status status = refusal(density >= 0 && density <= 1);
  if (status == Status::ok) state_.environment.ambient_density = density;
  return status;
}

// A look may read the view and the pointer, so these show before the next step.
void World::publish_environment() {
  for (PlayingEffect* playing : state_.effects.all())
    playing->plays.publish(state_.environment, state_.clock.step());
}

Status World::set_view(const View& view) {
  const bool is_valid = is_within(view.center, limits::magnitude) &&
                        is_within(view.size, limits::magnitude) && std::ranges::min(view.size) >= 0;
  return change(is_valid, [&](WorldContext& world) {
    const View old = std::exchange(state_.environment.view, view);
    publish_environment();
    refit_populations(world, old);
    for (PlayingEffect* playing : world.effects.all()) playing->close_empty_plays(world);
    world.effects.drop_idle();
  });
}

Status World::set_pointer(const std::optional<Vec3>& place, bool is_down) {
  const Status status = refusal(is_within(place.value_or(Vec3{}), limits::magnitude));
  if (status != Status::ok) return status;
  state_.environment.pointer = place;
  state_.environment.is_pointer_down = is_down;
  publish_environment();
  return status;
}

bool World::has_dead_trails() const {
  return std::ranges::any_of(state_.effects.all(), [](const PlayingEffect* playing) {
    const Plays& plays = playing->plays;
    return std::ranges::any_of(plays.taken(), [&](std::size_t slot) { return plays[slot].dead_trails != 0; });
  });
}

bool World::reads_pointer() const {
  return std::ranges::any_of(state_.effects.all(), [](const PlayingEffect* playing) {
    return playing->plays.playing() != 0 && playing->effect->reads_pointer;
  });
}

Status World::set_gpu(gpu::Device* device) {
  return change(true, [&](WorldContext& world) {
    // By way of the CPU, so that two devices are never in use at once.
    for (gpu::Device* next : {static_cast<gpu::Device*>(nullptr), device}) {
      world.gpu = next;
      for (PlayingEffect* playing : world.effects.all()) playing->follow_gpu(world);
      leave_gpu();
      gpu_ = next;
    }
    world.effects.drop_idle();
  });
}

Result<Component> World::define_component(std::string name, std::uint32_t size) {
  const Status status = refusal(!name.empty() && !registry_.find(name) && (size <= 1 || size == 3));
  if (status != Status::ok) return Result<Component>::failure(status);
  if (registry_.custom_names.size() == limits::custom_components)
    return Result<Component>::failure(Status::limit_exceeded);
  registry_.custom_names.push_back(std::move(name));
  registry_.layout.push_back(static_cast<std::uint8_t>(size));
  return {static_cast<Component>(registry_.layout.size() - 1)};
}

Status World::add_system(UserSystem system) {
  const Status status = refusal(system.run && system.phase <= Phase::after_motion);
  if (status != Status::ok) return status;
  return systems_.add(std::move(system)) ? Status::ok : Status::out_of_memory;
}

Status World::remove_system(std::uint32_t id) {
  if (!busy_) systems_.remove(id);
  return refusal(true);
}

Result<std::unique_ptr<Snapshot>> World::snapshot() const {
  using Taken = Result<std::unique_ptr<Snapshot>>;
  if (busy_) return Taken::failure(Status::reentrant_call);
  std::optional<State> copied = state_.copy(nullptr);
  leave_gpu();
  if (!copied) return Taken::failure(Status::out_of_memory);
  return {std::unique_ptr<Snapshot>(new Snapshot(this, std::move(*copied)))};
}

Status World::restore(const Snapshot& snapshot) {
  return change(snapshot.owner_ == this, [&](WorldContext& world) {
    std::optional<State> copied = snapshot.state_.copy(gpu_);
    world.succeeds(copied.has_value());
    if (!copied) return;
    events_.rewind_from(time(), std::ranges::any_of(world.effects.all(), [](const PlayingEffect* playing) {
                          return playing->computed.number() != 0;
                        }));
    finish_all_but(copied->effects);
    state_ = std::move(*copied);
    // Only a snapshot that was never completed has any.
    for (PlayingEffect* playing : state_.effects.all()) playing->computed.write_off(world, *playing);
    output_.visibility = {};
  });
}

}  // namespace sparkfield
