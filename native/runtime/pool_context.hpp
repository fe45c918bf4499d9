#pragma once

#include "runtime/playing_effect.hpp"

namespace sparkfield {

// One kind of one effect, in its world.
struct PoolContext {
  WorldContext& world;
  PlayingEffect& playing;
  const Kind& kind;

  Plays& plays() const { return playing.plays; }
  const Layout& layout() const { return playing.effect->registry.layout; }
  PoolHolder& holder() const { return playing.pools[kind.index]; }
  bool hits_world() const { return kind.sweep_planes != 0 && plays().table.has_colliders(); }
  Tile tile_of(const Rows& rows) const {
    return {rows, *playing.effect, kind, plays().table, world.workspace};
  }

  template <class F>
  void for_each_tile(const Rows& run, F f) const {
    for (std::uint32_t first = 0; first < run.count; first += tile_size) {
      Tile tile = tile_of(run.slice(first, tile_size));
      f(tile);
    }
  }

  [[gnu::always_inline]] void count_deaths(std::size_t slot, std::uint32_t count) const {
    playing.plays.count_deaths(slot, kind, count);
    world.budget.count_deaths(count);
  }
  // Ends a particle with no death bursts, unless it has ended already.
  void remove(const Rows& rows, std::uint32_t index) const {
    if (rows.remove(index)) count_deaths(words(rows.plane(component::play))[index], 1);
  }
};

}  // namespace sparkfield
