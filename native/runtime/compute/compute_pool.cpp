#include "runtime/compute/compute_pool.hpp"

#include "runtime/compute/queue.hpp"
#include "runtime/cpu/cpu_pool.hpp"
#include "runtime/event_queue.hpp"
#include "runtime/pool_context.hpp"
#include "runtime/user_systems.hpp"

namespace sparkfield {
namespace {

using compute::OfPlay;

// What follows a pool's number in an event. Its record comes next, and then the planes of its hit.
struct EventHeading {
  std::uint32_t kind, type;
  std::array<std::uint32_t, 2> time;
  float dt, lived;
  std::uint32_t collider;
};

// Each entry of a report's list is a pool's number, how many words follow, and those.
template <class F>
void for_each_entry(std::span<const std::uint32_t> list, std::uint32_t pool, F f) {
  for (; !list.empty(); list = list.subspan(2 + list[1])) {
    if (list[0] == pool) f(list.subspan(2, list[1]));
  }
}

// No rows when memory has run out.
Tile tile_of(const PoolContext& context, std::span<const std::uint32_t* const> records) {
  const Tile tile =
      context.tile_of(context.world.workspace.staging.take(context.layout(), context.kind, records.size()));
  const List<Slot>& planes = context.playing.effect->compute_programs()->kinds[context.kind.index].planes;
  for (std::size_t k = 0; k < planes.size() && tile.rows.count != 0; ++k) {
    Word* const plane = words(tile.plane(planes[k]));
    for (std::size_t i = 0; i < records.size(); ++i) plane[i] = records[i][1 + k];
  }
  context.world.succeeds(tile.rows.count != 0);
  return tile;
}

// Puts living records into their pool. They were written off, and did not die.
void revive(const PoolContext& context, std::span<const std::uint32_t* const> records) {
  Pool& pool = context.holder().pool(context);
  pool.catch_up(context);
  const Tile tile = tile_of(context, records);
  const std::uint32_t added = pool.add(context, tile.rows);
  context.world.succeeds(added == records.size());
  for (const Word slot : std::span(tile.play_slots(), added))
    context.plays().count_births(slot, context.kind, 1);
  context.world.budget.take_back_deaths(added);
}

}  // namespace

const char* ComputePool::why_on_cpu(const WorldContext& world, const PlayingEffect& playing) {
  using enum compute::Programs::Readiness;
  const LoadedEffect& effect = *playing.effect;
  if (const char* const reason = compute::Programs::why_not(effect)) return reason;
  const compute::Programs* const programs = effect.compute_programs();
  if (programs == nullptr) return "its effect is too large for shaders";
  if (programs->readiness != ready)
    return programs->readiness == refused ? "the GPU refused its effect" : "its shaders are being compiled";
  if (playing.plays.has_layering()) return "a play of it has its own layers or render order";
  if (playing.morphs.is_under_way()) return "a play of it is morphing";
  for (const Kind& kind : effect.kinds) {
    if (world.systems.take(kind)) return "a system takes a type of its effect";
    if (world.compute->has_lights && kind.look && kind.look->point_light.range != 0)
      return "its effect lights the scene";
  }
  return nullptr;
}

void ComputePool::open() {
  if (number_ == 0) number_ = static_cast<std::uint32_t>(next_version());
}

std::uint32_t ComputePool::upload(WorldContext& world, PlayingEffect& playing, const Kind& kind,
                                  List<std::uint32_t>& words) {
  const PoolContext context{world, playing, kind};
  ledger_.cover(playing.plays.slot_count());
  const std::uint32_t count = playing.count(kind, {});
  if (count == 0) return 0;
  const compute::KindPrograms& programs = playing.effect->compute_programs()->kinds[kind.index];
  const std::size_t stride = programs.stride();
  if (!world.succeeds(has_memory_for(2 * (words.size() + count * stride) * sizeof(float)))) return 0;

  CpuPool& pool = context.holder().on_cpu(context);
  pool.catch_up(context);
  std::uint32_t sent = 0;
  playing.read(context, {}, [&](const Tile& tile, bool /*is_fading*/) {
    words.resize(words.size() + tile.rows.count * stride);
    std::uint32_t* const records = words.end() - tile.rows.count * stride;
    for (std::size_t k = 0; k < programs.planes.size(); ++k) {
      const Word* const plane = sparkfield::words(tile.plane(programs.planes[k]));
      for (std::size_t i = 0; i < tile.rows.count; ++i) records[i * stride + 1 + k] = plane[i];
    }
    for (const Word slot : std::span(tile.play_slots(), tile.rows.count))
      ledger_.count_upload(slot, kind.index);
    sent += tile.rows.count;
  });
  pool.clear();
  return sent;
}

void ComputePool::end(WorldContext& world, PlayingEffect& playing, std::size_t slot, bool endless_only) {
  if (number_ == 0 || slot >= ledger_.slots()) return;
  ledger_.end(playing, slot, endless_only, world.compute->next_ticket());
  for (const Kind& kind : playing.effect->kinds) {
    if (endless_only && !kind.is_endless) continue;
    limit(slot, kind.index, 0);
    OfPlay::Order& order = orders_[kind.index][slot].order;
    order = std::max(order, endless_only ? OfPlay::stop : OfPlay::clear);
  }
}

void ComputePool::limit(std::size_t slot, std::size_t kind, std::uint32_t most) {
  orders_.resize(std::max(orders_.size(), kind + 1));
  orders_[kind].resize(ledger_.slots());
  if (orders_[kind][slot].order <= OfPlay::limit) orders_[kind][slot] = {OfPlay::limit, most};
}

OfPlay ComputePool::take_order(std::size_t slot, std::size_t kind) {
  if (kind >= orders_.size() || slot >= orders_[kind].size()) return {};
  const auto [order, most] = std::exchange(orders_[kind][slot], {});
  return {order, most};
}

void ComputePool::read(WorldContext& world, PlayingEffect& playing, const compute::Report& report,
                       bool is_snapshot) {
  if (number_ == 0) return;
  if (!is_snapshot)
    for_each_entry(report.events, number_, [&](auto event) { hear(world, playing, event, report.ticket); });
  for_each_entry(report.ledgers, number_,
                 [&](auto words) { ledger_.read(world, playing, words, report.ticket); });
  if (is_snapshot || leaves_with_ == report.ticket) take_back(world, playing, report);
}

// The particle is put in a tile as its step left it, for the queue to work the event out as it does any
// other.
void ComputePool::hear(WorldContext& world, PlayingEffect& playing, std::span<const std::uint32_t> event,
                       std::uint32_t ticket) const {
  EventHeading heading;
  std::memcpy(&heading, event.data(), sizeof heading);
  const std::uint32_t* const record = &event[sizeof heading / sizeof(float)];
  if (ledger_.was_cleared_since(record[1], ticket)) return;
  const PoolContext context{world, playing, playing.effect->kinds[heading.kind]};
  const Tile tile = tile_of(context, std::array{record});
  if (tile.rows.count == 0) return;

  const std::span hit = event.last(work::handed_down - work::hit_contact);
  for (std::size_t k = 0; k < hit.size(); ++k) *words(tile.plane(work::hit_contact + k)) = hit[k];
  *tile.plane(work::dt) = heading.lived;
  for (const Slot flags : {work::dead, work::collided}) *words(tile.plane(flags)) = 1;
  for (Slot k = 0; k < world_sweep::most_contacts && context.kind.sweep_planes != 0; ++k) {
    const Slot contact = context.kind.sweep_planes + world_sweep::contacts + k * contact::planes;
    *words(tile.plane(contact + contact::collider)) = heading.collider;
  }
  const Step present = std::exchange(world.step, {std::bit_cast<double>(heading.time), heading.dt});
  world.events.report_late(static_cast<Event::Type>(heading.type), context, tile);
  world.step = present;
}

void ComputePool::take_back(WorldContext& world, PlayingEffect& playing, const compute::Report& report) {
  const compute::Ledger known = ledger_;
  const std::uint32_t number = number_;
  write_off(world, playing);
  for (const std::size_t slot : playing.plays.taken())
    playing.plays[slot].refills += slot < known.slots() ? known.refills(slot) : 0;

  for_each_entry(report.records, number, [&](std::span<const std::uint32_t> words) {
    const PoolContext context{world, playing, playing.effect->kinds[words[0]]};
    const std::size_t stride = playing.effect->compute_programs()->kinds[words[0]].stride();
    context.holder().pool(context);
    List<const std::uint32_t*> living;
    for (const std::uint32_t* record = words.data() + 1; record != words.data() + words.size();
         record += stride) {
      const std::uint32_t state = record[0], slot = record[1];
      if (state == compute::gone || state == compute::fading || known.was_cleared_since(slot, report.ticket))
        continue;
      if (state != compute::alive) {
        const Tile tile = tile_of(context, std::array{record});
        const float dead_for =
            state == compute::fading_with_trail ? program::tiny : std::bit_cast<float>(state);
        if (tile.rows.count != 0)
          playing.dead_trails.add(context, tile, std::array<std::uint16_t, 1>{}, dead_for);
      } else if (!playing.plays[slot].has_ended(context.kind.is_endless)) {
        living.push_back(record);
      }
      if (living.size() == tile_size) revive(context, std::exchange(living, {}));
    }
    if (!living.empty()) revive(context, living);
  });
}

void ComputePool::write_off(WorldContext& world, PlayingEffect& playing) {
  ledger_.write_off(world, playing);
  *this = ComputePool(playing.pools.size());
}

}  // namespace sparkfield
