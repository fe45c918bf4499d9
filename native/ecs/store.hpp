#pragma once

#include <vector>

#include "ecs/column.hpp"

namespace sparkfield {

// How many planes each component has, by component. A tag has none.
using Layout = std::vector<std::uint8_t>;

class Store;

// Finds many planes of some rows more quickly than they would one by one.
struct PlaneFinder {
  ComponentSet components;
  const Index* starts;  // By rank.
  Column* columns;
  std::uint32_t offset;

  [[gnu::always_inline]] float* operator()(Component c, std::uint32_t plane) const {
    return components.contains(c) ? columns[c].plane(plane) + starts[components.rank(c)] + offset : nullptr;
  }
};

// Neighbouring particles of one run. Valid until the store is next arranged.
struct Rows {
  Store* store = nullptr;
  std::uint32_t run = 0;
  std::uint32_t offset = 0;
  std::uint32_t count = 0;

  const Run& info() const;
  [[gnu::always_inline]] bool has(Component c) const { return info().components.contains(c); }
  // Null where the particles lack the component. Valid until the next `add`.
  float* plane(Component c, std::uint32_t plane = 0) const;
  PlaneFinder planes() const;
  // From one plane of a component to its next.
  std::size_t stride(Component c) const;
  // Returns whether the mark is new.
  bool remove(std::uint32_t index) const;
  Rows slice(std::uint32_t from, std::uint32_t most) const {
    return {store, run, offset + from, std::min(most, count - from)};
  }
  // `source` is of the same kind, and at least as long.
  void copy_from(const Rows& source) const;
  // Likewise, from some of its particles: one for each of these rows.
  void gather_from(const Rows& source, const std::uint16_t* indices) const;
};

// A manager with the columns that follow its remaps.
class Store {
 public:
  Store() = default;
  // A copy has room for its particles alone.
  Store(const Store& other);
  Store(Store&&) = default;
  Store& operator=(const Store& other) { return *this = Store(other); }
  Store& operator=(Store&&) = default;
  ~Store() = default;

  // The marked ones included.
  std::uint32_t count() const { return manager_.count(); }
  bool has_marks() const { return manager_.has_marks(); }
  Rows rows(std::size_t run) { return {this, static_cast<std::uint32_t>(run), 0, manager_.run(run).length}; }
  // `f` may mark particles, but not add any.
  template <class F>
  void for_each_run(F f) {
    for (std::size_t run = 0; run < manager_.run_count(); ++run) f(rows(run));
  }
  // What a copy takes.
  std::size_t bytes() const;

  // Defines the components that `layout` has gained.
  void adopt(const Layout& layout);
  // The new rows end every array, and hold stale values. None if they do not fit, or memory is out.
  Rows add(const Run& like, std::uint32_t count);
  void arrange();
  // Keeps their memory.
  void clear();
  // Gives back memory that has lain idle since the last call. True if there was any.
  bool trim();

 private:
  friend struct Rows;

  bool reserve(const Run& like, std::uint32_t count);

  Manager manager_;
  List<Column> columns_;
};

[[gnu::always_inline]] inline const Run& Rows::info() const { return store->manager_.run(run); }

[[gnu::always_inline]] inline PlaneFinder Rows::planes() const {
  return {info().components, store->manager_.starts(run), store->columns_.data(), offset};
}

inline float* Rows::plane(Component c, std::uint32_t plane) const { return planes()(c, plane); }

inline std::size_t Rows::stride(Component c) const { return store->columns_[c].stride(); }

[[gnu::always_inline]] inline bool Rows::remove(std::uint32_t index) const {
  return store->manager_.remove_in_run(run, offset + index);
}

}  // namespace sparkfield
