// The calls of a World that start and steer plays.
#include "ecs/memory.hpp"
#include "world/world.hpp"

namespace sparkfield {
namespace {

bool is_scale(float scale) { return scale >= 1 / limits::scale && scale <= limits::scale; }

std::optional<std::size_t> find_param(const CompiledEffect& effect, const Param& param) {
  const std::vector<Param>& declared = effect.description.params;
  for (std::size_t i = 0; i < declared.size(); ++i) {
    if (declared[i].name != param.name) continue;
    if (declared[i].value.size() == param.value.size() && is_within(param.value, limits::births)) return i;
  }
  return std::nullopt;
}

void turn(Plays& plays, std::size_t slot, const Quaternion& quaternion, const Vec3& degrees) {
  plays.aim(slot, field::turn, std::bit_cast<Quaternion>(turn_of(quaternion, degrees)));
}

}  // namespace

Plays* World::find(PlayId id) { return count(id) != 0 ? &simulation_.state.effects[effect_of(id)] : nullptr; }

std::uint32_t World::count(PlayId id) const {
  const State& state = simulation_.state;
  return state.is_playing(id) ? state.effects[effect_of(id)].slots[slot_of(id)].live : 0;
}

// The effect's place among those playing, which it takes now if it has none.
Result<std::size_t> World::place_for(const EffectHandle& effect) {
  List<Plays>& effects = simulation_.state.effects;
  const auto holding = [&](const CompiledEffect* wanted) {
    std::size_t place = 0;
    while (place < effects.size() && effects[place].effect.get() != wanted) ++place;
    return place;
  };
  std::size_t place = holding(effect.get());
  if (place < effects.size()) {
    const Plays& plays = effects[place];
    if (plays.slots_taken() == limits::plays) return Result<std::size_t>::failure(Status::limit_exceeded);
    const bool grows = plays.slots_taken() == plays.slots.capacity();
    if (grows && !has_room(2 * plays.bytes())) return Result<std::size_t>::failure(Status::out_of_memory);
    return {place};
  }
  place = holding(nullptr);
  if (place == limits::effects) return Result<std::size_t>::failure(Status::limit_exceeded);
  bool has_memory = has_room(0);
  for (const Kind& kind : effect->kinds) has_memory = has_memory && simulation_.workspace.make_room_for(kind);
  if (!has_memory) return Result<std::size_t>::failure(Status::out_of_memory);
  if (place == effects.size()) effects.emplace_back();
  effects[place] = Plays(effect, simulation_.capacity);
  return {place};
}

Result<PlayId> World::play(const EffectHandle& effect, const PlayOptions& options) {
  bool is_valid = effect && effect->registry == &simulation_.registry &&
                  is_within(options.position, limits::magnitude) &&
                  is_within(options.rotation, limits::magnitude) && is_scale(options.scale) &&
                  is_within(options.quaternion, limits::magnitude) && options.prewarm >= 0 &&
                  options.prewarm <= limits::prewarm;
  for (const Param& param : options.params) is_valid = is_valid && find_param(*effect, param);
  if (const Status status = refusal(is_valid); status != Status::ok) return Result<PlayId>::failure(status);
  return start_play(effect, options);
}

// A failure costs only the time that would have been saved, and the real play reports it.
void World::rehearse(const EffectHandle& effect) const {
  constexpr std::uint32_t capacity = 256;
  const std::unique_ptr<World> apart = create({capacity, 0, fixed_step_}).value;
  if (!apart || !effect || effect->registry != &simulation_.registry) return;
  apart->simulation_.registry.layout = simulation_.registry.layout;
  if (apart->start_play(effect, {}) && apart->advance(2 * fixed_step_) == Status::ok) (void)apart->pack();
}

Result<PlayId> World::start_play(const EffectHandle& effect, const PlayOptions& options) {
  Result<std::size_t> place = place_for(effect);
  if (place.status == Status::limit_exceeded) {
    simulation_.forget_the_ended();
    simulation_.leave_gpu();
    place = place_for(effect);
  }
  if (!place) return Result<PlayId>::failure(place.status);

  play_serial_ = play_serial_ % most_play_serials + 1;
  Plays& plays = simulation_.state.effects[place.value];
  const std::size_t slot = plays.open(play_serial_, place.value);
  const PlayId id = plays.slots[slot].id;
  plays.aim(slot, field::origin, options.position);
  turn(plays, slot, options.quaternion, options.rotation);
  plays.aim(slot, field::scale, {&options.scale, 1});
  for (const Param& param : options.params)
    plays.set_param(slot, find_param(*effect, param).value_or(0), param.value);
  plays.arrive(slot);

  begin_change();
  // Steps finer than this would show no difference, and make a long prewarm slow.
  simulation_.start(place.value, slot, options.prewarm, static_cast<float>(std::max(fixed_step_, 1.0 / 120)));
  if (simulation_.ran_out_of_memory && count(id) != 0) simulation_.end(place.value, slot, false);
  return {id, end_change()};
}

template <class Change>
Status World::steer(PlayId id, bool is_valid, Change change) {
  const Status status = refusal(is_valid);
  Plays* const plays = find(id);
  if (status == Status::ok && plays != nullptr) {
    change(*plays, slot_of(id));
    plays->table.set_moving(true);
  }
  return status;
}

Status World::move_to(PlayId id, const Vec3& position) {
  return steer(id, is_within(position, limits::magnitude),
               [&](Plays& plays, std::size_t slot) { plays.aim(slot, field::origin, position); });
}

Status World::teleport(PlayId id, const Vec3& position) {
  return steer(id, is_within(position, limits::magnitude), [&](Plays& plays, std::size_t slot) {
    const Pose old = plays.pose(slot, field::old_placement);
    const Vec3 jump{position[0] - old[0], position[1] - old[1], position[2] - old[2]};
    plays.aim(slot, field::origin, position);
    plays.set(slot, field::origin, position);
    plays.set(slot, field::jump, jump);
    plays.has_jumped = true;
  });
}

Status World::set_rotation(PlayId id, const Vec3& degrees) {
  return steer(id, is_within(degrees, limits::magnitude),
               [&](Plays& plays, std::size_t slot) { turn(plays, slot, no_turn, degrees); });
}

Status World::set_quaternion(PlayId id, const Quaternion& quaternion) {
  return steer(id, is_within(quaternion, limits::magnitude),
               [&](Plays& plays, std::size_t slot) { turn(plays, slot, quaternion, {}); });
}

Status World::set_time_scale(PlayId id, float scale) {
  const Status status = refusal(scale >= 0 && scale <= limits::time_scale);
  if (status == Status::ok && find(id) != nullptr) find(id)->set_rate(slot_of(id), scale);
  return status;
}

Status World::set_visible(PlayId id, bool is_visible) {
  Plays* const plays = busy_ ? nullptr : find(id);
  if (plays == nullptr) return refusal(true);
  plays->slots[slot_of(id)].is_hidden = !is_visible;
  plays->set(slot_of(id), field::hidden, std::array{is_visible ? 0.0F : 1.0F});
  return Status::ok;
}

Status World::set_scale(PlayId id, float scale) {
  return steer(id, is_scale(scale), [&](Plays& plays, std::size_t slot) {
    plays.aim(slot, field::scale, {&scale, 1});
  });
}

Status World::set_param(PlayId id, const Param& param) {
  Plays* const plays = find(id);
  if (plays == nullptr) return refusal(true);
  const std::optional<std::size_t> index = find_param(*plays->effect, param);
  const Status status = refusal(index.has_value());
  is_measured_ = false;
  if (status == Status::ok && index) plays->set_param(slot_of(id), *index, param.value);
  return status;
}

Status World::emit(PlayId id, std::optional<float> count) {
  const Status status = refusal(!count || (*count >= 0 && *count <= limits::births));
  if (status != Status::ok) return status;
  begin_change();
  if (find(id) != nullptr) simulation_.fire(effect_of(id), slot_of(id), count);
  return end_change();
}

Status World::morph(PlayId id, Morph morph) {
  const Plays* const plays = find(id);
  const std::size_t count = morph.points.size() / 3;
  const bool is_valid = count != 0 && count <= limits::points && morph.points.size() == 3 * count &&
                        is_within(morph.points, limits::magnitude) &&
                        (morph.colors.empty() || morph.colors.size() == count);
  const Status status = refusal(is_valid && (plays == nullptr || plays->effect->morphs));
  if (status != Status::ok) return status;
  begin_change();
  if (plays != nullptr) simulation_.morph(id, std::move(morph));
  return end_change();
}

Status World::stop(PlayId id) { return end(id, true); }

Status World::clear(PlayId id) { return end(id, false); }

Status World::end(PlayId id, bool endless_only) {
  if (busy_) return Status::reentrant_call;
  begin_change();
  if (find(id) != nullptr) simulation_.end(effect_of(id), slot_of(id), endless_only);
  return end_change();
}

}  // namespace sparkfield
