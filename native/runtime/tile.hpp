#pragma once

#include "math/words.hpp"
#include "runtime/loaded_effect.hpp"
#include "runtime/workspace.hpp"

namespace sparkfield {

// Up to `tile_size` neighbours of one kind, with all that their programs' slots stand for.
struct Tile {
  Rows rows;
  const LoadedEffect& effect;
  const Kind& kind;
  PlayTable& plays;
  Workspace& workspace;
  const Source* source = nullptr;      // Of the newborn.
  float* const* instances = nullptr;   // By Attribute, while packing.
  std::array<float*, 2> candidates{};  // In a pass of sums.

  float* plane(Slot slot) const;
  // The slot of each particle's play.
  const Word* play_slots() const { return words(rows.plane(component::play)); }
  Tile slice(std::uint32_t from, std::uint32_t most) const {
    Tile part = *this;
    part.rows = rows.slice(from, most);
    return part;
  }
  // Does nothing, and gives false, when memory has run out.
  bool run(const EntryPoint& entry) const;
  bool run(const EntryPoint& entry, const Drift& drift) const;
  bool run(KindProgram* program) const;
  // All of CompiledEffect::birth_entries.
  bool run_birth(const Drift& drift) const;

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
