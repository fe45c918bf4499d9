// Sorts the members of a NeighborPlan into a grid, and lists for each vector of four the particles that any
// of them may reach. A sum splats each candidate against the four, so it adds nothing across lanes, and in a
// fixed order.
#pragma once

#include "compiled/neighbor_plan.hpp"
#include "spatial/grid.hpp"

namespace sparkfield {

class CandidateLists {
 public:
  // The most that are looked at for one vector, of each type, and the most that are kept where there are many
  // passes. Past those, an even sample stands for all.
  static constexpr std::uint32_t most_seen = 4096, most_kept_in_all_passes = 4096, least_limit = 256;
  // Of all the lists of a member together, while each may still have `least_limit`.
  static constexpr std::uint32_t most_in_all = 1U << 25U;

  struct Block {
    std::uint32_t first, count;
  };
  using Planes = FunctionRef<const float*(std::uint8_t)>;

  // `places` and the planes are in the order of the pools. These two are false when memory has run out.
  bool sort(const NeighborPlan& plan, FunctionRef<Block(std::size_t)> block_of, const float* places,
            Planes planes);
  // The planes are now in the order of the grid.
  bool find(const NeighborPlan& plan, Planes planes);

  std::span<const Grid::Entry> order(std::size_t member) const { return members_[member].grid.entries(); }
  // See program::Code::has_sums.
  std::array<float*, 2> of(std::size_t member);

 private:
  struct Member {
    Block block{};
    Grid grid{};
    List<std::uint32_t> ends{}, candidates{};
  };

  bool find_for(std::size_t member, const NeighborPlan& plan, Planes planes);

  List<Member> members_;
  bool is_flat_ = false;
};

}  // namespace sparkfield
