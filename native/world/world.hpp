// The engine's front door. Every call checks its arguments, and changes nothing when it refuses them.
#pragma once

#include "draw/draw_planner.hpp"
#include "draw/packer.hpp"
#include "draw/reader.hpp"
#include "draw/scene_view.hpp"
#include "effect/effect.hpp"
#include "runtime/carrying.hpp"
#include "runtime/compute/queue.hpp"
#include "runtime/event_queue.hpp"
#include "runtime/spawn/emit_options.hpp"
#include "runtime/state.hpp"
#include "runtime/user_systems.hpp"

namespace sparkfield {

struct WorldOptions {
  std::uint32_t capacity = 65535;
  std::uint32_t seed = 0;
  double fixed_step = 1.0 / 60;  // Of `advance`, from 1/1000 to 1 second.
};

struct PlayOptions {
  Exact<3> position{};
  Exact<3> rotation{};  // Degrees about x, then y, then z.
  double scale = 1;
  float prewarm = 0;  // Seconds for which it has already been playing.
  std::vector<Param> params{};
  Exact<4> quaternion = no_turn;        // If it is given, it takes the place of `rotation`.
  std::optional<std::uint32_t> seed{};  // It then plays the same in any world, at any time.
  std::optional<Lod> lod{};             // In place of the world's.
  std::optional<MeshEmitter> mesh{};    // For its `mesh` shapes.
  double time_scale = 1;
  bool is_paused = false;
  bool is_visible = true;
  std::optional<ParentMatrix>
      parent{};  // The others then place it in the space of that, and it can `follow`.
  double opacity = 1;
  std::vector<TargetBox> target{};
};

// Doubles throughout, so that a host can fill a list of these as one array.
struct ParentRow {
  double id;  // Of a play or a collider.
  ParentMatrix matrix;
  double jumps = 0;  // Whether it got there with no path.
};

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
  ~World();

  Result<EffectHandle> compile(Effect effect) const;
  // See CompiledEffect::recolor. Its plays go on, in new materials.
  Status recolor(const EffectHandle& effect, const EffectHandle& other);
  // Plays a first frame in a world apart, which builds the programs that a real one would wait for.
  void warm_up(const EffectHandle& effect) const;
  // In a full world where no play has particles to give up, it is over at once, and counts as a dropped
  // birth.
  Result<PlayId> play(const EffectHandle& effect, const PlayOptions& options = {});

  // These give out_of_memory if births were dropped for it; the step is whole all the same.
  Status step(double dt);
  // Takes the fixed steps that cover `seconds` more of wall time, of which at most `longest_advance`.
  Status advance(double seconds);
  static constexpr double longest_advance = Clock::longest_advance;
  Status clear();

