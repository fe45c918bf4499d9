#pragma once

#include "ecs/store.hpp"

namespace sparkfield {

// Any number of like particles. Links are 16 bits, so they are spread over as many stores as they need.
class ParticleSet {
 public:
  // `layout` must outlive it.
  ParticleSet(const Layout& layout, ComponentSet components, Order order)
      : layout_(&layout), like_{components, 0, 0, order} {}
  // A copy has room for its particles alone, and goes on exactly as the original would.
  ParticleSet(const ParticleSet& other)
      : layout_(other.layout_), like_(other.like_), stores_(other.stores_) {}
  ParticleSet& operator=(const ParticleSet&) = delete;

  // Adds up to `most` particles, whose values are stale. None when memory has run out. Rows taken earlier
  // may no longer be valid.
  Rows add(std::uint32_t most);
  // Drops those that are marked. False if none were, and so all are where they were.
  bool arrange();
  // Keeps their memory.
  void clear();
  // Gives back memory that has long lain idle. For every step.
  void tidy() {
    if (++waited_ == patience_) trim();
  }

  // The marked ones included.
  std::uint32_t count() const;
  // What a copy takes.
  std::size_t bytes() const;

  // In birth order, if the particles keep that. A store may be empty.
  std::span<Store> stores() { return stores_; }
  // `f` may mark particles, but not add any.
  template <class F>
  void for_each_run(F f) {
    for (Store& store : stores_) {
      if (store.count() != 0) f(store.rows());
    }
  }

 private:
  // In calls of `tidy`: 17 seconds, at steps of 1/60.
  static constexpr std::uint32_t least_patience = 1024;

  Store* store_with_space();
  static void join_if_small(Store& earlier, Store& later);
  void put_empty_stores_by();
  void trim();

  const Layout* layout_;
  Run like_;
  List<Store> stores_;
  // Emptied stores keep their memory for the next burst. The last is the next to be used.
  List<Store> spares_;
  std::size_t idle_spares_ = 0;  // How many have not been used since the last trim.
  std::uint32_t patience_ = least_patience;
  std::uint32_t waited_ = 0;
};

}  // namespace sparkfield
