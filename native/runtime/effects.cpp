#include "runtime/effects.hpp"

namespace sparkfield {

PlayingEffect* Effects::find(PlayId id) const {
  PlayingEffect* const playing = effect_of(id) < by_place_.size() ? by_place_[effect_of(id)].get() : nullptr;
  return playing != nullptr && playing->plays.is_playing(id) ? playing : nullptr;
}

Result<PlayingEffect*> Effects::admit(WorldContext& world, const EffectHandle& effect) {
  PlayingEffect** const found = std::ranges::find(in_order_, effect, &PlayingEffect::effect);
  if (found == in_order_.end()) return add(world, effect);
  PlayingEffect* const playing = *found;
  const Plays& plays = playing->plays;
  const std::size_t most =
      std::min(limits::plays, limits::all_list_numbers / std::max<std::size_t>(1, effect->list_numbers));
  if (plays.taken().size() == most) playing->forget_the_ended(world);
  if (plays.taken().size() == most) return Result<PlayingEffect*>::failure(Status::limit_exceeded);
  if (!plays.has_spare_slot() && !has_memory_for(2 * plays.bytes()))
    return Result<PlayingEffect*>::failure(Status::out_of_memory);
  if (plays.playing() == 0) std::rotate(found, found + 1, in_order_.end());
  return {playing};
}

Result<PlayingEffect*> Effects::add(WorldContext& world, const EffectHandle& effect) {
  if (in_order_.size() == limits::effects) {
    for (PlayingEffect* playing : in_order_) playing->forget_the_ended(world);
    drop_idle();
  }
  if (in_order_.size() == limits::effects) return Result<PlayingEffect*>::failure(Status::limit_exceeded);
  bool has_memory = has_memory_for(0);
  for (const Kind& kind : effect->kinds) has_memory = has_memory && world.workspace.prepare_for(kind);
  if (!has_memory) return Result<PlayingEffect*>::failure(Status::out_of_memory);

  std::size_t place = 0;
  while (place < by_place_.size() && by_place_[place]) ++place;
  if (place == by_place_.size()) by_place_.emplace_back();
  by_place_[place] = std::make_unique<PlayingEffect>(effect, place, world.budget.capacity());
  in_order_.push_back(by_place_[place].get());
  return {in_order_.back()};
}

void Effects::drop_if_idle(PlayingEffect& playing) {
  if (!playing.plays.taken().empty()) return;
  in_order_.erase(std::ranges::find(in_order_, &playing));
  by_place_[playing.place].reset();
}

void Effects::drop_idle() {
  in_order_.erase_if([&](const PlayingEffect* playing) {
    const bool is_idle = playing->plays.taken().empty();
    if (is_idle) by_place_[playing->place].reset();
    return is_idle;
  });
}

std::optional<Effects> Effects::copy(gpu::Device* device) const {
  Effects copied;
  copied.by_place_.resize(by_place_.size());
  for (const PlayingEffect* playing : in_order_) {
    std::unique_ptr<PlayingEffect>& own = copied.by_place_[playing->place] = playing->copy(device);
    if (!own) return {};
    copied.in_order_.push_back(own.get());
  }
  return copied;
}

std::size_t Effects::bytes() const {
  std::size_t total = 0;
  for (const PlayingEffect* playing : in_order_) total += playing->bytes();
  return total;
}

}  // namespace sparkfield
