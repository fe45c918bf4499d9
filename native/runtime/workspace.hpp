// The memory that programs work in. Nothing in it outlasts a call.
#pragma once

#include "compiled/kind.hpp"
#include "runtime/neighbor_passes.hpp"
#include "runtime/spawn/spawn_pass.hpp"

namespace sparkfield {

inline constexpr std::uint32_t tile_size = 1024;

// Rows that are in no pool.
class Staging {
 public:
  // Takes the place of the last ones. At most a tile, and none when memory has run out.
  Rows take(const Layout& layout, const Kind& kind, std::uint32_t count) {
    store_.reset(layout, {kind.components});
    return store_.add(std::min(count, tile_size));
  }

 private:
  Store store_;
};

class Workspace {
 public:
  // The extra cache line keeps equal indices of different planes out of one cache set.
  static constexpr std::size_t pitch = tile_size + 16;

  // False when memory has run out.
  bool prepare_for(const Kind& kind);
  // These are by the place in their banks.
  float* plane(std::size_t index) { return planes_.data() + index * pitch; }
  float* heritage(std::size_t index) { return heritage_.data() + index * pitch; }

  Staging staging;             // For particles on their way to or from a pool.
  Staging stand_in;            // For a particle that is only asked a question.
  List<std::uint32_t> quotas;  // These two are by play slot.
  List<std::uint8_t> left_out;
  SpawnPass spawn_pass;
  NeighborPasses neighbors;

 private:
  List<float> planes_, heritage_;
};

}  // namespace sparkfield