  // These do nothing to a play that has finished.
  Status move_to(PlayId id, const Exact<3>& position);
  // An attached play also jumps with its parent's next move.
  Status teleport(PlayId id, const Exact<3>& position);
  Status set_rotation(PlayId id, const Exact<3>& degrees);
  Status set_quaternion(PlayId id, const Exact<4>& turn);
  Status set_scale(PlayId id, double scale);
  // Moves plays that were given a parent as far as that has moved.
  Status follow(std::span<const ParentRow> parents);
  // Multiplies the play's time, from the next step on.
  Status set_time_scale(PlayId id, double scale);
  Status set_paused(PlayId id, bool is_paused);
  Status set_visible(PlayId id, bool is_visible);
  Status set_opacity(PlayId id, double opacity);
  // What its `target` shapes and formulas mean. With no boxes, it keeps those that it has.
  Status set_target(PlayId id, std::span<const TargetBox> boxes);
  // For a host's scene. The layers are a mask of 32 bits. With NaN, it has those of the whole world.
  Status set_layering(PlayId id, double layers, double render_order);
  Status set_param(PlayId id, const Param& param);
  // The same, for a parameter by its place, with nothing allocated.
  Status set_param(PlayId id, const ParamValue& param);
  Status emit(PlayId id, std::optional<float> count = {}, const EmitOptions& options = {});
  Status set_lod(PlayId id, const std::optional<Lod>& lod);
  // See MeshEmitter::set_pose.
  Status pose_mesh(PlayId id, SkinnedMesh::Pose pose, float seconds);
  // Its paints may be changed. Null if the play has none.
  SkinnedMesh* mesh(PlayId id);
  // Gives each endless type that springs home one particle on each point. Refused if there is no such type.
  Status morph(PlayId id, Morph morph);
  // Gives its last morph another progress, if that had one.
  Status scrub(PlayId id, float progress, bool is_instant);
  // The name of that morph, or 0.
  std::uint32_t scrubbed(PlayId id) const;
  // Plays it again from its start, up to this time. While it is paused, it then stays open with no particles.
  Status seek(PlayId id, float seconds);
  Status stop(PlayId id);
  // It goes on, ever fainter, and is cleared after so many seconds of the world.
  Status fade_out(PlayId id, double seconds);
  Status clear(PlayId id);
  // Has `events` list what happens to one type of a play, by its place in the effect. `events` is a sum of
  // Event::bit, and replaces the last one given.
  Status listen(PlayId id, std::size_t particle, std::uint8_t events);

  // A play's live particles. It has finished when there are none.
  std::uint32_t count(PlayId id) const;
  // Null once it has finished. Valid until the world is next changed.
  const PlaySettings* settings(PlayId id) const;
  // Where it is going, whether or not it has a parent.
  std::optional<Pose> world_pose(PlayId id) const;
  // Of a play's visible particles at the last step.
  Result<Box> bounds(PlayId id);
  // Holds all that is drawn of every visible play, with room to spare.
  Result<Box> reach();

  // These are of the last call that could have any. Events come step by step.
  std::span<const Event> events() const { return events_.events(); }
  std::span<const float> event_values() const { return events_.values(); }
  std::span<const PlayId> finished() const { return events_.finished(); }
  std::span<const PlaySettings> last_settings_of_finished() const { return events_.last_settings(); }

  // Types with a collider of the type `world` hit these. With a parent, it is placed in the space of that.
  Result<ColliderId> add_collider(const WorldCollider& collider,
                                  const std::optional<ParentMatrix>& parent = {});
  // It moves there during the next step. One that is given no heights or no mesh keeps its own.
  Status set_collider(ColliderId id, WorldCollider collider);
  // Puts it where it is going, and pushes nothing on the way. So does its parent's next move.
  Status teleport_collider(ColliderId id);
  // With a load, those that jump take it along.
  Status follow_colliders(std::span<const ParentRow> parents, const std::optional<Load>& load = {});
  Status remove_collider(ColliderId id);
  // As it was last set. Null once it is removed.
  const WorldCollider* collider(ColliderId id) const { return state_.colliders.find(id); }

  std::uint32_t collider_types() const { return state_.colliders.types(); }

  // Makes that place the origin, by taking it off every place that the world holds.
  Status shift_origin(const Vec3& origin);
  // For the plays that have none of their own, and where their distances are measured from.
  Status set_lod(const Lod& lod);
  Status set_viewer(const std::optional<Vec3>& place);

  Status set_wind(const Vec3& wind);
  Status set_time_scale(float scale);
  // The share of births that is made, of the kinds that emit nothing.
  Status set_density(float density);
  // Multiplies that, for the effects that are only a backdrop.
  Status set_ambient_density(float density);
  // Populations follow a change of size at once.
  Status set_view(const View& view);
  Status set_pointer(const std::optional<Vec3>& place, bool is_down = false);
  // Whether an effect that is playing does.
  bool reads_pointer() const;

  std::uint32_t count() const { return state_.budget.capacity() - state_.budget.left(); }
  // Whether the trail of a dead particle is still running out.
  bool has_dead_trails() const;
  double time() const { return state_.clock.step().time; }
  const Stats& stats() const { return state_.budget.stats(); }

