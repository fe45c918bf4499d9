// `arrange` first plans moves of whole particles: holes are filled from the end of their kind, then
// the shortened runs slide down. It then spells the plan out one component at a time, which is the
// part that can be resumed. Both parts are linear in the marks, and in the runs from the first one that
// shrinks. Those before it are never visited, and in a steady scene they are nearly all.
#include "ecs/manager.hpp"

namespace sparkfield {

std::size_t Manager::arrange(std::span<Remap> table, ArrangeState& state) {
  state.refused = table.empty() || (arranging_ && state.ticket != ticket_);
  state.done = true;
  if (state.refused) return 0;

  if (!arranging_) {
    if (marks_.count() == 0) return 0;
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
  linkable_ = 0;
  chains_.extend(runs_);

  // Each move puts at least one survivor into a hole.
  // The least room spares a small set an allocation each time that chance brings it more deaths than before.
  moves_.reserve(64);
  moves_.resize(std::min(marks_.count(), runs_.count() - marks_.count()));
  Move* next_move = moves_.data();
  const std::uint32_t end = runs_.count();
  Index run = 0;
  for (std::uint32_t hole = 0; (hole = marks_.find(true, hole, end)) < end;) {
    run = static_cast<Index>(runs_.find(hole, run));
    const bool is_filled = runs_[run].order == Order::any;
    if (is_filled) next_move = fill_holes(run, hole, next_move);
    first_shrunk_ = std::min(first_shrunk_, is_filled ? chains_.last(run) : run);
    hole = runs_[run].first + runs_[run].length;
  }
  moves_.resize(next_move - moves_.data());
  fill_routes_ = routes_.size();

  // The run before may be joined by a later one of its kind.
  tail_first_ = std::max<Index>(first_shrunk_, 1) - 1;
  tail_.begin_tail(runs_, tail_first_);
  for (std::size_t i = tail_first_; i < runs_.size(); ++i) slide(static_cast<Index>(i));
  pending_ = pending_ & with_data_;
}

Manager::Move* Manager::fill_holes(Index run, std::uint32_t hole, Move* out) {
  const RunList::Entry& entry = runs_[run];
  Index& donor = chains_.last(run);
  Index routed = no_index;
  while ((hole = marks_.find(true, hole, entry.first + entry.kept)) < entry.first + entry.kept) {
    RunList::Entry& giver = runs_[donor];
    const std::uint32_t floor = donor == run ? hole : giver.first;
    std::uint32_t end = giver.first + giver.kept;
    if (end != floor && marks_.has(end - 1)) end = marks_.find_last(false, floor, end);
    giver.kept = static_cast<Index>(end - giver.first);
    if (end == floor) {
      if (donor != run) donor = chains_.previous(donor);
      continue;
    }
    std::uint32_t from = end - 1;
    if (marks_.has(hole + 1)) {
      const std::uint32_t reach = std::min<std::uint32_t>(entry.first + entry.kept, hole + end - floor);
      from = marks_.find_last(true, end - (marks_.find(false, hole, reach) - hole), end);
    }
    const auto count = static_cast<Index>(end - from);
    giver.kept -= count;
    if (donor != routed)
      routes_.push_back({static_cast<std::uint32_t>(out - moves_.data()), routed = donor, run, 0});
    *out++ = {giver.kept, static_cast<Index>(hole - entry.first), count};
    hole += count;
  }
  return out;
}

void Manager::slide(Index run) {
  const RunList::Entry& entry = runs_[run];
  const bool closes_ranks = entry.order == Order::birth;
  const std::uint32_t end = entry.first + entry.kept;
  const auto first_move = static_cast<std::uint32_t>(moves_.size());
  Run survivors = entry;
  survivors.length = 0;
  for (std::uint32_t from = entry.first; from < end;) {
    if (closes_ranks) from = marks_.find(false, from, end);
    const auto count = static_cast<Index>((closes_ranks ? marks_.find(true, from, end) : end) - from);
    if (count != 0 && from != tail_.count() + survivors.length) {
      moves_.push_back({static_cast<Index>(from - entry.first), survivors.length, count});
    }
    from += count;
    survivors.length += count;
  }
  const bool has_moved = moves_.size() != first_move;
  // A run whose holes are filled has the components of one that shrinks, so this covers it too.
  if (has_moved || survivors.length != entry.length) pending_ |= entry.components;
  if (survivors.length == 0) return;

  tail_.append(survivors);
  if (!has_moved) return;
  const auto target = static_cast<Index>(tail_.size() - 1);
  routes_.push_back({first_move, run, target, static_cast<Index>(tail_[target].length - survivors.length)});
}

std::size_t Manager::write_remaps(std::span<Remap> table) {
  Remap* out = table.data();
  Remap* const full = out + table.size();
  for (; !pending_.empty(); ++pending_, next_route_ = next_move_ = 0) {
    const Component c = *pending_;
    // Where the last move ended. One that starts there only lengthens it.
    std::uint32_t from_end = 0;
    std::uint32_t to_end = 0;
    for (; next_route_ < routes_.size(); ++next_route_) {
      const Route route = routes_[next_route_];
      const ComponentSet& components = runs_[route.from_run].components;
      if (!components.contains(c)) continue;
      const std::size_t rank = components.rank(c);
      const Index from_start = runs_.start_by_rank(route.from_run, rank);
      const Index to_start =
          (next_route_ < fill_routes_ ? runs_ : tail_).start_by_rank(route.to_run, rank) + route.to_offset;

      const Move* const moves = moves_.data();
      const std::size_t end =
          next_route_ + 1 < routes_.size() ? routes_[next_route_ + 1].first_move : moves_.size();
      for (std::size_t next = std::max<std::size_t>(next_move_, route.first_move); next < end; ++next) {
        const auto from = static_cast<Index>(from_start + moves[next].from);
        const auto to = static_cast<Index>(to_start + moves[next].to);
        if (from == to) continue;
        const Index count = moves[next].count;
        if (from == from_end && to == to_end) {
          out[-1].count += count;
        } else if (out != full) {
          *out++ = {Remap::Type::move, c, from, to, count};
        } else {
          next_move_ = next;
          return table.size();
        }
        from_end = from + count;
        to_end = to + count;
      }
    }
    if (tail_.count(c) == runs_.count(c)) continue;
    if (out == full) break;
    *out++ = {Remap::Type::resize, c, 0, 0, tail_.count(c)};
  }
  return out - table.data();
}

void Manager::finish_arrange() {
  // Links are between places, whoever fills them, so they hold to the end of the first run that shrinks.
  const RunList::Entry& shrunk = runs_[first_shrunk_];
  const std::uint32_t end = shrunk.first + shrunk.kept;
  const std::uint32_t unchanged = shrunk.order == Order::any ? end : marks_.find(true, shrunk.first, end);
  for (Links& links : links_) links.cut(unchanged);

  chains_.cut(tail_first_);
  runs_.replace_tail(tail_first_, tail_);
  marks_.reset(runs_.count());
  moves_.clear();
  routes_.clear();
  first_shrunk_ = no_index;
  arranging_ = false;
}

void Manager::arrange_lone_run(FunctionRef<void(std::span<const Move>)> apply) {
  assert(runs_.size() == 1 && !arranging_);
  const std::uint32_t end = runs_.count();
  const std::uint32_t kept = end - marks_.count();
  const bool closes_ranks = runs_[0].order == Order::birth;

  std::array<Move, 256> moves;
  std::size_t planned = 0;
  std::uint32_t to = marks_.find(true, 0, kept);
  for (std::uint32_t from = closes_ranks ? to : kept; to < kept;) {
    from = marks_.find(false, from, end);
    std::uint32_t count = 1;
    if (closes_ranks || marks_.has(to + 1)) {
      const std::uint32_t room = (closes_ranks ? kept : marks_.find(false, to, kept)) - to;
      count = marks_.find(true, from, std::min(end, from + room)) - from;
    }
    if (planned == moves.size()) apply(std::span(moves).first(std::exchange(planned, 0)));
    moves[planned++] = {static_cast<Index>(from), static_cast<Index>(to), static_cast<Index>(count)};
    from += count;
    to = closes_ranks ? to + count : marks_.find(true, to + count, kept);
  }
  if (planned != 0) apply(std::span(moves).first(planned));
  shorten_lone_run(kept);
}

void Manager::shorten_lone_run(std::uint32_t length) {
  assert(runs_.size() <= 1 && !arranging_);
  if (runs_.size() == 0) return;
  for (Links& links : links_) links.cut(length);
  if (length == 0) chains_.cut(0);
  runs_.shorten_lone_run(static_cast<Index>(length));
  marks_.reset(length);
}

}  // namespace sparkfield
