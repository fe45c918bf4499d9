// The calls of a World that start and steer plays.
#include <cmath>

#include "runtime/prewarm.hpp"
#include "runtime/spawn/start.hpp"
#include "world/world.hpp"

namespace sparkfield {
namespace {

template <std::size_t N>
bool is_in_range(const Exact<N>& numbers) {
  return std::ranges::all_of(numbers, [](double number) { return std::abs(number) <= limits::magnitude; });
}
bool is_scale(double scale) { return scale >= 1 / limits::scale && scale <= limits::scale; }
bool is_time_scale(double scale) { return scale >= 0 && scale <= limits::time_scale; }

bool is_share(double share) { return share >= 0 && share <= 1; }

bool is_target(std::span<const TargetBox> boxes) {
  const auto is_sound = [](const TargetBox& box) {
    const std::array sizes{box.width, box.height, box.radii[0], box.radii[1], box.radii[2], box.radii[3]};
    return is_within(std::array{box.x, box.y}, limits::magnitude) && is_within(sizes, limits::magnitude) &&
           std::ranges::min(sizes) >= 0;
  };
  return boxes.size() <= limits::target_boxes && std::ranges::all_of(boxes, is_sound);
}

bool fits(const CompiledEffect& effect, const ParamValue& given) {
  return given.param < effect.params.size() &&
         effect.params[given.param].value.size() == given.value.size() &&
         is_within(given.value, limits::births);
}

ParamValue by_place(const CompiledEffect& effect, const Param& param) {
  const auto place =
      std::ranges::find(effect.params, param.name, &CompiledParam::name) - effect.params.begin();
  return {static_cast<std::size_t>(place), param.value};
}

PlaySettings settings_of(const PlayOptions& options) {
  const bool is_quaternion = options.quaternion.rounded() != no_turn;
  const Exact<3>& degrees = options.rotation;
  return {.position = options.position,
          .turn = is_quaternion ? options.quaternion : Exact<4>{degrees[0], degrees[1], degrees[2], 0},
          .is_quaternion = is_quaternion ? 1.0 : 0.0,
          .scale = options.scale,
          .time_scale = options.time_scale,
          .is_paused = options.is_paused ? 1.0 : 0.0,
          .is_hidden = options.is_visible ? 0.0 : 1.0,
          .opacity = options.opacity};
}

}  // namespace

std::uint32_t World::count(PlayId id) const {
  const PlayingEffect* const playing = state_.effects.find(id);
  return playing != nullptr ? playing->plays.counts().of_play(slot_of(id)) : 0;
}

const PlaySettings* World::settings(PlayId id) const {
  const PlayingEffect* const playing = state_.effects.find(id);
  return playing != nullptr ? &playing->plays[slot_of(id)].settings : nullptr;
}

std::optional<Pose> World::world_pose(PlayId id) const {
  const PlayingEffect* const playing = state_.effects.find(id);
  return playing != nullptr ? std::optional(playing->plays.table.pose(slot_of(id), field::shown))
                            : std::nullopt;
}

Result<PlayId> World::play(const EffectHandle& effect, const PlayOptions& options) {
  bool is_valid = effect && effect->belongs_to(this) && is_in_range(options.position) &&
                  is_in_range(options.rotation) && is_in_range(options.quaternion) &&
                  is_scale(options.scale) && is_time_scale(options.time_scale) && options.prewarm >= 0 &&
                  options.prewarm <= limits::prewarm && is_share(options.opacity) &&
                  is_target(options.target);
  is_valid =
      is_valid && options.lod.value_or(Lod{}).is_valid() && (!options.mesh || options.mesh->is_valid());
  List<ParamValue> params;
  for (const Param& param : options.params) {
    if (is_valid) params.push_back(by_place(*effect, param));
    is_valid = is_valid && fits(*effect, params.back());
  }
  if (!is_valid) return Result<PlayId>::failure(change(false, [](WorldContext& /*world*/) {}));
  return start(effect, options, params);
}

// A failure costs only the time that would have been saved, and the real play reports it.
void World::warm_up(const EffectHandle& effect) const {
  constexpr std::uint32_t capacity = 256;
  const double step = state_.clock.fixed_step();
  const std::unique_ptr<World> apart = create({capacity, 0, step}).value;
  if (!apart || !effect || !effect->belongs_to(this)) return;
  if (apart->start(effect, {}, {}) && apart->advance(2 * step) == Status::ok) (void)apart->pack();
}

float World::prewarm_step() const {
  return static_cast<float>(std::max(state_.clock.fixed_step(), 1.0 / 120));
}

Result<PlayId> World::start(const EffectHandle& effect, const PlayOptions& options,
                            std::span<const ParamValue> params) {
  Result<PlayId> started;
  const Status status = change(true, [&](WorldContext& world) {
    const Result<PlayingEffect*> admitted = world.effects.admit(world, effect);
    started.status = admitted.status;
    if (!admitted) return;
    PlayingEffect& playing = *admitted.value;
    play_serial_ = play_serial_ % most_play_serials + 1;
    const std::size_t slot = playing.plays.open(play_serial_, playing.place, settings_of(options),
                                                options.parent ? &*options.parent : nullptr, params);
    started.value = playing.plays[slot].id;
    if (options.seed) playing.plays.set_seed(slot, *options.seed);
    if (options.lod) playing.plays.set_lod(slot, *options.lod);
    if (options.mesh) playing.plays.set_mesh(slot, *options.mesh);

    playing.plays.set_target(slot, options.target);
    start_prewarmed(world, playing, slot, options.prewarm, prewarm_step());
    playing.plays.set_clock(slot, options.time_scale, options.is_paused);
    if (world.ran_out_of_memory) playing.end(world, slot, false);
    playing.close_empty_plays(world);
    world.effects.drop_if_idle(playing);
  });
  if (status != Status::ok) started.status = status;
  return started;
}

Status World::steer(PlayId id, bool is_valid, FunctionRef<void(Plays&, std::size_t)> work) {
  const Status status = refusal(is_valid);
  PlayingEffect* const playing = state_.effects.find(id);
  if (status == Status::ok && playing != nullptr) work(playing->plays, slot_of(id));
  return status;
}

Status World::change_play(PlayId id, bool is_valid, FunctionRef<void(WorldContext&, PlayingEffect&)> work) {
  return change(is_valid, [&](WorldContext& world) {
    PlayingEffect* const playing = world.effects.find(id);
    if (playing == nullptr) return;
    work(world, *playing);
    playing->close_empty_plays(world);
    world.effects.drop_if_idle(*playing);
  });
}

Status World::move_to(PlayId id, const Exact<3>& position) {
  return steer(id, is_in_range(position),
               [&](Plays& plays, std::size_t slot) { plays.move_to(slot, position); });
}

Status World::teleport(PlayId id, const Exact<3>& position) {
  return steer(id, is_in_range(position),
               [&](Plays& plays, std::size_t slot) { plays.teleport(slot, position); });
}

Status World::set_rotation(PlayId id, const Exact<3>& degrees) {
  return steer(id, is_in_range(degrees), [&](Plays& plays, std::size_t slot) {
    plays.set_turn(slot, {degrees[0], degrees[1], degrees[2], 0}, false);
  });
}

Status World::set_quaternion(PlayId id, const Exact<4>& turn) {
  return steer(id, is_in_range(turn),
               [&](Plays& plays, std::size_t slot) { plays.set_turn(slot, turn, true); });
}

Status World::set_scale(PlayId id, double scale) {
  return steer(id, is_scale(scale), [&](Plays& plays, std::size_t slot) { plays.set_scale(slot, scale); });
}

Status World::follow(std::span<const ParentRow> parents) {
  const Status status = refusal(
      std::ranges::all_of(parents, [](const ParentRow& row) { return row.id >= 0 && row.id < 0x1p53; }));
  if (status != Status::ok) return status;
  for (const ParentRow& row : parents) {
    const auto id = static_cast<PlayId>(row.id);
    if (PlayingEffect* const playing = state_.effects.find(id))
      playing->plays.follow(slot_of(id), row.matrix, row.jumps != 0);
  }
  return status;
}

Status World::set_time_scale(PlayId id, double scale) {
  return steer(id, is_time_scale(scale), [&](Plays& plays, std::size_t slot) {
    plays.set_clock(slot, scale, plays[slot].settings.is_paused != 0);
  });
}

Status World::set_paused(PlayId id, bool is_paused) {
  return steer(id, true, [&](Plays& plays, std::size_t slot) {
    plays.set_clock(slot, plays[slot].settings.time_scale, is_paused);
  });
}

Status World::set_visible(PlayId id, bool is_visible) {
  return steer(id, true, [&](Plays& plays, std::size_t slot) { plays.set_hidden(slot, !is_visible); });
}

Status World::set_opacity(PlayId id, double opacity) {
  return steer(id, is_share(opacity),
               [&](Plays& plays, std::size_t slot) { plays.set_opacity(slot, opacity); });
}

Status World::set_target(PlayId id, std::span<const TargetBox> boxes) {
  return steer(id, is_target(boxes), [&](Plays& plays, std::size_t slot) { plays.set_target(slot, boxes); });
}

Status World::set_layering(PlayId id, double layers, double render_order) {
  const bool is_valid = !(layers < 0 || layers > UINT32_MAX || std::abs(render_order) > limits::magnitude);
  return change_play(id, is_valid, [&](WorldContext& world, PlayingEffect& playing) {
    const bool had_any = playing.plays.has_layering();
    playing.plays.set_layering(slot_of(id), layers, render_order);
    if (playing.plays.has_layering() != had_any) playing.follow_gpu(world);
  });
}

Status World::set_param(PlayId id, const Param& param) {
  const PlayingEffect* const playing = state_.effects.find(id);
  return playing != nullptr ? set_param(id, by_place(*playing->effect, param)) : refusal(true);
}

Status World::set_param(PlayId id, const ParamValue& param) {
  const PlayingEffect* const playing = state_.effects.find(id);
  return steer(id, playing == nullptr || fits(*playing->effect, param),
               [&](Plays& plays, std::size_t slot) { plays.set_param(slot, param); });
}

Status World::listen(PlayId id, std::size_t particle, std::uint8_t events) {
  const PlayingEffect* const playing = state_.effects.find(id);
  if (playing == nullptr) return refusal(true);
  if (!has_memory_for(2 * playing->plays.slot_count() * playing->pools.size())) return Status::out_of_memory;
  return steer(id, particle < playing->effect->types,
               [&](Plays& plays, std::size_t slot) { plays.listen(slot, particle, events); });
}

Status World::emit(PlayId id, std::optional<float> count, const EmitOptions& options) {
  const PlayingEffect* const found = state_.effects.find(id);
  const bool is_valid = (!count || (*count >= 0 && *count <= limits::births)) &&
                        (found == nullptr || options.suit(*found->effect));
  return change_play(id, is_valid, [&](WorldContext& world, PlayingEffect& playing) {
    emit_now(world, playing, slot_of(id), count, options);
  });
}

Status World::set_lod(PlayId id, const std::optional<Lod>& lod) {
  return steer(id, lod.value_or(Lod{}).is_valid(), [&](Plays& plays, std::size_t slot) {
    plays.set_lod(slot, lod.value_or(PlaySettings{}.lod));
  });
}

Status World::pose_mesh(PlayId id, SkinnedMesh::Pose pose, float seconds) {
  bool fits = true;
  const Status status = steer(id, seconds >= 0, [&](Plays& plays, std::size_t slot) {
    fits = plays.mesh(slot) != nullptr && plays.mesh(slot)->set_pose(pose, seconds);
  });
  return fits ? status : Status::invalid_argument;
}

SkinnedMesh* World::mesh(PlayId id) {
  PlayingEffect* const playing = state_.effects.find(id);
  const MeshEmitter* const emitter = playing != nullptr ? playing->plays.mesh(slot_of(id)) : nullptr;
  return emitter != nullptr ? &emitter->mesh() : nullptr;
}

Status World::morph(PlayId id, Morph morph) {
  const PlayingEffect* const found = state_.effects.find(id);
  const std::size_t count = morph.points.size() / 3;
  const bool is_valid = count != 0 && count <= limits::morph_points && morph.points.size() == 3 * count &&
                        is_within(morph.points, limits::magnitude) && is_share(morph.progress.value_or(0)) &&
                        (morph.colors.empty() || morph.colors.size() == count) &&
                        (found == nullptr || found->effect->morphs);
  return change_play(id, is_valid, [&](WorldContext& world, PlayingEffect& playing) {
    playing.morphs.start(world, playing, id, std::move(morph));
  });
}

Status World::scrub(PlayId id, float progress, bool is_instant) {
  return change_play(id, is_share(progress), [&](WorldContext& world, PlayingEffect& playing) {
    playing.morphs.scrub(world, playing, id, progress, is_instant);
  });
}

std::uint32_t World::scrubbed(PlayId id) const {
  const PlayingEffect* const playing = state_.effects.find(id);
  return playing != nullptr ? playing->morphs.scrubbed(id) : 0;
}

Status World::seek(PlayId id, float seconds) {
  return change_play(id, seconds >= 0 && seconds <= limits::prewarm,
                     [&](WorldContext& world, PlayingEffect& playing) {
                       sparkfield::seek(world, playing, slot_of(id), seconds, prewarm_step());
                     });
}

Status World::fade_out(PlayId id, double seconds) {
  return steer(id, seconds > 0 && seconds <= limits::magnitude,
               [&](Plays& plays, std::size_t slot) { plays.fade_out(slot, seconds); });
}

Status World::stop(PlayId id) {
  return change_play(
      id, true, [&](WorldContext& world, PlayingEffect& playing) { playing.end(world, slot_of(id), true); });
}

Status World::clear(PlayId id) {
  return change_play(
      id, true, [&](WorldContext& world, PlayingEffect& playing) { playing.end(world, slot_of(id), false); });
}

}  // namespace sparkfield