  // Runs the kinds that can on a GPU, or with null on the CPU. Their particles move over, as far as the last
  // device can still give them. `read`, `snapshot` and `pack` then wait for the GPU. The device must outlive
  // its use here.
  Status set_gpu(gpu::Device* device);

  // Runs the effects that can on a device with compute shaders, or with null on the CPU. The particles on the
  // last device are lost, and so its endless plays start again. `read`, `snapshot` and `pack` leave out what
  // is on it.
  Status set_compute(std::unique_ptr<compute::Device> device);
  // Takes in its counts and events. They must come in order.
  Status take_report(const compute::Report& report);
  // Asks for a report with all its records, and gives the ticket of that, or 0 if it holds none. A snapshot
  // that is taken now is whole once it is given that report.
  std::uint32_t download();
  Status complete(Snapshot& snapshot, const compute::Report& report);
  // Of the moment of a snapshot.
  Result<Reading> read(Snapshot& snapshot, ReadOptions options);

  // These change nothing, and leave hidden plays out. The first also leaves out those outside a `frustum`.
  Result<DrawList> draw_list(const Vec3& view_direction = {0, 0, -1}, const Frustum* frustum = nullptr);
  // As one camera of a host's scene is to see them. It lies in `view`, and is valid until that is next used.
  Result<DrawList> draw_list(SceneView& view);
  Result<Instances> pack(const Vec3& view_direction = {0, 0, -1});
  Result<Reading> read(ReadOptions options = {});
  // Live particles of each kind, invisible ones included.
  std::span<const Reading::Group> count_by_kind();

  // `size` is 1 for a number, 3 for a vector, or 0 for a tag.
  Result<Component> define_component(std::string name, std::uint32_t size);
  std::optional<Component> find_component(std::string_view name) const { return registry_.find(name); }
  Status add_system(UserSystem system);
  // Removes every system that has this `id`.
  Status remove_system(std::uint32_t id);

  Result<std::unique_ptr<Snapshot>> snapshot() const;
  // Plays started since finish, and those finished since play on. Systems and components stay. There are no
  // events until the clock is back where it was.
  Status restore(const Snapshot& snapshot);

 private:
  // What drawing and reading keep from one call to the next.
  struct Output {
    Visibility visibility;
    OutputBuffer buffer;
    Packer packer;
    DrawPlanner planner;
    Reader reader;
  };

  explicit World(const WorldOptions& options);

  Status refusal(bool is_valid) const;
  WorldContext context();
  // Each call that works on particles goes through one of these, which run `work` unless they refuse.
  Status look(bool is_valid, FunctionRef<void(WorldContext&)> work);
  Status change(bool is_valid, FunctionRef<void(WorldContext&)> work);
  Status change_play(PlayId id, bool is_valid, FunctionRef<void(WorldContext&, PlayingEffect&)> work);
  // For a change to a play's settings alone.
  Status steer(PlayId id, bool is_valid, FunctionRef<void(Plays&, std::size_t)> work);
  // Steps finer than this would show no difference in a prewarm, and make a long one slow.
  float prewarm_step() const;
  void leave_gpu() const;
  void publish_environment();
  // Reports the plays that `next` lacks as finished.
  void finish_all_but(const Effects& next);
  Result<PlayId> start(const EffectHandle& effect, const PlayOptions& options,
                       std::span<const ParamValue> params);
  Result<Instances> pack(const Vec3& view_direction, FromGpu from_gpu, const Frustum* frustum);

  State state_;
  Registry registry_;
  UserSystems systems_;
  EventQueue events_;
  Workspace workspace_;
  Output output_;
  gpu::Device* gpu_ = nullptr;
  std::unique_ptr<compute::Queue> compute_;
  // Not in the state: a restore must not give an id out twice.
  std::uint32_t play_serial_ = 0;
  ColliderId last_collider_ = 0;
  bool busy_ = false;
};

}  // namespace sparkfield
