#include "ecs/store.hpp"

#include "base/memory.hpp"
#include "math/words.hpp"

namespace sparkfield {

void Rows::copy_from(const Rows& source) const {
  for (const Component c : info().components) {
    store->columns_[c].copy(store->manager_.start(run, c) + offset, source.store->columns_[c],
                            source.store->manager_.start(source.run, c) + source.offset, count);
  }
}

void Rows::gather_from(const Rows& source, const std::uint16_t* indices) const {
  const PlaneFinder from = source.planes();
  const PlaneFinder to = planes();
  for (const Component c : from.components) {
    for (std::uint32_t plane = 0; plane < store->columns_[c].plane_count(); ++plane) {
      const Word* const in = words(from(c, plane));
      Word* const out = words(to(c, plane));
      for (std::uint32_t k = 0; k < count; ++k) out[k] = in[indices[k]];
    }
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
  if (has_shrunk && has_memory_for(manager_.bytes())) manager_ = Manager(manager_);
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
  if (manager_.plan_bytes() != plan_bytes && !has_memory_for(0)) manager_.free_plan();
}

void Store::clear() {
  if (has_marks()) arrange();
  for (std::size_t run = 0; run < manager_.run_count(); ++run) manager_.vacate(run);
  arrange();
}

}  // namespace sparkfield
