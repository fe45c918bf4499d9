#include "runtime/tile_step.hpp"

#include "runtime/contact_finder.hpp"
#include "runtime/cpu/trails.hpp"
#include "runtime/event_queue.hpp"
#include "runtime/spawn/emitters.hpp"

namespace sparkfield {
namespace {

// One that a user's system has already removed loses its flag, and so its death bursts.
void retire_dead(const PoolContext& context, const Tile& tile) {
  const Rows rows = tile.rows;
  std::array<std::uint16_t, tile_size> dead;
  std::uint32_t count = 0;
  tile.for_each_flagged(work::dead, [&](std::uint32_t i) {
    if (rows.remove(i)) {
      dead[count++] = static_cast<std::uint16_t>(i);
    } else {
      tile.clear_flag(work::dead, i);
    }
  });
  if (count == 0) return;
  // With one play, its slot is known without reads that would miss the cache.
  if (context.plays().slot_count() == 1) return context.count_deaths(0, count);
  const Word* const slots = tile.play_slots();
  for (std::uint32_t k = 0; k < count; ++k) context.count_deaths(slots[dead[k]], 1);
}

}  // namespace

bool move_tile(const PoolContext& context, const Tile& tile, bool is_newborn) {
  const Kind& kind = tile.kind;
  const Kind::Stepping& stepping = is_newborn ? kind.first_step : kind.step;
  if (kind.neighbor_results != 0 && !is_newborn && !context.world.workspace.neighbors.deliver(tile))
    return false;
  const bool is_heard = kind.collides && context.plays().listeners.has_any(kind.index);
  const EntryPoint& move = is_heard ? stepping.move_heard : stepping.move;
  const bool has_moved =
      context.hits_world()
          ? tile.run(stepping.predict) && move_among(context.world.colliders, tile, move, is_newborn)
          : tile.run(move);
  if (!has_moved) return false;
  if (is_heard) context.world.events.report(Event::Type::collision, context, tile);
  return true;
}

void finish_tile(const PoolContext& context, const Tile& tile) {
  if (tile.kind.has(component::trail)) {
    context.plays().clocks.for_each_stretch(tile, context.world.step,
                                            [](const Tile& stretch, const Step& step) {
                                              if (step.dt > 0) record_trails(stretch, step);
                                            });
  }
  retire_dead(context, tile);
  if (tile.kind.has(component::trail)) context.playing.dead_trails.add_dead(context, tile);
  context.world.events.report(Event::Type::death, context, tile);
  for (std::size_t source = 0; source < tile.kind.sources.size(); ++source)
    context.world.succeeds(request_due(tile, source, context.playing.spawns));
}

}  // namespace sparkfield
