#include "runtime/spawn/spawn.hpp"

#include "runtime/cpu/trails.hpp"
#include "runtime/event_queue.hpp"
#include "runtime/spawn/fair_share.hpp"
#include "runtime/spawn/mesh_births.hpp"
#include "runtime/tile_step.hpp"
#include "runtime/user_systems.hpp"

namespace sparkfield {
namespace {

// Gives how many births the pass asks for.
double gather_pass(WorldContext& world, EffectSpan effects, std::span<const std::uint8_t> skipped_kinds,
                   SpawnPass& pass) {
  pass.parts.clear();
  double demand = 0;
  for (PlayingEffect* playing : effects) {
    SpawnQueue& queue = playing->spawns;
    if (!queue.take_news()) continue;
    world.budget.count_dropped(queue.take_dropped());
    world.succeeds(!queue.take_out_of_memory());
    for (std::size_t k = 0; k < playing->effect->queue_count(); ++k) {
      const Source& source = playing->effect->source(k);
      List<SpawnRequest>& requests = queue.of(source).requests;
      if (requests.empty()) continue;
      pass.parts.push_back({playing, &source, requests.size()});
      const bool is_endless = playing->effect->kinds[source.target].is_endless;
      const bool is_skipped = !skipped_kinds.empty() && skipped_kinds[source.target] != 0;
      for (SpawnRequest& request : requests) {
        if (is_skipped) {
          world.budget.count_births(request.count);
          world.budget.count_deaths(request.count);
        }
        if (is_skipped || playing->plays[request.play].has_ended(is_endless)) request.count = 0;
        demand += request.count;
      }
    }
  }
  return demand;
}

void take_back(const PoolContext& context, std::size_t slot, std::uint32_t count) {
  context.plays().count_deaths(slot, context.kind, count);
  context.world.budget.take_back_births(count);
}

// The programs of a birth one by one, with all that must come between them.
bool raise_by_stages(const PoolContext& context, const Tile& tile) {
  WorldContext& world = context.world;
  if (!tile.run(tile.source->launch) || !tile.run(tile.kind.start)) return false;
  world.systems.run_at_birth(context, tile.rows);
  if (!tile.run(tile.kind.settle)) return false;
  world.events.report(Event::Type::birth, context, tile);
  return tile.kind.is_root || move_tile(context, tile, true);
}

// The newborn pass through the systems for the part of the step that they have lived. False if they could not
// be kept.
bool raise(const PoolContext& context, Pool& pool, const Tile& tile) {
  WorldContext& world = context.world;
  const Kind& kind = tile.kind;
  const bool is_staged =
      context.hits_world() || context.plays().listeners.has_any(kind.index) || world.systems.take(kind);
  if (tile.source->samples_mesh && !world.succeeds(sample_meshes(context, tile))) return false;
  const Drift owed = pool.owed();
  if (!world.succeeds(is_staged ? raise_by_stages(context, tile) : tile.run_birth(owed.inverse())))
    return false;
  if (kind.has(component::trail)) start_trails(tile);
  if (kind.is_root) return true;
  finish_tile(context, tile);
  if (is_staged && !owed.is_none() && !world.succeeds(tile.run(kind.catch_up, owed.inverse()))) return false;
  return pool.spawn(context, tile);
}

// Gives how many births the part asked for.
std::uint32_t spawn_part(WorldContext& world, const SpawnPass::Part& part) {
  const Source& source = *part.source;
  const PoolContext context{world, *part.playing, part.playing->effect->kinds[source.target]};
  // The newborn may add to this, so no span of it is kept.
  const auto& [requests, heritage] = part.playing->spawns.of(source);
  std::uint32_t total = 0;
  for (std::size_t k = 0; k < part.requests; ++k) total += requests[k].count;
  // Before any is counted, since a pool that migrates checks the counts.
  Pool* const pool = total != 0 ? &context.holder().pool(context) : nullptr;

  const bool is_sudden =
      source.trigger != Source::Trigger::stream && source.trigger != Source::Trigger::population;
  for (std::size_t k = 0; k < part.requests; ++k) {
    context.plays().count_births(requests[k].play, context.kind, requests[k].count);
    context.plays()[requests[k].play].revision += is_sudden ? 1 : 0;
  }
  world.budget.count_births(total);

  SpawnCursor cursor;
  std::uint32_t left = total != 0 && pool->spawn_requests(context, source, part.requests, total) ? 0 : total;
  for (bool fits = true; left != 0 && fits;) {
    Tile tile = context.tile_of(pool->allocate(context, left));
    if (tile.rows.count == 0) break;
    left -= tile.rows.count;
    tile.source = &source;
    deal_births(tile, requests, heritage.data(), cursor);
    fits = raise(context, *pool, tile);
    for (std::uint32_t i = 0; i < tile.rows.count && !fits; ++i) {
      if (tile.rows.remove(i)) take_back(context, tile.play_slots()[i], 1);
    }
  }
  for (; left != 0 && cursor.request < part.requests; cursor = {cursor.request + 1, 0})
    take_back(context, requests[cursor.request].play, requests[cursor.request].count - cursor.born);
  part.playing->spawns.dequeue(source, part.requests);
  return total;
}

}  // namespace

// The newborn may emit too, so this goes on in passes. Those that die in the step of their birth give
// nothing back to the budget, which bounds the work of a chain reaction by the capacity.
void spawn_requested(WorldContext& world, EffectSpan effects, std::span<const std::uint8_t> skipped_kinds) {
  SpawnPass& pass = world.workspace.spawn_pass;
  std::uint32_t budget = world.budget.left();
  while (true) {
    const double demand = gather_pass(world, effects, skipped_kinds, pass);
    // A compute device takes what its plays are owed, and leaves it to this to end as many of the others.
    if (demand > budget || world.budget.excess() != 0) budget = share_fairly(world, pass, budget);
    if (pass.parts.empty()) break;
    for (const SpawnPass::Part& part : pass.parts) budget -= spawn_part(world, part);
  }
  for (PlayingEffect* playing : effects) playing->arrange();
}

}  // namespace sparkfield
