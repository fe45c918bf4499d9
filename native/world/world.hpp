// The engine's front door. Every call checks its arguments, and changes nothing when it refuses them.
#pragma once

#include "world/packer.hpp"
#include "world/simulation.hpp"
#include "world/visibility.hpp"

namespace sparkfield {

struct WorldOptions {
  std::uint32_t capacity = 65535;
  std::uint32_t seed = 0;
  double fixed_step = 1.0 / 60;  // Of `advance`, from 1/1000 to 1 second.
};

struct PlayOptions {
  Vec3 position{};
  Vec3 rotation{};  // Degrees about x, then y, then z.
  float scale = 1;
  float prewarm = 0;  // Seconds for which it has already been playing.
  std::vector<Param> params{};
  Quaternion quaternion = no_turn;  // If it is given, it takes the place of `rotation`.
};

using ColliderId = std::uint32_t;

using EffectHandle = std::shared_ptr<const CompiledEffect>;

// A world's state at one moment. It is of use only to the world that took it.
class Snapshot {
  friend class World;
  Snapshot(const void* owner, State state) : owner_(owner), state_(std::move(state)) {}

  const void* owner_;
  State state_;
};

class World {
 public:
  static Result<std::unique_ptr<World>> create(const WorldOptions& options = {});
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  Result<EffectHandle> compile(Effect effect) const;
  // Plays a first frame in a world apart, which builds the programs that a real one would wait for.
  void rehearse(const EffectHandle& effect) const;
  // In a full world where no play has room to give up, it is over at once, and counts as a dropped birth.
  Result<PlayId> play(const EffectHandle& effect, const PlayOptions& options = {});

  // These give out_of_memory if births were dropped for it; the step is whole all the same.
  Status step(double dt);
  // Takes the fixed steps that cover `seconds` more of wall time, of which at most `longest_advance`.
  Status advance(double seconds);
  static constexpr double longest_advance = 0.1;
  Status clear();

  // These do nothing to a play that has finished.
  Status move_to(PlayId id, const Vec3& position);
  Status teleport(PlayId id, const Vec3& position);
  Status set_rotation(PlayId id, const Vec3& degrees);
  Status set_quaternion(PlayId id, const Quaternion& turn);
  Status set_scale(PlayId id, float scale);
  // Multiplies the play's time, from the next step on. 0 pauses it.
  Status set_time_scale(PlayId id, float scale);
  Status set_visible(PlayId id, bool is_visible);
  Status set_param(PlayId id, const Param& param);
  Status emit(PlayId id, std::optional<float> count = {});
  // Gives each endless type that springs home one particle on each point. Refused if there is no such type.
  Status morph(PlayId id, Morph morph);
  Status stop(PlayId id);
  Status clear(PlayId id);
  // A play's live particles. It has finished when there are none.
  std::uint32_t count(PlayId id) const;
  // The plays that finished during the last call that could finish one.
  std::span<const PlayId> finished() const { return simulation_.finished; }

  // Of a play's visible particles at the last step.
  Result<Box> bounds(PlayId id);
  // Has `events` list what happens to one type of a play, by its place in the effect. `events` is a sum of
  // Event::bit, and replaces the last one given.
  Status listen(PlayId id, std::size_t particle, std::uint8_t events);
  // Those of the last call that could have any, step by step.
  std::span<const Event> events() const { return simulation_.events; }

  // Types with a collider of the type `world` hit these.
  Result<ColliderId> add_collider(const WorldCollider& collider);
  // It moves there during the next step. A height field that is given no heights keeps its own.
  Status set_collider(ColliderId id, WorldCollider collider);
  Status remove_collider(ColliderId id);

  Status set_wind(const Vec3& wind);
  Status set_time_scale(float scale);
  // The share of births that is made, of the kinds that emit nothing.
  Status set_density(float density);
  // Populations follow a change of size at once.
  Status set_view(const View& view);
  Status set_pointer(const std::optional<Vec3>& place, bool is_down = false);
  // Whether an effect that is playing does.
  bool reads_pointer() const;

  std::uint32_t count() const { return simulation_.state.live; }
  double time() const { return simulation_.state.step.time; }
  const Stats& stats() const { return simulation_.state.stats; }

  // Runs the kinds that can on a GPU, or with null on the CPU. Their particles move over, as far as the last
  // device can still give them. `read`, `snapshot` and a `pack` that fetches then wait for the GPU.
  Status set_gpu(gpu::Device* device);

  // Hidden plays are left out, and so are those outside a `frustum`.
  Result<Instances> pack(const Vec3& view_direction = {0, 0, -1}, FromGpu from_gpu = FromGpu::fetched,
                         const Frustum* frustum = nullptr);
  Result<Reading> read(ReadOptions options = {});
  std::span<const Reading::Group> count_by_kind();

  // `size` is 1 for a number, 3 for a vector, or 0 for a tag.
  Result<Component> define_component(std::string name, std::uint32_t size);
  std::optional<Component> find_component(std::string_view name) const {
    return simulation_.registry.find(name);
  }
  Status add_system(UserSystem system);
  // Removes every system that has this `id`.
  Status remove_system(std::uint32_t id);

  Result<std::unique_ptr<Snapshot>> snapshot() const;
  // Plays started since are gone, and those finished since play on. Systems and components stay.
  Status restore(const Snapshot& snapshot);

 private:
  explicit World(const WorldOptions& options);

  Plays* find(PlayId id);
  Status refusal(bool is_valid) const;
  Result<std::size_t> place_for(const EffectHandle& effect);
  Result<PlayId> start_play(const EffectHandle& effect, const PlayOptions& options);
  void run_steps(std::uint32_t steps, double dt, double lag);
  template <class Change>
  Status steer(PlayId id, bool is_valid, Change change);
  Status end(PlayId id, bool endless_only);
  template <class T, class Lay>
  Result<T> lay_out(FromGpu from_gpu, Lay lay);
  void begin_change();
  Status end_change();

  Simulation simulation_;
  Packer packer_;
  Visibility visibility_;
  bool is_measured_ = false;  // Every play's extent is that of now.
  ColliderId last_collider_ = 0;
  double fixed_step_;
  std::uint32_t play_serial_ = 0;  // Not in the state: a restore must not give an id out twice.
  bool busy_ = false;
};

template <class T, class Lay>
Result<T> World::lay_out(FromGpu from_gpu, Lay lay) {
  simulation_.sweep();
  const bool is_whole = from_gpu == FromGpu::left_there || simulation_.fetch_for_reading();
  Result<T> laid = is_whole ? lay() : Result<T>::failure(Status::out_of_memory);
  simulation_.state.fetched = {};
  simulation_.leave_gpu();
  return laid;
}

}  // namespace sparkfield
