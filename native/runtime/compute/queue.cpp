#include "runtime/compute/queue.hpp"

#include "runtime/cpu/trails.hpp"
#include "runtime/pool_context.hpp"

namespace sparkfield::compute {
namespace {

// A block is bound as uniforms, which start on a multiple of 256 bytes.
constexpr std::size_t block_alignment = 64;
// A restore of millions would otherwise leave as much memory idle.
constexpr std::size_t most_words_kept = 1U << 20U;

bool is_there(const PlayingEffect* playing) { return playing->computed.number() != 0; }

bool hits_colliders(const PlayingEffect* playing) {
  return is_there(playing) && std::ranges::any_of(playing->effect->kinds, [](const Kind& kind) {
           return kind.sweep_planes != 0 || kind.wall_layers != 0;
         });
}

}  // namespace

void Queue::step(WorldContext& world, EffectSpan effects) {
  bool is_any_leaving = false;
  for (PlayingEffect* playing : effects) {
    ComputePool& pool = playing->computed;
    if (ComputePool::why_on_cpu(world, *playing) == nullptr) {
      pool.open();
    } else if (is_there(playing) && !pool.is_leaving()) {
      pool.leave(next_ticket());
      is_any_leaving = true;
    }
  }
  if (is_any_leaving) download(world);
  if (!begin(world, Task::step)) return;
  submit(world, [&](const PlayingEffect& playing) {
    return !playing.computed.is_leaving() && (!world.is_prewarm || &playing == effects[0]);
  });
}

void Queue::pack(WorldContext& world, float lag, const Vec3& view_direction) {
  if (!begin(world, Task::pack)) return;
  heading_.lag = lag;
  heading_.direction = view_direction;
  submit(world, [](const PlayingEffect& /*playing*/) { return true; });
}

// Records that are on their way back would miss the change, so they are sent for anew.
void Queue::edit(WorldContext& world, PlayingEffect& playing, Task task) {
  if (!is_there(&playing) || !begin(world, task)) return;
  if (task != Task::measure) playing.computed.leave(0);
  playing.plays.table.set_drift({});
  submit(world, [&](const PlayingEffect& other) { return &other == &playing; });
}

void Queue::carry(WorldContext& world, std::span<const ColliderJump> jumps, const Load& load) {
  if (jumps.empty() || std::ranges::none_of(world.effects.all(), hits_colliders) ||
      !begin(world, Task::carry))
    return;
  heading_.jumps = append(jumps.data(), jumps.size_bytes() / 4);
  heading_.jump_count = static_cast<std::uint32_t>(jumps.size());
  heading_.load_reach = load.reach;
  heading_.load_speed = load.speed;
  for (PlayingEffect* playing : world.effects.all()) {
    if (hits_colliders(playing)) playing->computed.leave(0);
  }
  submit(world, [](const PlayingEffect& playing) { return hits_colliders(&playing); });
}

std::uint32_t Queue::download(WorldContext& world) {
  if (std::ranges::none_of(world.effects.all(), is_there) || !begin(world, Task::download)) return 0;
  submit(world, [](const PlayingEffect& /*playing*/) { return true; });
  return ticket_;
}

// One with no rows tells the device that the last effect has gone.
bool Queue::begin(WorldContext& world, Task task) {
  if (heading_.rows == 0 && std::ranges::none_of(world.effects.all(), is_there)) return false;
  const Step& step = world.step;
  heading_ = {.task = static_cast<std::uint32_t>(task),
              .ticket = ++ticket_,
              .capacity = world.budget.capacity(),
              .step_number = step.number,
              .is_prewarm = world.is_prewarm,
              .dt = step.dt,
              .time = std::bit_cast<std::array<std::uint32_t, 2>>(step.time)};
  if (words_.capacity() > most_words_kept) words_ = {};
  words_.assign(block_alignment, 0);
  directory_.clear();
  tables_.clear();
  if (std::ranges::any_of(world.effects.all(), hits_colliders)) {
    heading_.colliders = colliders_.write(world.colliders, tables_);
    heading_.collider_types = world.colliders.types();
  }
  return true;
}

void Queue::submit(WorldContext& world, FunctionRef<bool(const PlayingEffect&)> is_active) {
  std::uint32_t on_cpu = world.budget.live();
  std::uint64_t plays = 0, plays_there = 0;
  for (PlayingEffect* playing : world.effects.all()) {
    plays += playing->plays.playing();
    if (!is_there(playing)) continue;
    plays_there += playing->plays.playing();
    add_effect(world, *playing, is_active(*playing));
    for (const Kind& kind : playing->effect->kinds) on_cpu -= playing->computed.ledger().count(kind.index);
  }
  // Each play is owed half of a fair share. See spawn/fair_share.hpp.
  const auto owed =
      static_cast<std::uint32_t>(heading_.capacity * plays_there / std::max<std::uint64_t>(1, 2 * plays));
  heading_.budget = std::max(owed, heading_.capacity - std::min(on_cpu, heading_.capacity));
  heading_.rows = static_cast<std::uint32_t>(directory_.size());
  heading_.directory = append(directory_.data(), directory_.size());
  std::memcpy(words_.data(), &heading_, sizeof heading_);
  device_->run({words_, tables_});
}

void Queue::add_effect(WorldContext& world, PlayingEffect& playing, bool is_active) {
  const LoadedEffect& effect = *playing.effect;
  const auto task = static_cast<Task>(heading_.task);
  ComputePool& pool = playing.computed;
  PlayTable& table = playing.plays.table;
  const bool steps = is_active && task == Task::step;
  table.inputs()[input::head_start] = steps && std::exchange(pool.has_head_start, false) ? 1 : 0;
  if (task == Task::pack) {
    table.inputs()[input::lag] = heading_.lag;
    table.set_drift({.reach = -heading_.lag, .seconds = -heading_.lag});
  }

  pool.first_row = static_cast<std::uint32_t>(directory_.size());
  Block block{.pool = pool.number(),
              .programs = effect.compute_programs()->number,
              .first_row = pool.first_row,
              .is_active = is_active,
              .only = world.is_prewarm ? static_cast<std::uint32_t>(world.prewarmed_slot) : every_slot,
              .plays = static_cast<std::uint32_t>(table.slot_count()),
              .fields = static_cast<std::uint32_t>(words_.size())};
  for (std::size_t field = 0; field < table.field_count() && is_active; ++field)
    append(table.by_slot(field), table.slot_count());
  block.lists = append(table.lists.data(), is_active ? table.lists.view().words.size() : 0);
  block.tables = add_tables(effect);

  for (const Kind& kind : effect.kinds) {
    block.kind = kind.index;
    block.uploads = append(nullptr, 0);
    block.upload_count = steps ? pool.upload(world, playing, kind, words_) : 0;
    add_of_plays(world, playing, kind, block);
    block.count = pool.ledger().count(kind.index);
    block.density = table.all_inputs()[input::play_fields + table.field_count() + kind.index];

    block.start =
        static_cast<std::uint32_t>((words_.size() + block_alignment - 1) / block_alignment * block_alignment);
    words_.resize(block.start + block_head);
    std::memcpy(&words_[block.start], &block, sizeof block);
    if (is_active) effect.compute_programs()->kinds[kind.index].write_numbers(task, table.inputs(), words_);
    directory_.push_back(block.start);
  }
  table.inputs()[input::head_start] = 0;
}

void Queue::add_of_plays(WorldContext& world, PlayingEffect& playing, const Kind& kind, Block& block) {
  const Plays& plays = playing.plays;
  block.slots = static_cast<std::uint32_t>(playing.computed.ledger().slots());
  block.of_plays = static_cast<std::uint32_t>(words_.size());
  block.has_orders = 0;
  block.has_listeners = plays.listeners.has_any(kind.index) && !world.is_prewarm;
  for (std::size_t slot = 0; slot < block.slots; ++slot) {
    OfPlay own = playing.computed.take_order(slot, kind.index);
    block.has_orders |= own.order;
    if (slot < plays.slot_count()) {
      own.events = block.has_listeners != 0 ? plays.listeners.events(slot, kind.index) : 0;
      own.refills = plays[slot].refills;
      if (kind.has(component::trail))
        std::tie(own.newest_sample, own.newest_age) =
            newest_sample(kind, world.step.time - plays.clocks.lost(slot));
    }
    append(&own, sizeof own / 4);
  }
}

// The effect's images, and then two tables for each source. Gives where their starts are listed.
std::uint32_t Queue::add_tables(const LoadedEffect& effect) {
  const auto listed = static_cast<std::uint32_t>(words_.size());
  std::uint32_t end = 0;
  for (const TableView& table : tables_) end += table.words.size();
  const auto add = [&](const TableView& table) {
    words_.push_back(std::exchange(end, end + table.words.size()));
    if (!table.words.empty()) tables_.push_back(table);
  };
  for (const auto& image : effect.images) add(image->view());
  const std::uint64_t* version = effect.compute_programs()->point_versions.data();
  for (std::size_t queue = 0; queue < effect.queue_count(); ++queue) {
    const Source& source = effect.source(queue);
    add({{reinterpret_cast<const std::uint32_t*>(source.points.data()), source.points.size()}, *version++});
    add({source.point_colors, *version++});
  }
  return listed;
}

std::uint32_t Queue::append(const void* data, std::size_t words) {
  const std::size_t start = words_.size();
  words_.resize(start + words);
  if (words != 0) std::memcpy(&words_[start], data, words * 4);
  return static_cast<std::uint32_t>(start);
}

}  // namespace sparkfield::compute
