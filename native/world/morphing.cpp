// The part of a Simulation that sends a play's particles to a new set of points.
#include "ecs/memory.hpp"
#include "math/random.hpp"
#include "systems/morph.hpp"
#include "world/census.hpp"
#include "world/depth_sort.hpp"
#include "world/simulation.hpp"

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

}  // namespace

List<float> Simulation::homes_of(PlayId id, const Kind& kind) {
  List<float> homes;
  for_each_tile_of(effect_of(id), kind, [&](const Tile& tile) {
    const Word* const slots = words(tile.rows.plane(component::play));
    const std::array planes{tile.plane(kind.home_planes), tile.plane(kind.home_planes + 1),
                            tile.plane(kind.home_planes + 2)};
    for (std::uint32_t i = 0; i < tile.rows.count; ++i) {
      for (std::size_t axis = 0; axis < 3 && slots[i] == slot_of(id); ++axis)
        homes.push_back(planes[axis][i]);
    }
  });
  return homes;
}

// The copies start unseen, so that the old figure does not brighten.
void Simulation::split(PlayId id, const Kind& kind, std::uint32_t parents, std::uint32_t copies) {
  ParticleSet staged;
  std::uint32_t parent = 0;
  std::uint32_t made = 0;
  List<std::uint16_t> indices;
  for_each_tile_of(effect_of(id), kind, [&](const Tile& tile) {
    const Word* const slots = words(tile.rows.plane(component::play));
    indices.clear();
    for (std::uint32_t i = 0; i < tile.rows.count; ++i) {
      if (slots[i] != slot_of(id)) continue;
      indices.resize(indices.size() + rescale(parent + 1, parents, copies) - rescale(parent, parents, copies),
                     static_cast<std::uint16_t>(i));
      ++parent;
    }
    for (std::uint32_t first = 0; first < indices.size();) {
      const Rows rows =
          staged.add(registry.layout, tile.rows.info(), static_cast<std::uint32_t>(indices.size()) - first);
      if (!succeeds(rows.count != 0)) return;
      gather(registry.layout, tile.rows, &indices[first], rows);
      Word* const color = words(rows.plane(component::color));
      Word* const key = words(rows.plane(component::key));
      Word* const serial = words(rows.plane(component::serial));
      for (std::uint32_t i = 0; i < rows.count; ++i, ++made) {
        color[i] &= 0xffffffU;
        if (key != nullptr) key[i] = derive_key(key[i], made);
        if (serial != nullptr) serial[i] = state.serial++;
      }
      first += rows.count;
    }
  });
  Play& play = state.effects[effect_of(id)].slots[slot_of(id)];
  play.live += made;
  play.endless += made;
  state.live += made;
  state.stats.born += made;
  staged.for_each_run([&](const Rows& rows) { take_in(rows); });
}

bool Simulation::send_home(PlayId id, const Kind& kind, const Morph& morph, std::uint32_t orders) {
  const auto points = static_cast<std::uint32_t>(morph.points.size() / 3);
  constexpr std::size_t bytes_to_pair = 64;
  if (!succeeds(has_room(bytes_to_pair * (state.live + points)))) return true;
  List<float> homes = homes_of(id, kind);
  if (homes.empty()) return false;
  if (const auto present = static_cast<std::uint32_t>(homes.size() / 3); present < points) {
    const std::uint32_t copies = std::min(points - present, capacity - state.live);
    state.stats.dropped += points - present - copies;
    split(id, kind, present, copies);
    homes = homes_of(id, kind);
  }

  const List<std::uint32_t> point_by_rank = left_to_right(morph.points);
  const List<std::uint32_t> by_rank = left_to_right(homes);
  const auto count = static_cast<std::uint32_t>(by_rank.size());
  List<std::uint32_t> ranks(count);
  for (std::uint32_t rank = 0; rank < count; ++rank) ranks[by_rank[rank]] = rank;

  const std::uint32_t* next_rank = ranks.data();
  for_each_tile_of(effect_of(id), kind, [&](const Tile& tile) {
    const Word* const slots = words(tile.rows.plane(component::play));
    Word* const told = words(tile.plane(work::aim_orders));
    for (std::uint32_t i = 0; i < tile.rows.count; ++i) {
      told[i] = 0;
      if (slots[i] != slot_of(id)) continue;
      const std::uint32_t rank = *next_rank++;
      const std::size_t point = point_by_rank[rescale(rank, count, points)];
      const bool is_taken = rank != 0 && rescale(rank - 1, count, points) == rescale(rank, count, points);
      told[i] = is_taken ? orders | aim::leaves : orders;
      for (Slot axis = 0; axis < 3; ++axis)
        tile.plane(work::aim_place + axis)[i] = morph.points[3 * point + axis];
      if (!morph.colors.empty()) words(tile.plane(work::aim_color))[i] = morph.colors[point];
      if (is_taken && (orders & aim::jumps) != 0) remove(tile.rows, i);
    }
    succeeds(tile.run(kind.aim));
  });
  arrange();
  return true;
}

bool Simulation::send_home(PlayId id, const Morph& morph, std::uint32_t orders) {
  Plays& plays = state.effects[effect_of(id)];
  plays.slots[slot_of(id)].extent.lasts = -1;
  orders |= morph.colors.empty() ? aim::moves_home : aim::moves_home | aim::takes_color;
  bool has_any = false;
  for (const Kind& kind : plays.effect->kinds) has_any |= kind.morphs && send_home(id, kind, morph, orders);
  return has_any;
}

void Simulation::morph(PlayId id, Morph morph) {
  Plays& plays = state.effects[effect_of(id)];
  needs_rehoming |= !std::exchange(plays.is_morphing, true);
  rehome();
  sweep();
  plan_coasting(false);
  plays.waiting_morphs.erase_if([&](const WaitingMorph& waiting) { return waiting.play == id; });
  if (!send_home(id, morph, morph.is_instant ? aim::jumps | aim::halts : 0))
    plays.waiting_morphs.emplace_back(id, std::make_shared<const Morph>(std::move(morph)));
}

void Simulation::step_morphs() {
  for (std::size_t effect = 0; effect < state.effects.size(); ++effect) {
    Plays& plays = state.effects[effect];
    if (!plays.is_morphing) continue;
    // The newborn have not been seen yet, so they need not fly.
    plays.waiting_morphs.erase_if([&](const WaitingMorph& waiting) {
      return !state.is_playing(waiting.play) || send_home(waiting.play, *waiting.morph, aim::jumps);
    });
    plays.is_morphing = !plays.waiting_morphs.empty();
    for (const Kind& kind : plays.effect->kinds) {
      if (!kind.morphs) continue;
      for_each_tile_of(effect, kind, [&](const Tile& tile) {
        if (!succeeds(tile.run(kind.fade))) return;
        tile.for_each_flagged(work::dead, [&](std::uint32_t i) { remove(tile.rows, i); });
        tile.for_each_flagged(work::is_fading, [&](std::uint32_t /*i*/) { plays.is_morphing = true; });
      });
    }
    needs_rehoming |= !plays.is_morphing;
    arrange();
  }
}

}  // namespace sparkfield
