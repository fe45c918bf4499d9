#pragma once

#include "effect/view.hpp"
#include "math/words.hpp"
#include "systems/drift.hpp"
#include "systems/kind.hpp"

namespace sparkfield {

inline constexpr std::uint32_t tile_size = 1024;

// What is the same for all particles during a step.
struct Step {
  double time = 0;  // At its end.
  float dt = 0;
  Vec3 wind{};
  float density = 1;
  std::uint32_t seed = 0;
  float pace = 1;  // See input::pace.
  View view{};
  std::optional<Vec3> pointer{};
  bool is_pointer_down = false;

  // Sets the inputs that follow from it.
  void publish(PlayTable& plays) const;
};

// The planes of bank::work and bank::heritage. A tile is done with its heritage before it needs timers.
class Workspace {
 public:
  // False when memory has run out.
  bool make_room_for(const Kind& kind);
  float* plane(std::size_t index) { return planes_.data() + index * pitch; }
  // The extra cache line keeps equal indices of different planes out of one cache set.
  static constexpr std::size_t pitch = tile_size + 16;

 private:
  List<float> planes_;
};

// Up to `tile_size` neighbours of one kind, with all that their programs' slots stand for.
struct Tile {
  Rows rows;
  const Kind& kind;
  PlayTable& plays;
  Workspace& workspace;
  const Source* source = nullptr;     // Of the newborn.
  float* const* instances = nullptr;  // By Attribute, while packing.

  float* plane(Slot slot) const;
  // Does nothing, and gives false, when memory has run out.
  bool run(const Job& job) const;
  bool run(const Job& job, const Drift& drift) const;

  // Calls `f(i)` for each particle that has its flag set in a plane.
  template <class F>
  void for_each_flagged(Slot flags, F f) const {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(workspace.plane(index_in_bank(flags)));
    for (std::uint32_t base = 0; base < rows.count; base += 32) {
      std::uint64_t word = 0;
      std::memcpy(&word, bytes + base / 4, sizeof word);
      for (; word != 0; word &= word - 1) {
        const auto bit = static_cast<std::uint32_t>(std::countr_zero(word));
        const std::uint32_t i = base + bit / 8 * 4 + bit % 8;
        if (i >= rows.count) return;
        f(i);
      }
    }
  }
  void clear_flag(Slot flags, std::uint32_t i) const {
    reinterpret_cast<std::uint8_t*>(workspace.plane(index_in_bank(flags)))[i / 4] &= ~(1U << i % 4);
  }
};

}  // namespace sparkfield
