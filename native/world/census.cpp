#include "world/census.hpp"

namespace sparkfield {

std::span<const Census::Group> Census::take(State& state, bool with_fading) {
  groups_.clear();
  pieces_.clear();
  first_group_.resize(state.effects.size());
  for (const std::uint16_t effect : state.drawing_order) {
    Plays& plays = state.effects[effect];
    first_group_[effect] = static_cast<std::uint32_t>(groups_.size());
    if (!plays.effect) continue;
    for (const Kind& kind : plays.effect->kinds) groups_.push_back({&plays, effect, &kind, 0, none, none});
  }
  for (ParticleSet* set : {&state.particles, &state.fetched})
    set->for_each_run([&](const Rows& rows) { append(group_of(state, rows), rows); });
  for (Group& group : groups_) {
    if (group.count == 0 || group.kind->order != Order::birth) continue;
    if (pieces_[group.first].rows.store != pieces_[group.last].rows.store) merge_by_birth(group);
  }
  for (gpu::Pool& pool : state.pools) groups_[first_group_[pool.effect()] + pool.kind_index()].pool = &pool;
  // They go first, as the oldest mostly are.
  state.fading.for_each_run([&](const Rows& rows) {
    if (!with_fading) return;
    Group& group = group_of(state, rows);
    pieces_.push_back({rows, group.first});
    group.first = static_cast<std::uint32_t>(pieces_.size() - 1);
    group.count += rows.count;
    group.fading += rows.count;
  });
  return groups_;
}

Census::Group& Census::group_of(State& state, const Rows& rows) {
  return groups_[first_group_[rows.info().kind >> 16U] + state.kind_of(rows).index];
}

void Census::append(Group& group, Rows rows) {
  const auto piece = static_cast<std::uint32_t>(pieces_.size());
  pieces_.push_back({rows, none});
  (group.first == none ? group.first : pieces_[group.last].next) = piece;
  group.last = piece;
  group.count += rows.count;
}

// Each store keeps its share of the kind in birth order. The shares are merged a stretch at a time:
// the store with the oldest particle gives all that are older than any other store's.
void Census::merge_by_birth(Group& group) {
  heads_.assign(1, group.first);
  for (std::uint32_t piece = group.first; piece != group.last;) {
    const std::uint32_t next = pieces_[piece].next;
    if (pieces_[next].rows.store != pieces_[piece].rows.store) {
      pieces_[piece].next = none;
      heads_.push_back(next);
    }
    piece = next;
  }
  group = {group.plays, group.effect, group.kind, 0, none, none};

  const auto serials = [&](std::uint32_t piece) {
    return words(pieces_[piece].rows.plane(component::serial));
  };
  // By difference, because serial numbers wrap.
  const auto is_older = [](std::uint32_t a, std::uint32_t b) { return static_cast<std::int32_t>(a - b) < 0; };
  while (!heads_.empty()) {
    std::uint32_t* oldest = heads_.data();
    for (std::uint32_t& head : heads_) {
      if (is_older(*serials(head), *serials(*oldest))) oldest = &head;
    }
    const Rows rows = pieces_[*oldest].rows;
    const Word* const own = serials(*oldest);
    const Word* end = own + rows.count;
    for (const std::uint32_t head : heads_) {
      const std::uint32_t rival = *serials(head);
      if (head == *oldest || !is_older(rival, end[-1])) continue;
      end = std::partition_point(own + 1, end, [&](std::uint32_t serial) { return is_older(serial, rival); });
    }
    const auto taken = static_cast<std::uint32_t>(end - own);
    append(group, rows.slice(0, taken));
    pieces_[*oldest].rows = rows.slice(taken, rows.count);
    if (taken == rows.count) *oldest = pieces_[*oldest].next;
    if (*oldest == none) {
      *oldest = heads_.back();
      heads_.pop_back();
    }
  }
}

}  // namespace sparkfield
