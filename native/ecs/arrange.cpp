// `arrange` first plans moves of whole particles: holes are filled from the end of their kind, then
// the shortened runs slide down. It then spells the plan out one component at a time, which is the
// part that can be resumed. Both parts are linear in runs and marks.
#include "ecs/manager.hpp"

namespace sparkfield {

std::size_t Manager::arrange(std::span<Remap> table, ArrangeState& state) {
  state.refused = table.empty() || (arranging_ && state.ticket != ticket_);
  state.done = true;
  if (state.refused) return 0;

  if (!arranging_) {
    const auto marked = [](const Entry& run) { return run.marked != 0; };
    if (std::none_of(runs_.begin(), runs_.end(), marked)) return 0;
    plan();
    state.ticket = ticket_ = std::max(1U, ticket_ + 1);  // A fresh state holds ticket 0.
  }
  const std::size_t written = write_remaps(table);
  state.done = pending_.empty();
  if (state.done) finish_arrange();
  return written;
}

void Manager::plan() {
  arranging_ = true;
  moves_.clear();
  routes_.clear();
  next_runs_.clear();
  next_lengths_ = {};
  next_route_ = next_move_ = 0;

  chain_kinds();
  for (std::size_t run = 0; run < runs_.size(); ++run) {
    const Entry& entry = runs_[run];
    if (entry.marked != 0 && entry.kept != 0 && entry.order == Order::any) {
      fill_holes(static_cast<Index>(run), chains_[chains_[run].head].donor);
    }
  }
  fill_routes_ = routes_.size();
  for (std::size_t run = 0; run < runs_.size(); ++run) {
    const std::size_t routes = routes_.size();
    slide(static_cast<Index>(run));
    // A run that gives particles is of a kind with a marked one, so this covers every change.
    if (runs_[run].marked != 0 || routes_.size() != routes) pending_ |= runs_[run].components & with_data_;
  }
}

// Kinds are opaque numbers, so like runs find each other through a hash table.
void Manager::chain_kinds() {
  const std::size_t slots = std::bit_ceil(runs_.size() * 2);
  kind_table_.assign(slots, no_run);
  chains_.resize(runs_.size());
  for (std::size_t run = 0; run < runs_.size(); ++run) {
    Entry& entry = runs_[run];
    entry.kept = entry.vacated ? 0 : entry.length;

    constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
    const std::uint64_t hash = ((entry.components.hash() * golden) + entry.kind) * golden;
    std::size_t slot = hash >> (64 - std::countr_zero(slots));
    while (kind_table_[slot] != no_run && !same_kind(runs_[kind_table_[slot]], entry)) {
      slot = (slot + 1) & (slots - 1);
    }
    const auto self = static_cast<Index>(run);
    if (kind_table_[slot] == no_run) {
      kind_table_[slot] = self;
      chains_[run] = {self, self, no_run};
    } else {
      Chain& first = chains_[kind_table_[slot]];
      chains_[run] = {kind_table_[slot], no_run, first.donor};
      first.donor = self;
    }
  }
}

void Manager::fill_holes(Index run, Index& donor) {
  Entry& entry = runs_[run];
  std::uint32_t hole = entry.first;
  Index routed = no_run;
  while ((hole = marks_.find(true, hole, entry.first + entry.kept)) < entry.first + entry.kept) {
    Entry& giver = runs_[donor];
    const std::uint32_t floor = donor == run ? hole : giver.first;
    std::uint32_t end = giver.first + giver.kept;
    if (end != floor && marks_.has(end - 1)) end = marks_.find_last(false, floor, end);
    giver.kept = static_cast<Index>(end - giver.first);
    if (end == floor) {
      if (donor != run) donor = chains_[donor].previous;
      continue;
    }
    std::uint32_t from = end - 1;
    if (marks_.has(hole + 1)) {
      const std::uint32_t reach = std::min<std::uint32_t>(entry.first + entry.kept, hole + end - floor);
      from = marks_.find_last(true, end - (marks_.find(false, hole, reach) - hole), end);
    }
    const auto count = static_cast<Index>(end - from);
    giver.kept -= count;
    if (donor != routed) routes_.push_back({static_cast<std::uint32_t>(moves_.size()), routed = donor, run});
    moves_.push_back({giver.kept, static_cast<Index>(hole - entry.first), count});
    hole += count;
  }
}

void Manager::slide(Index run) {
  const Entry& entry = runs_[run];
  const bool has_holes = entry.order == Order::birth && entry.marked != 0;
  Run survivors = entry;
  if (entry.kept == 0) return;
  survivors.length = has_holes ? entry.length - entry.marked : entry.kept;
  if (survivors.length == 0) return;
  append(survivors, next_runs_, next_starts_, next_lengths_);

  const Entry& target = next_runs_.back();
  auto to = static_cast<Index>(target.length - survivors.length);
  const std::uint32_t end = entry.first + entry.kept;
  const auto first_move = static_cast<std::uint32_t>(moves_.size());
  for (std::uint32_t from = entry.first; from < end;) {
    if (has_holes) from = marks_.find(false, from, end);
    const auto count = static_cast<Index>((has_holes ? marks_.find(true, from, end) : end) - from);
    if (count != 0 && from != static_cast<std::uint32_t>(target.first + to)) {
      moves_.push_back({static_cast<Index>(from - entry.first), to, count});
    }
    from += count;
    to += count;
  }
  if (moves_.size() != first_move)
    routes_.push_back({first_move, run, static_cast<Index>(next_runs_.size() - 1)});
}

std::size_t Manager::write_remaps(std::span<Remap> table) {
  Remap* out = table.data();
  Remap* const full = out + table.size();
  for (; !pending_.empty(); ++pending_, next_route_ = next_move_ = 0) {
    const Component c = *pending_;
    for (; next_route_ < routes_.size(); ++next_route_) {
      const Route route = routes_[next_route_];
      const Entry& source = runs_[route.from_run];
      if (!source.components.contains(c)) continue;
      const std::size_t rank = source.components.rank(c);
      const Index from_start = starts_[source.starts + rank];
      const Index to_start = next_route_ < fill_routes_
                                 ? starts_[runs_[route.to_run].starts + rank]
                                 : next_starts_[next_runs_[route.to_run].starts + rank];

      const Move* const moves = moves_.data();
      const std::size_t end =
          next_route_ + 1 < routes_.size() ? routes_[next_route_ + 1].first_move : moves_.size();
      for (std::size_t next = std::max<std::size_t>(next_move_, route.first_move); next < end; ++next) {
        const auto from = static_cast<Index>(from_start + moves[next].from);
        const auto to = static_cast<Index>(to_start + moves[next].to);
        if (from == to) continue;
        if (out == full) {
          next_move_ = next;
          return table.size();
        }
        *out++ = {Remap::Type::move, c, from, to, moves[next].count};
      }
    }
    if (next_lengths_[c] == lengths_[c]) continue;
    if (out == full) break;
    *out++ = {Remap::Type::resize, c, 0, 0, next_lengths_[c]};
  }
  return out - table.data();
}

void Manager::finish_arrange() {
  marks_.clear(count_);
  runs_.swap(next_runs_);
  starts_.swap(next_starts_);
  lengths_ = next_lengths_;
  count_ = runs_.empty() ? 0 : runs_.back().first + runs_.back().length;
  runs_indexed_ = 0;
  arranging_ = false;
}

}  // namespace sparkfield
