#include "runtime/morphs.hpp"

#include "base/memory.hpp"
#include "base/radix_sort.hpp"
#include "math/random.hpp"
#include "runtime/cpu/cpu_pool.hpp"
#include "runtime/pool_context.hpp"

namespace sparkfield {
namespace {

// The indices of some places, from left to right. Particles and points are paired in this order, so a word
// turns into the next letter by letter, and equal sets do not move at all.
List<std::uint32_t> left_to_right(std::span<const float> places) {
  const std::size_t count = places.size() / 3;
  List<std::uint32_t> order(count);
  List<std::uint32_t> space(2 * count);
  for (std::uint32_t i = 0; i < count; ++i) order[i] = i;
  for (std::size_t axis = 3; axis-- != 0;) {
    for (std::size_t i = 0; i < count; ++i) space[i] = sort_key(places[3 * i + axis]);
    sort_indices(space.data(), order.data(), space.data() + count, count);
  }
  return order;
}

// Spreads `from` things evenly over `to`.
std::uint32_t rescale(std::uint32_t index, std::uint32_t from, std::uint32_t to) {
  return static_cast<std::uint32_t>(std::uint64_t{index} * to / from);
}

// The particles of one kind of one play.
class Figure {
 public:
  Figure(const PoolContext& context, std::size_t slot)
      : context_(context), pool_(context.holder().on_cpu(context)), slot_(slot) {}

  std::uint32_t count() const { return context_.plays().counts().of(slot_, context_.kind.index); }
  void split(std::uint32_t copies);
  // `orders` are from `aim`.
  void send_home(const Morph& morph, std::uint32_t orders);
  void scrub(float progress, std::uint32_t orders);

 private:
  void for_each_tile(FunctionRef<void(const Tile&)> f) { pool_.edit(context_, {.only = slot_}, f); }
  List<float> homes();

