#include "ecs/kind_chains.hpp"

namespace sparkfield {

void KindChains::extend(const RunList& runs) {
  // The table is made anew only when the runs have doubled, or shrunk to a quarter.
  const std::size_t least_slots = 2 * runs.size() + 2;
  if (lasts_.size() < least_slots || lasts_.size() > 8 * least_slots) {
    lasts_.assign(std::bit_ceil(least_slots), no_index);
    nodes_.clear();
  }
  const std::size_t slots = lasts_.size();
  std::size_t run = nodes_.size();
  for (nodes_.resize(runs.size()); run < runs.size(); ++run) {
    constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
    const std::uint64_t hash = ((runs[run].components.hash() * golden) + runs[run].kind) * golden;
    std::size_t slot = hash >> (64 - std::countr_zero(slots));
    while (lasts_[slot] != no_index && !same_kind(runs[lasts_[slot]], runs[run]))
      slot = (slot + 1) & (slots - 1);
    nodes_[run] = {static_cast<std::uint32_t>(slot), lasts_[slot]};
    lasts_[slot] = static_cast<Index>(run);
  }
}

// Slots are emptied in the reverse of the order in which they were filled, so no probe is cut short.
void KindChains::cut(std::size_t first) {
  for (std::size_t run = nodes_.size(); run-- > first;) last(run) = previous(run);
  nodes_.resize(first);
}

}  // namespace sparkfield
