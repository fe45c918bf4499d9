// Runs the passes of an effect's NeighborPlan.
#pragma once

#include "ecs/store.hpp"
#include "runtime/candidate_lists.hpp"

namespace sparkfield {

class PlayingEffect;
struct Tile;
struct WorldContext;

// Its memory is only room to work in, which serves one effect after another.
class NeighborPasses {
 public:
  // Before the step of the effect's pools. False when memory has run out.
  bool run(WorldContext& world, PlayingEffect& playing);
  // Fills bank::results for a tile's step. False if the passes failed.
  bool deliver(const Tile& tile) const;

 private:
  // The particles of one member, in the planes.
  struct Block {
    std::uint32_t first = 0, count = 0;
    List<std::pair<const Store*, std::uint32_t>> stores{};  // With how many particles come before each.
  };

  bool lay_out(PlayingEffect& playing);
  bool gather(WorldContext& world, PlayingEffect& playing, std::size_t member);
  void permute(std::size_t member);
  bool run_pass(WorldContext& world, PlayingEffect& playing, std::size_t member, std::size_t pass);
  float* plane(std::size_t number) { return planes_.data() + number * pitch_; }

  const NeighborPlan* plan_ = nullptr;
  bool is_whole_ = false;
  List<Block> blocks_;  // By member.
  std::size_t pitch_ = 0;
  List<float> planes_;    // In the order of the grid,
  List<float> unsorted_;  // and as the first pass fills them: the places, then the planes that it gathers.
  List<std::uint32_t> ranks_;  // From the second order to the first.
  CandidateLists candidates_;
};

}  // namespace sparkfield