  const PoolContext& context_;
  CpuPool& pool_;
  std::size_t slot_;
};

List<float> Figure::homes() {
  List<float> homes;
  for_each_tile([&](const Tile& tile) {
    const Slot first = tile.kind.home_planes;
    const std::array planes{tile.plane(first), tile.plane(first + 1), tile.plane(first + 2)};
    for (std::uint32_t i = 0; i < tile.rows.count; ++i) {
      for (const float* plane : planes) homes.push_back(plane[i]);
    }
  });
  return homes;
}

// The copies start unseen, so that the old figure does not brighten.
void Figure::split(std::uint32_t copies) {
  WorldContext& world = context_.world;
  const std::uint32_t parents = count();
  ParticleSet staged(context_.layout(), context_.kind.components, Order::birth);
  std::uint32_t parent = 0;
  std::uint32_t made = 0;
  List<std::uint16_t> indices;
  for_each_tile([&](const Tile& tile) {
    indices.clear();
    for (std::uint32_t i = 0; i < tile.rows.count; ++i, ++parent)
      indices.resize(indices.size() + rescale(parent + 1, parents, copies) - rescale(parent, parents, copies),
                     static_cast<std::uint16_t>(i));
    for (std::uint32_t first = 0; first < indices.size();) {
      const Rows rows = staged.add(static_cast<std::uint32_t>(indices.size()) - first);
      if (!world.succeeds(rows.count != 0)) return;
      rows.gather_from(tile.rows, &indices[first]);
      Word* const color = words(rows.plane(component::color));
      Word* const key = words(rows.plane(component::key));
      for (std::uint32_t i = 0; i < rows.count; ++i, ++made) {
        color[i] &= 0xffffffU;
        if (key != nullptr) key[i] = derive_key(key[i], made);
      }
      first += rows.count;
    }
  });
  staged.for_each_run([&](const Rows& rows) {
    const std::uint32_t added = pool_.add(context_, rows);
    world.succeeds(added == rows.count);
    context_.plays().count_births(slot_, context_.kind, added);
    world.budget.count_births(added);
  });
}

void Figure::send_home(const Morph& morph, std::uint32_t orders) {
  const List<std::uint32_t> point_by_rank = left_to_right(morph.points);
  const List<std::uint32_t> by_rank = left_to_right(homes());
  const auto points = static_cast<std::uint32_t>(point_by_rank.size());
  const auto count = static_cast<std::uint32_t>(by_rank.size());
  if (count == 0) return;
  List<std::uint32_t> ranks(count);
  for (std::uint32_t rank = 0; rank < count; ++rank) ranks[by_rank[rank]] = rank;

  const std::uint32_t* next_rank = ranks.data();
  for_each_tile([&](const Tile& tile) {
    Word* const told = words(tile.plane(work::aim_orders));
    for (std::uint32_t i = 0; i < tile.rows.count; ++i) {
      const std::uint32_t rank = *next_rank++;
      const std::size_t point = point_by_rank[rescale(rank, count, points)];
      const bool is_taken = rank != 0 && rescale(rank - 1, count, points) == rescale(rank, count, points);
      told[i] = is_taken ? orders | aim::leaves : orders;
      for (Slot axis = 0; axis < 3; ++axis)
        tile.plane(work::aim_place + axis)[i] = morph.points[3 * point + axis];
      if (!morph.colors.empty()) words(tile.plane(work::aim_color))[i] = morph.colors[point];
      if (is_taken && (orders & aim::jumps) != 0 && !morph.progress) context_.remove(tile.rows, i);
    }
    context_.world.succeeds(tile.run(morph.progress ? tile.kind.pair : tile.kind.aim));
  });
  pool_.arrange();
}

void Figure::scrub(float progress, std::uint32_t orders) {
  for_each_tile([&](const Tile& tile) {
    std::fill_n(words(tile.plane(work::aim_orders)), tile.rows.count, orders);
    std::fill_n(tile.plane(work::aim_place), tile.rows.count, progress);
    context_.world.succeeds(tile.run(tile.kind.scrub));
  });
}

// False if the play has no such particles yet.
bool for_each_figure(WorldContext& world, PlayingEffect& playing, PlayId id, FunctionRef<void(Figure&)> f) {
  ++playing.plays[slot_of(id)].revision;
  if (playing.computed.number() != 0) return false;
  bool has_any = false;
  for (const Kind& kind : playing.effect->kinds) {
    if (!kind.morphs) continue;
    const PoolContext context{world, playing, kind};
    Figure figure(context, slot_of(id));
    if (figure.count() == 0) continue;
    has_any = true;
    f(figure);
  }
  return has_any;
}

bool send_home(WorldContext& world, PlayingEffect& playing, PlayId id, const Morph& morph, float progress,
               std::uint32_t orders) {
  constexpr std::size_t bytes_to_pair = 64;
  const auto points = static_cast<std::uint32_t>(morph.points.size() / 3);
  return for_each_figure(world, playing, id, [&](Figure& figure) {
    if (!world.succeeds(has_memory_for(bytes_to_pair * (figure.count() + points)))) return;
    if (figure.count() < points) {
      const std::uint32_t copies = std::min(points - figure.count(), world.budget.left());
      world.budget.count_dropped(points - figure.count() - copies);
      figure.split(copies);
    }
    figure.send_home(morph, morph.colors.empty() ? orders : orders | aim::takes_color);
    if (morph.progress) figure.scrub(progress, orders);
  });
}

std::uint32_t orders_for(bool is_instant) { return is_instant ? aim::jumps | aim::halts : 0; }

}  // namespace

void Morphs::start(WorldContext& world, PlayingEffect& playing, PlayId id, Morph morph) {
  is_fading_ = true;
  // One with a progress sets out from the one before it.
  auto spare = std::ranges::count(waiting_, id, &Waiting::play) - (morph.progress ? 1 : 0);
  waiting_.erase_if([&](const Waiting& waiting) { return waiting.play == id && spare-- > 0; });
  scrubs_.erase_if([&](const Scrub& scrub) { return scrub.play == id; });
  if (morph.progress) scrubs_.push_back({id, morph.name});
  const float progress = morph.progress.value_or(1);
  const std::uint32_t orders = orders_for(morph.is_instant);
  if (send_home(world, playing, id, morph, progress, orders)) return;
  // The newborn have not been seen yet, so they need not fly.
  waiting_.push_back({id, std::make_shared<const Morph>(std::move(morph)), progress,
                      playing.computed.number() != 0 ? orders : std::uint32_t{aim::jumps}});
}

void Morphs::scrub(WorldContext& world, PlayingEffect& playing, PlayId id, float progress, bool is_instant) {
  const std::uint32_t name = scrubbed(id);
  if (name == 0) return;
  for (Waiting& waiting : waiting_) {
    if (waiting.play == id && waiting.morph->name == name) waiting.progress = progress;
  }
  for_each_figure(world, playing, id,
                  [&](Figure& figure) { figure.scrub(progress, orders_for(is_instant)); });
}

std::uint32_t Morphs::scrubbed(PlayId id) const {
  const Scrub* const found = std::ranges::find(scrubs_, id, &Scrub::play);
  return found != scrubs_.end() ? found->name : 0;
}

void Morphs::forget(PlayId id) {
  waiting_.erase_if([&](const Waiting& waiting) { return waiting.play == id; });
  scrubs_.erase_if([&](const Scrub& scrub) { return scrub.play == id; });
}

void Morphs::step(WorldContext& world, PlayingEffect& playing) {
  scrubs_.erase_if([&](const Scrub& scrub) { return !playing.plays.is_playing(scrub.play); });
  if (!is_fading_) return;
  waiting_.erase_if([&](const Waiting& waiting) {
    return !playing.plays.is_playing(waiting.play) ||
           send_home(world, playing, waiting.play, *waiting.morph, waiting.progress, waiting.orders);
  });
  bool goes_on = !waiting_.empty();
  for (const Kind& kind : playing.effect->kinds) {
    if (!kind.morphs) continue;
    const PoolContext context{world, playing, kind};
    context.holder().on_cpu(context).edit(context, {}, [&](const Tile& tile) {
      if (!world.succeeds(tile.run(kind.fade))) return;
      tile.for_each_flagged(work::dead, [&](std::uint32_t i) { context.remove(tile.rows, i); });
      tile.for_each_flagged(work::is_fading, [&](std::uint32_t /*i*/) { goes_on = true; });
    });
  }
  playing.arrange();
  is_fading_ = goes_on;
}

}  // namespace sparkfield
