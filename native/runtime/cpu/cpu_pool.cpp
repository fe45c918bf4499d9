#include "runtime/cpu/cpu_pool.hpp"

#include "runtime/cpu/trails.hpp"
#include "runtime/tile_step.hpp"
#include "runtime/user_systems.hpp"

namespace sparkfield {
namespace {

// Plays interleave, so the particles of those that are not left out are gathered into full tiles.
bool read_filtered(const PoolContext& context, ParticleSet& set, std::span<const std::uint8_t> left_out,
                   FunctionRef<void(Tile&)> f) {
  if (set.count() == 0) return true;
  const Rows staged = context.world.workspace.staging.take(context.layout(), context.kind, set.count());
  if (staged.count == 0) return false;
  std::uint32_t filled = 0;
  const auto flush = [&] { context.for_each_tile(staged.slice(0, std::exchange(filled, 0)), f); };
  set.for_each_run([&](const Rows& rows) {
    const Word* const slots = words(rows.plane(component::play));
    for (std::uint32_t i = 0; i < rows.count;) {
      std::array<std::uint16_t, tile_size> kept;
      std::uint32_t count = 0;
      for (; i < rows.count && filled + count < staged.count; ++i) {
        kept[count] = static_cast<std::uint16_t>(i);
        count += left_out[slots[i]] == 0 ? 1 : 0;
      }
      if (count != 0) staged.slice(filled, count).gather_from(rows, kept.data());
      filled += count;
      if (filled == staged.count) flush();
    }
  });
  flush();
  return true;
}

}  // namespace

Rows CpuPool::allocate(const PoolContext& context, std::uint32_t count) {
  const Rows rows = living_.add(std::min(count, tile_size));
  context.world.succeeds(rows.count != 0);
  return rows;
}

bool CpuPool::spawn(const PoolContext& context, const Tile& newborn) {
  keep_fading(context, newborn);
  return true;
}

std::optional<Drift> CpuPool::drift_of_step(const PoolContext& context) const {
  const Kind& kind = context.kind;
  Plays& plays = context.plays();
  if (!kind.can_coast || !plays.clocks.are_in_step() || plays.listeners.has_any(kind.index) ||
      context.world.systems.take(kind))
    return {};
  program::Program* const program = context.playing.effect->program(kind.drift, plays.table);
  if (program == nullptr || program->code().varies()) return {};
  program->prepare(plays.table.inputs());
  std::array<float, sizeof(Drift) / sizeof(float)> numbers;
  for (std::size_t k = 0; k < numbers.size(); ++k) numbers[k] = program->uniform_output(k);
  return std::bit_cast<Drift>(numbers);
}

void CpuPool::catch_up(const PoolContext& context) {
  if (owed().is_none()) return;
  // One tile can span a run, since this takes no work planes.
  for (ParticleSet* set : {&living_, &fading_})
    set->for_each_run([&](const Rows& run) {
      context.world.succeeds(context.tile_of(run).run(context.kind.catch_up, owed()));
    });
  coasting_.paid();
}

void CpuPool::step(const PoolContext& context) {
  const Kind& kind = context.kind;
  living_.tidy();
  fading_.tidy();
  coasting_.begin_step(living_.count() != 0 ? drift_of_step(context) : std::nullopt);
  if (coasting_.is_due()) catch_up(context);

  const bool teleports_trails =
      context.plays().motion.has_jumped() && kind.is_local && kind.has(component::trail);
  const auto step_tile = [&](const Tile& tile) {
    if (teleports_trails) teleport_trails(tile);
    if (!context.world.succeeds(coasting_.is_coasting() ? tile.run(kind.coast)
                                                        : move_tile(context, tile, false)))
      return;
    finish_tile(context, tile);
    keep_fading(context, tile);
  };
  // Backwards, for the same reason as in step.cpp.
  const std::span<Store> stores = living_.stores();
  for (std::size_t i = stores.size(); i-- != 0;) context.for_each_tile(stores[i].rows(), step_tile);
}

void CpuPool::keep_fading(const PoolContext& context, const Tile& tile) {
  if (!(context.world.step.lag > 0) || !context.kind.look) return;
  const float* const age = tile.rows.plane(component::age);
  const float* const life = tile.rows.plane(component::life);
  // One whose clock runs fast may have been alive for longer. Packing hides the rest.
  const float lag = context.world.step.lag * (tile.plays.is_always(field::rate, 1) ? 1 : limits::time_scale);
  std::array<std::uint16_t, tile_size> shown;
  std::uint32_t count = 0;
  tile.for_each_flagged(work::dead, [&](std::uint32_t i) {
    shown[count] = static_cast<std::uint16_t>(i);
    count += life == nullptr || age[i] - lag < life[i] ? 1 : 0;
  });
  for (std::uint32_t first = 0; first < count;) {
    const Rows copies = fading_.add(count - first);
    if (copies.count == 0) return;
    copies.gather_from(tile.rows, &shown[first]);
    first += copies.count;
  }
}

void CpuPool::drop_fading() {
  if (fading_.count() != 0) fading_.clear();
}

void CpuPool::kill(std::span<std::uint32_t> quotas) {
  for (ParticleSet* set : {&living_, &fading_}) {
    const std::uint32_t least = set == &living_ ? 1 : all;
    set->for_each_run([&](const Rows& rows) {
      const Word* const slots = words(rows.plane(component::play));
      for (std::uint32_t i = 0; i < rows.count; ++i) {
        std::uint32_t& quota = quotas[slots[i]];
        if (quota >= least && rows.remove(i) && quota != all) --quota;
      }
    });
  }
  fading_.arrange();
  arrange();
}

void CpuPool::arrange() {
  if (living_.arrange()) index_.reset();
}

bool CpuPool::read(const PoolContext& context, const Selection& selection, TileReader reader) {
  const auto read_set = [&](ParticleSet& set, bool is_filtered) {
    const auto read_tile = [&](Tile& tile) { reader(tile, &set == &fading_); };
    if (is_filtered) return read_filtered(context, set, selection.left_out, read_tile);
    const auto read_rows = [&](const Rows& rows) { context.for_each_tile(rows, read_tile); };
    if (selection.only && context.plays().slot_count() > 1)
      return index_.for_each_stretch(set, *selection.only, read_rows);
    set.for_each_run(read_rows);
    return true;
  };
  assert(!selection.only || !selection.with_fading);
  // The fading go first, as the oldest mostly are.
  if (selection.with_fading && !read_set(fading_, !selection.left_out.empty())) return false;
  return read_set(living_, !selection.left_out.empty() && !has_only_selected(context, selection));
}

// The counts tell that without a look at any particle.
bool CpuPool::has_only_selected(const PoolContext& context, const Selection& selection) const {
  return context.holder().find() == this &&
         context.playing.count(context.kind, {selection.left_out}) == living_.count();
}

std::uint32_t CpuPool::add(const PoolContext& context, const Rows& rows) {
  catch_up(context);
  std::uint32_t added = 0;
  while (added < rows.count) {
    const Rows copies = living_.add(rows.count - added);
    if (copies.count == 0) break;
    copies.copy_from(rows.slice(added, copies.count));
    added += copies.count;
  }
  return added;
}

void CpuPool::edit_runs(const PoolContext& context, FunctionRef<void(const Rows&)> f) {
  catch_up(context);
  living_.for_each_run(f);
}

void CpuPool::edit(const PoolContext& context, const Selection& selection, FunctionRef<void(const Tile&)> f) {
  assert(selection.left_out.empty());
  catch_up(context);
  context.world.succeeds(read(context, selection, [&](const Tile& tile, bool /*is_fading*/) { f(tile); }));
}

}  // namespace sparkfield
