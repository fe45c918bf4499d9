// The part of a Census that passes over the particles of plays that are left out. Plays interleave, so the
// others are gathered into full tiles.
#include "world/census.hpp"

namespace sparkfield {
namespace {

Rows add_tile(ParticleSet& sieve, const Census::Group& group) {
  return sieve.add(group.plays->effect->registry->layout, {group.kind->components},
                   std::min(group.count, tile_size));
}

}  // namespace

void gather(const Layout& layout, const Rows& from, const std::uint16_t* indices, const Rows& to) {
  const PlaneFinder sources = from.planes();
  const PlaneFinder targets = to.planes();
  for (const Component c : sources.components) {
    for (std::uint32_t plane = 0; plane < layout[c]; ++plane) {
      const Word* const source = words(sources(c, plane));
      Word* const target = words(targets(c, plane));
      for (std::uint32_t k = 0; k < to.count; ++k) target[k] = source[indices[k]];
    }
  }
}

std::span<const Census::Group> Census::take_shown(State& state, bool with_fading) {
  take(state, with_fading);
  for (Group& group : groups_) {
    const Plays& plays = *group.plays;
    if (plays.left_out == 0 || !group.kind->type->look) continue;
    const bool has_any = plays.left_out != plays.slots_taken();
    std::uint32_t seen = 0;
    const std::uint32_t fading = std::exchange(group.fading, 0);
    group.count = 0;
    for (std::uint32_t piece = group.first; piece != none && has_any; piece = pieces_[piece].next) {
      const Rows& rows = pieces_[piece].rows;
      const Word* const slots = words(rows.plane(component::play));
      for (std::uint32_t i = 0; i < rows.count; ++i) group.count += plays.slots[slots[i]].is_left_out ? 0 : 1;
      seen += rows.count;
      if (seen <= fading) group.fading = group.count;
    }
    group.is_sifted = group.count != seen;
    // The sieve keeps this memory, so that `sift` cannot fail.
    if (group.is_sifted && group.count != 0 && add_tile(sieve_, group).count == 0)
      group.count = group.fading = 0;
    sieve_.remove_all();
    if (group.count == 0) group.first = none;
  }
  return groups_;
}

void Census::sift(const Group& group, Workspace& workspace, FunctionRef<void(Tile&, std::size_t)> f) {
  const Layout& layout = group.plays->effect->registry->layout;
  const std::span<const Play> plays = group.plays->slots;
  const Rows room = add_tile(sieve_, group);
  std::uint32_t filled = 0;
  std::size_t before = 0;
  for (std::uint32_t piece = group.first; piece != none && before != group.count;
       piece = pieces_[piece].next) {
    const Rows& rows = pieces_[piece].rows;
    const Word* const slots = words(rows.plane(component::play));
    for (std::uint32_t i = 0; i < rows.count;) {
      std::array<std::uint16_t, tile_size> kept;
      std::uint32_t count = 0;
      for (; i < rows.count && filled + count < room.count; ++i) {
        kept[count] = static_cast<std::uint16_t>(i);
        count += plays[slots[i]].is_left_out ? 0 : 1;
      }
      if (count == 0) continue;
      gather(layout, rows, kept.data(), room.slice(filled, count));
      filled += count;
      if (filled < room.count && before + filled < group.count) continue;
      Tile tile{room.slice(0, filled), *group.kind, group.plays->table, workspace};
      f(tile, before);
      before += std::exchange(filled, 0);
    }
  }
  sieve_.remove_all();
}

}  // namespace sparkfield
