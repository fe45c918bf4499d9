// The effects that are playing in a world.
#pragma once

#include "base/memory.hpp"
#include "base/result.hpp"
#include "runtime/playing_effect.hpp"

namespace sparkfield {

using EffectSpan = std::span<PlayingEffect* const>;

class Effects {
 public:
  // In the order in which they began to play, which is that of drawing.
  EffectSpan all() const { return in_order_; }
  // Null once the play has finished.
  PlayingEffect* find(PlayId id) const;

  // The effect, with room for one more play.
  Result<PlayingEffect*> admit(WorldContext& world, const EffectHandle& effect);
  // These forget an effect that has no plays left.
  void drop_if_idle(PlayingEffect& playing);
  void drop_idle();

  // As Pool::copy.
  std::optional<Effects> copy(gpu::Device* device) const;
  std::size_t bytes() const;

 private:
  Result<PlayingEffect*> add(WorldContext& world, const EffectHandle& effect);

  List<std::unique_ptr<PlayingEffect>> by_place_;
  List<PlayingEffect*> in_order_;
};

}  // namespace sparkfield
