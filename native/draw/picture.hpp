// Which particles one picture shows, and when.
#pragma once

#include "draw/visibility.hpp"
#include "runtime/pool_context.hpp"

namespace sparkfield {

class PlayOrder;

// The particles of one kind in a picture.
struct ShownKind : PoolContext {
  Selection selection;
  float lag;

  bool is_dead = false;      // These are the kind's dead trails.
  bool is_computed = false;  // These are on a compute device, with their dead trails.

  // At most, but for those: they count as 1.
  std::uint32_t count() const {
    return is_computed ? 1 : is_dead ? playing.dead_trails.count(kind) : playing.count(kind, selection);
  }

  bool read(TileReader reader) const {
    if (!is_dead) return playing.read(*this, selection, reader);
    playing.dead_trails.read(*this, [&](Tile& tile) { reader(tile, false); });
    return true;
  }

  // What takes them from where they are stored to where they are drawn.
  Drift drift() const {
    plays().table.inputs()[input::lag] = is_dead ? 0 : lag;
    return holder().find()->owed().then({.reach = -lag, .seconds = -lag});
  }
};

struct Picture {
  WorldContext& world;
  const Visibility& visibility;
  float lag;              // Seconds behind the last step.
  bool is_drawn = false;  // And not read, so it also has dead trails, and what is on a compute device.
  const PlayOrder* order = nullptr;  // In a host's scene.

  // In drawing order: those that have a look and a pool.
  template <class F>
  void for_each_kind(F f) const {
    for (PlayingEffect* playing : world.effects.all()) {
      const Selection selection{.left_out = visibility.left_out(*playing), .with_fading = lag > 0};
      for (const Kind& kind : playing->effect->kinds) {
        if (!kind.look) continue;
        if (is_drawn && playing->computed.number() != 0)
          f(ShownKind{{world, *playing, kind}, {}, lag, false, true});
        if (playing->pools[kind.index].find() == nullptr) continue;
        if (is_drawn && playing->dead_trails.count(kind) != 0)
          f(ShownKind{{world, *playing, kind}, {}, lag, true});
        f(ShownKind{{world, *playing, kind}, selection, lag});
      }
    }
  }
};

}  // namespace sparkfield
