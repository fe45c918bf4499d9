// How the sums over neighbours of an effect are worked out, before its kinds take their step.
#pragma once

#include "compiled/entry_point.hpp"

namespace sparkfield {

// The kinds that take part are copied into planes that they share, in the order of a grid. Their passes run
// there, and what their step needs is then copied back. Those planes are bank::instance.
struct NeighborPlan {
  // Where the first pass puts a particle's place and its play, as a record of four.
  static constexpr std::uint8_t places = 255;

  struct Target {
    std::uint16_t member;
    std::uint8_t reach;  // A plane.
  };
  struct Member {
    std::uint16_t kind;
    List<Target> targets{};
    // Only if it needs the world's colliders as walls: where to look for them.
    EntryPoint probe{};
    // The first runs on its pool, and fills the planes. Sums and what follows from them then take turns.
    List<EntryPoint> passes{};
    List<std::uint8_t> results{};  // The plane of each of bank::results.
  };

  List<Member> members{};
  List<std::uint8_t> gathered{};  // The planes that the first pass fills, in any member.
  std::uint8_t extent = 0;        // One of those.
  std::size_t planes = 0;
  std::size_t sum_passes = 0;
};

}  // namespace sparkfield
