#include "runtime/pool_holder.hpp"

#include "runtime/cpu/cpu_pool.hpp"
#include "runtime/gpu/gpu_pool.hpp"
#include "runtime/pool_context.hpp"
#include "runtime/user_systems.hpp"

namespace sparkfield {
namespace {

// Copies the particles of the plays that go on, and calls `moved(slot)` for each. False if some did not fit.
bool transfer(const PoolContext& context, Pool& from, Pool& to, FunctionRef<void(std::size_t)> moved) {
  bool fits = true;
  from.catch_up(context);
  const Selection living = context.playing.without_the_ended(context, {});
  context.world.succeeds(from.read(context, living, [&](const Tile& tile, bool /*is_fading*/) {
    const std::uint32_t added = fits ? to.add(context, tile.rows) : 0;
    fits = added == tile.rows.count;
    for (const Word slot : std::span(tile.play_slots(), added)) moved(slot);
  }));
  return fits;
}

}  // namespace

const char* PoolHolder::why_on_cpu(const PoolContext& context) const {
  const auto& [world, playing, kind] = context;
  if (world.compute != nullptr) return ComputePool::why_on_cpu(world, playing);
  if (world.gpu == nullptr) return "the world has no GPU";
  if (kind.why_on_cpu != nullptr) return kind.why_on_cpu;
  if (playing.effect->gpu_passes(kind) == nullptr) return "it is too large for a shader";
  if (playing.plays.listeners.has_any(kind.index)) return "it has a listener";
  if (playing.plays.has_layering()) return "a play of it has its own layers or render order";
  if (kind.morphs && playing.morphs.is_under_way()) return "a play of it is morphing";
  if (world.systems.take(kind)) return "a system takes it";
  return is_refused_ ? "the GPU refused it" : nullptr;
}

std::unique_ptr<Pool> PoolHolder::open(const PoolContext& context) {
  if (context.world.gpu != nullptr && why_on_cpu(context) == nullptr) {
    if (auto pool = GpuPool::open(*context.world.gpu, *context.playing.effect->gpu_passes(context.kind)))
      return pool;
    is_refused_ = true;
  }
  return std::make_unique<CpuPool>(context.layout(), context.kind);
}

Pool& PoolHolder::pool(const PoolContext& context) {
  if (!pool_) pool_ = open(context);
  gpu::Device* const gpu = context.world.gpu;
  while (!pool_->is_on(gpu != nullptr && why_on_cpu(context) == nullptr ? gpu : nullptr)) migrate(context);
  return *pool_;
}

CpuPool& PoolHolder::on_cpu(const PoolContext& context) {
  assert(context.world.gpu == nullptr || why_on_cpu(context) != nullptr);
  return static_cast<CpuPool&>(pool(context));
}

void PoolHolder::follow_gpu(const PoolContext& context) {
  is_refused_ = false;
  if (pool_) pool(context);
}

void PoolHolder::edit_all(const PoolContext& context, FunctionRef<void(const Tile&)> f) {
  if (!pool_) return;
  const bool was_refused = std::exchange(is_refused_, true);
  on_cpu(context).edit(context, {.with_fading = true}, f);
  is_refused_ = was_refused;
  pool(context);
}

void PoolHolder::migrate(const PoolContext& context) {
  std::unique_ptr<Pool> next = open(context);
  const bool is_to_cpu = next->is_on(nullptr);
  if (is_to_cpu && pool_->is_on(nullptr)) return;

  const Plays& plays = context.plays();
  List<std::uint32_t> arrived(plays.slot_count());
  const bool fits = transfer(context, *pool_, *next, [&](std::size_t slot) { ++arrived[slot]; });
  if (!fits && !is_to_cpu) {
    is_refused_ = true;
    return;
  }
  context.world.succeeds(fits);
  pool_ = std::move(next);
  // The rest went with a lost context.
  for (const std::size_t slot : plays.taken()) {
    const std::uint32_t lost = plays.counts().of(slot, context.kind.index) - arrived[slot];
    if (lost != 0) context.count_deaths(slot, lost);
  }
}

void PoolHolder::merge_back(const PoolContext& context, std::size_t slot) {
  if (!aside_) return;
  const std::unique_ptr<Pool> prewarmed = std::exchange(pool_, std::move(aside_));
  if (!prewarmed || pool_->merge(*prewarmed)) return;
  std::uint32_t lost = context.plays().counts().of(slot, context.kind.index) -
                       context.playing.computed.ledger().count(slot, context.kind.index);
  // A pool that is only kept in memory takes no more, and migrating counts what it lacks as lost.
  context.plays().count_deaths(slot, context.kind, lost);
  Pool& joined = pool(context);
  context.world.succeeds(transfer(context, *prewarmed, joined, [&](std::size_t /*slot*/) {
    context.plays().count_births(slot, context.kind, 1);
    --lost;
  }));
  context.world.budget.count_deaths(lost);
}

void PoolHolder::kill(const PoolContext& context,
                      FunctionRef<std::uint32_t(std::size_t, std::uint32_t)> choose) {
  Plays& plays = context.plays();
  ComputePool& computed = context.playing.computed;
  if (plays.counts().of_kind(context.kind.index) == 0) return;
  List<std::uint32_t>& quotas = context.world.workspace.quotas;
  quotas.assign(plays.slot_count(), 0);
  bool has_any = false;
  for (const std::size_t slot : plays.taken()) {
    const std::uint32_t live = plays.counts().of(slot, context.kind.index);
    const std::uint32_t chosen = choose(slot, live);
    quotas[slot] = std::min(chosen, live - computed.ledger().count(slot, context.kind.index));
    // A device counts the rest off when it has ended them.
    if (chosen > quotas[slot]) computed.limit(slot, context.kind.index, live - chosen);
    if (quotas[slot] == 0) continue;
    context.count_deaths(slot, quotas[slot]);
    ++plays[slot].revision;
    has_any = true;
  }
  if (has_any) kill(quotas);
}

void PoolHolder::sweep(const PoolContext& context) {
  if (!pool_) return;
  const Plays& plays = context.plays();
  List<std::uint32_t>& quotas = context.world.workspace.quotas;
  quotas.assign(plays.slot_count(), 0);
  bool has_any = false;
  for (const std::size_t slot : plays.taken()) {
    if (!plays[slot].has_ended(context.kind.is_endless)) continue;
    quotas[slot] = Pool::all;
    has_any = true;
  }
  if (has_any) kill(quotas);
}

void PoolHolder::kill(std::span<std::uint32_t> quotas) {
  if (aside_) aside_->kill(quotas);
  if (pool_) pool_->kill(quotas);
}

bool PoolHolder::copy_from(const PoolHolder& other, gpu::Device* device) {
  is_refused_ = other.is_refused_;
  pool_ = other.pool_ ? other.pool_->copy(device) : nullptr;
  return pool_ || !other.pool_;
}

}  // namespace sparkfield
