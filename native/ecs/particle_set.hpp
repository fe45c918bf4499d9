#pragma once

#include "ecs/store.hpp"

namespace sparkfield {

// All the particles of a world. They never read each other, so they can be spread over as many
// 16-bit stores as they need.
class ParticleSet {
 public:
  ParticleSet() = default;
  // A copy has room for its particles alone, and goes on exactly as the original would.
  ParticleSet(const ParticleSet& other);
  ParticleSet(ParticleSet&&) = default;
  ParticleSet& operator=(const ParticleSet& other) { return *this = ParticleSet(other); }
  ParticleSet& operator=(ParticleSet&&) = default;
  ~ParticleSet() = default;

  // Adds up to `most` particles to the first store with room. None when memory has run out.
  // Rows taken earlier may no longer be valid.
  Rows add(const Layout& layout, const Run& like, std::uint32_t most);
  void arrange();
  // Keeps their memory.
  void remove_all();
  // Joins small runs, and gives back memory that has long lain idle. For every few steps.
  void coalesce();
  // What a copy takes.
  std::size_t bytes() const;

  // Those in use. An arrange sets aside any that it empties.
  std::span<Store> stores() { return stores_; }

  // `f` may mark particles, but not add any.
  template <class F>
  void for_each_run(F f) {
    for (Store& store : stores_) store.for_each_run(f);
  }

 private:
  // In calls of `coalesce`: 17 seconds, at one for every four steps of 1/60.
  static constexpr std::uint32_t least_patience = 256;

  bool open_store();
  void trim();

  List<Store> stores_;
  // Emptied stores keep their memory for the next burst. The last is the next to be used.
  List<Store> spares_;
  std::size_t idle_spares_ = 0;  // How many have not been used since the last trim.
  std::uint32_t patience_ = least_patience;
  std::uint32_t waited_ = 0;
};

}  // namespace sparkfield
