#include "ecs/store.hpp"

#include "ecs/memory.hpp"

namespace sparkfield {

void Rows::copy_from(const Rows& source) const {
  for (const Component c : info().components) {
    store->columns_[c].copy(store->manager_.start(run, c) + offset, source.store->columns_[c],
                            source.store->manager_.start(source.run, c) + source.offset, count);
  }
}

Store::Store(const Store& other) : manager_(other.manager_) {
  columns_.reserve(other.columns_.size());
  for (const Column& column : other.columns_)
    columns_.push_back(column.first(manager_.count(columns_.size())));
}

std::size_t Store::bytes() const {
  std::size_t total = sizeof(Store) + manager_.bytes() + columns_.size() * sizeof(Column);
  for (std::size_t c = 0; c < columns_.size(); ++c) total += columns_[c].bytes_of_first(manager_.count(c));
  return total;
}

bool Store::trim() {
  bool has_shrunk = false;
  for (std::size_t c = 0; c < columns_.size(); ++c) has_shrunk |= columns_[c].trim(manager_.count(c));
  // The manager's lists grew with the columns, and a copy of them has no spare room.
  if (has_shrunk && has_room(manager_.bytes())) manager_ = Manager(manager_);
  return has_shrunk;
}

void Store::adopt(const Layout& layout) {
  while (columns_.size() < layout.size()) {
    const std::uint8_t planes = layout[columns_.size()];
    planes == 0 ? manager_.define_tag() : manager_.define_component();
    columns_.emplace_back(planes);
  }
}

bool Store::reserve(const Run& like, std::uint32_t count) {
  for (const Component c : like.components) {
    if (!columns_[c].reserve(manager_.count(c) + count)) return false;
  }
  return true;
}

Rows Store::add(const Run& like, std::uint32_t count) {
  if (!reserve(like, count) || !manager_.add(like.components, count, like.kind, like.order)) return {};
  const Rows last = rows(manager_.run_count() - 1);
  return last.slice(last.count - count, count);
}

void Store::arrange() {
  std::array<Remap, 512> table;
  ArrangeState state;
  const std::size_t plan_bytes = manager_.plan_bytes();
  while (!state.done) {
    const std::size_t written = manager_.arrange(table, state);
    for (std::size_t first = 0, end = 0; first < written; first = end) {
      const Component c = table[first].component;
      while (end < written && table[end].component == c) ++end;
      columns_[c].apply({&table[first], end - first});
    }
  }
  // An arrange cannot be refused. The heap's margin holds one store's plan, but not those of many.
  if (manager_.plan_bytes() != plan_bytes && !has_room(0)) manager_.free_plan();
}

// Slow streams of many kinds interleave into thousands of tiny runs. So a kind's newest runs are
// added again as one, as far back as a run that dwarfs them. That leaves a kind a few runs, copies
// a particle only a logarithmic number of times, and lets the large old runs lie still.
bool Store::coalesce() {
  constexpr std::uint32_t small = 32;
  constexpr std::uint32_t dwarfing = 12;

  manager_.chain_kinds();
  const std::size_t run_count = manager_.run_count();
  bool is_cramped = false;
  for (std::size_t last = 0; last < run_count; ++last) {
    if (!manager_.is_last_of_kind(last)) continue;
    const Run like = manager_.run(last);
    std::uint32_t total = like.length;
    for (auto run = manager_.previous_of_kind(last); run; run = manager_.previous_of_kind(*run)) {
      const std::uint32_t length = manager_.run(*run).length;
      if (length > std::max(small, total * dwarfing)) break;
      if (total + length > Manager::capacity - manager_.count()) {
        is_cramped = true;
        break;
      }
      total += length;
    }
    if (total == like.length) continue;

    // The store's very last run would be lengthened by the add, so it is vacated first.
    if (!reserve(like, total)) continue;
    manager_.vacate(last);
    const Rows joined = add(like, total);
    for (std::size_t run = last; total != 0; run = manager_.previous_of_kind(run).value_or(0)) {
      const Rows old = rows(run);
      total -= old.count;
      joined.slice(total, old.count).copy_from(old);
      manager_.vacate(run);
    }
  }
  arrange();
  // In a nearly full store the first kinds use up the room, and the rest would never have a turn.
  return is_cramped && manager_.run_count() < run_count;
}

}  // namespace sparkfield
