// Which particles one picture shows, and when.
#pragma once

#include "draw/visibility.hpp"
#include "runtime/pool_context.hpp"

namespace sparkfield {

// The particles of one kind in a picture.
struct ShownKind : PoolContext {
  Selection selection;
  float lag;

  // At most.
  std::uint32_t count() const { return playing.count(kind, selection); }
  bool read(TileReader reader) const { return playing.read(*this, selection, reader); }
  // What takes them from where they are stored to where they are drawn.
  Drift drift() const {
    plays().table.inputs()[input::lag] = lag;
    return holder().find()->owed().then({.reach = -lag, .seconds = -lag});
  }
};

struct Picture {
  WorldContext& world;
  const Visibility& visibility;
  float lag;  // Seconds behind the last step.

  // In drawing order: those that have a look and a pool.
  template <class F>
  void for_each_kind(F f) const {
    for (PlayingEffect* playing : world.effects.all()) {
      const Selection selection{.left_out = visibility.left_out(*playing), .with_fading = lag > 0};
      for (const Kind& kind : playing->effect->kinds) {
        if (kind.look && playing->pools[kind.index].find() != nullptr)
          f(ShownKind{{world, *playing, kind}, selection, lag});
      }
    }
  }
};

}  // namespace sparkfield
