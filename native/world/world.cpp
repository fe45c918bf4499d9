// The world as a whole: its clock, its settings and its snapshots. Plays are in world_plays.cpp.
#include "world/world.hpp"

#include <cmath>

#include "ecs/memory.hpp"

namespace sparkfield {

Result<std::unique_ptr<World>> World::create(const WorldOptions& options) {
  using Created = Result<std::unique_ptr<World>>;
  const bool is_valid = options.capacity >= 1 && options.capacity <= limits::capacity &&
                        options.fixed_step >= 1e-3 && options.fixed_step <= limits::step;
  if (!is_valid) return Created::failure(Status::invalid_argument);
  if (!has_room(sizeof(World))) return Created::failure(Status::out_of_memory);
  return {std::unique_ptr<World>(new World(options))};
}

World::World(const WorldOptions& options)
    : simulation_(options.capacity, static_cast<float>(options.fixed_step)),
      packer_(options.capacity),
      fixed_step_(options.fixed_step) {
  simulation_.state.step.seed = options.seed;
}

Status World::refusal(bool is_valid) const {
  if (busy_) return Status::reentrant_call;
  return is_valid ? Status::ok : Status::invalid_argument;
}

void World::begin_change() {
  busy_ = true;
  is_measured_ = false;
  simulation_.events.clear();
  simulation_.finished.clear();
}

Status World::end_change() {
  simulation_.leave_gpu();
  busy_ = false;
  return std::exchange(simulation_.ran_out_of_memory, false) ? Status::out_of_memory : Status::ok;
}

Result<EffectHandle> World::compile(Effect effect) const {
  return CompiledEffect::compile(std::move(effect), simulation_.registry);
}

Status World::step(double dt) {
  if (const Status status = refusal(dt >= 0 && dt <= limits::step); status != Status::ok) return status;
  begin_change();
  State& state = simulation_.state;
  if (const auto scaled = static_cast<float>(dt * state.time_scale); scaled > 0) {
    state.slack = scaled;
    for (Plays& plays : state.effects) plays.set_deadlines(scaled, true);
    if (state.level) state.level->set_deadlines(scaled, true);
    run_steps(1, scaled, 0);
  }
  return end_change();
}

// The simulation runs up to one step ahead of the wall clock, and the picture is drawn `lag` behind
// it. So the picture is exactly on time, where one between the last two steps would be a step late.
Status World::advance(double seconds) {
  if (const Status status = refusal(seconds >= 0 && std::isfinite(seconds)); status != Status::ok)
    return status;
  begin_change();
  State& state = simulation_.state;
  const double passed = std::min(seconds, std::max(longest_advance, fixed_step_)) * state.time_scale;
  const double owed = passed - state.lag;
  // Wall times that are meant to be whole steps never quite are.
  const auto steps = static_cast<std::uint32_t>(std::max(0.0, std::ceil(owed / fixed_step_ - 1e-6)));
  const double lag = steps * fixed_step_ - owed;
  state.slack += passed;
  for (Plays& plays : state.effects) plays.set_deadlines(state.slack, false);
  if (state.level) state.level->set_deadlines(state.slack, false);
  run_steps(steps, fixed_step_, std::abs(lag) <= fixed_step_ * 1e-6 ? 0 : lag);
  return end_change();
}

void World::run_steps(std::uint32_t steps, double dt, double lag) {
  State& state = simulation_.state;
  for (std::uint32_t left = steps; left != 0; --left)
    simulation_.step(dt, left == 1 ? static_cast<float>(lag) : 0);
  state.lag = lag;
  const auto is_moving = [](const Plays& plays) { return plays.table.is_moving(); };
  if (!(state.level && state.level->is_moving()) &&
      std::none_of(state.effects.begin(), state.effects.end(), is_moving))
    state.slack = 0;
}

Status World::clear() {
  if (busy_) return Status::reentrant_call;
  begin_change();
  State& state = simulation_.state;
  for (const Plays& plays : state.effects) {
    for (const Play& play : plays.slots) {
      if (play.live != 0) simulation_.finished.push_back(play.id);
    }
  }
  simulation_.close_pools();
  state.particles = {};
  state.fading = {};
  state.effects.clear();
  state.drawing_order.clear();
  state.retired.clear();
  state.unswept = 0;
  state.stats.died += std::exchange(state.live, 0);
  packer_ = Packer(simulation_.capacity);
  visibility_ = {};
  return end_change();
}

Status World::set_wind(const Vec3& wind) {
  const Status status = refusal(is_within(wind, limits::magnitude));
  if (status == Status::ok) simulation_.state.step.wind = wind;
  return status;
}

Status World::set_time_scale(float scale) {
  const Status status = refusal(scale >= 0 && scale <= limits::time_scale);
  if (status == Status::ok) simulation_.state.time_scale = scale;
  return status;
}

Status World::set_density(float density) {
  const Status status = refusal(density >= 0 && density <= 1);
  if (status == Status::ok) simulation_.state.step.density = density;
  return status;
}

Status World::set_gpu(gpu::Device* device) {
  if (busy_) return Status::reentrant_call;
  begin_change();
  simulation_.set_gpu(device);
  return end_change();
}

Result<Instances> World::pack(const Vec3& view_direction, FromGpu from_gpu, const Frustum* frustum) {
  const Status status = refusal(is_within(view_direction, limits::magnitude));
  if (status != Status::ok) return Result<Instances>::failure(status);
  return lay_out<Instances>(from_gpu, [&] {
    visibility_.choose(simulation_.state, simulation_.workspace, frustum);
    return packer_.pack(simulation_.state, simulation_.workspace, view_direction, from_gpu);
  });
}

Result<Reading> World::read(ReadOptions options) {
  if (busy_) return Result<Reading>::failure(Status::reentrant_call);
  return lay_out<Reading>(FromGpu::fetched, [&] {
    visibility_.choose(simulation_.state, simulation_.workspace, nullptr);
    return packer_.read(simulation_.state, simulation_.workspace, options);
  });
}

std::span<const Reading::Group> World::count_by_kind() {
  if (!busy_) simulation_.sweep();
  return packer_.count(simulation_);
}

Result<Component> World::define_component(std::string name, std::uint32_t size) {
  Registry& registry = simulation_.registry;
  // Programs had components of these two names before the engine did, so theirs hide its own.
  const Component known = registry.find(name).value_or(component::size);
  const bool is_free = known == component::size || known == component::color;
  const Status status = refusal(!name.empty() && is_free && (size <= 1 || size == 3));
  if (status != Status::ok) return Result<Component>::failure(status);
  if (registry.custom_names.size() == limits::custom_components)
    return Result<Component>::failure(Status::limit_exceeded);
  registry.custom_names.push_back(std::move(name));
  registry.layout.push_back(static_cast<std::uint8_t>(size));
  return {static_cast<Component>(registry.layout.size() - 1)};
}

Status World::add_system(UserSystem system) {
  const Status status = refusal(system.run && system.phase <= Phase::after_motion);
  if (status != Status::ok) return status;
  // Ahead of time, because growing the memory under a JavaScript system would empty its views.
  if (!reserve_blank(simulation_.random_numbers, Manager::capacity + 3, 0)) return Status::out_of_memory;
  simulation_.systems.push_back(std::move(system));
  simulation_.needs_rehoming = true;
  return Status::ok;
}

Status World::remove_system(std::uint32_t id) {
  if (busy_) return Status::reentrant_call;
  simulation_.systems.erase_if([&](const UserSystem& system) { return system.id == id; });
  simulation_.needs_rehoming = true;
  return Status::ok;
}

Result<std::unique_ptr<Snapshot>> World::snapshot() const {
  using Taken = Result<std::unique_ptr<Snapshot>>;
  if (busy_) return Taken::failure(Status::reentrant_call);
  if (!has_room(simulation_.state.bytes())) return Taken::failure(Status::out_of_memory);
  std::unique_ptr<Snapshot> taken(new Snapshot(this, simulation_.state));
  bool is_whole = true;
  for (gpu::Pool& pool : taken->state_.pools) is_whole = is_whole && pool.save();
  simulation_.leave_gpu();
  return is_whole ? Taken{std::move(taken)} : Taken::failure(Status::out_of_memory);
}

Status World::restore(const Snapshot& snapshot) {
  if (const Status status = refusal(snapshot.owner_ == this); status != Status::ok) return status;
  if (!has_room(snapshot.state_.bytes())) return Status::out_of_memory;
  simulation_.close_pools();
  simulation_.state = State(snapshot.state_);
  simulation_.upload_pools();
  simulation_.events.clear();
  is_measured_ = false;
  simulation_.leave_gpu();
  simulation_.finished.clear();
  return Status::ok;
}

}  // namespace sparkfield
