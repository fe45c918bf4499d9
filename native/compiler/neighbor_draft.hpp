// What the recording of a kind's step leaves for the planning of the passes over its neighbours.
#pragma once

#include <string>

#include "compiled/entry_point.hpp"

namespace sparkfield {

struct NeighborDraft {
  // Until it is planned, a sum is a load from a slot that stands for no plane.
  static constexpr Slot first_sum = 0xc000;
  static constexpr std::size_t most_sums = 4096;

  struct Shown {
    std::string name;
    program::NodeId node;
  };
  // An Op::other. A kind that shows nothing under the first name shows what it has under the second, or else
  // 0.
  struct Read {
    std::string name, otherwise;
    program::NodeId node;
  };
  struct Sum {
    program::NodeId node, term;
  };
  struct Reach {
    std::uint16_t type;
    program::NodeId node;
  };

  List<Shown> shown;
  List<Read> reads;
  List<Sum> sums;
  List<Reach> reaches;
  program::NodeId extent = 0;
  std::array<program::NodeId, 4> place{};  // In its play, and then the slot of that.
  EntryPoint probe;

  const program::NodeId* find_shown(std::string_view name) const {
    const Shown* const found = std::ranges::find(shown, name, &Shown::name);
    return found != shown.end() ? &found->node : nullptr;
  }

  // All that its passes can come to read, as the outputs of one entry point.
  EntryPoint all_values() const {
    EntryPoint all = probe;
    const auto add = [&](program::NodeId node) { all.add({program::Op::store, first_sum - 1, {node}}); };
    for (const Shown& each : shown) add(each.node);
    for (const Sum& each : sums) add(each.term);
    for (const Reach& each : reaches) add(each.node);
    add(extent);
    return all;
  }
};

}  // namespace sparkfield
