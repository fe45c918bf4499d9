#pragma once

#include "ecs/store.hpp"

namespace sparkfield {

// All the particles of a world. They never read each other, so they can be spread over as many
// 16-bit stores as they need.
class ParticleSet {
 public:
  // Adds up to `most` particles to the first store with room. None when memory has run out.
  // Rows taken earlier may no longer be valid.
  Rows add(const Layout& layout, const Run& like, std::uint32_t most);
  void arrange();
  void coalesce();
  std::size_t bytes() const;

  std::span<Store> stores() { return stores_; }

  // `f` may mark particles, but not add any.
  template <class F>
  void for_each_run(F f) {
    for (Store& store : stores_) store.for_each_run(f);
  }

 private:
  std::vector<Store> stores_;
};

}  // namespace sparkfield
