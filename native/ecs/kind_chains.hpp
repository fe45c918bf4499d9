#pragma once

#include "ecs/run_list.hpp"

namespace sparkfield {

// The runs of each kind as a list, from the last back to the first. It follows a RunList whose
// changes are all at the tail.
class KindChains {
 public:
  // Takes in the runs that have been added since the last call.
  void extend(const RunList& runs);
  // Forgets the runs from `first` on.
  void cut(std::size_t first);

  // The last run of the same kind. It may be moved back along the list, past runs that are then cut.
  Index& last(std::size_t run) { return lasts_[nodes_[run].slot]; }
  Index last(std::size_t run) const { return lasts_[nodes_[run].slot]; }
  // `no_index` for a kind's first.
  Index previous(std::size_t run) const { return nodes_[run].previous; }
  std::size_t bytes() const { return lasts_.size() * sizeof(Index) + nodes_.size() * sizeof(Node); }

 private:
  struct Node {
    std::uint32_t slot;
    Index previous;
  };

  List<Index> lasts_;  // Kinds are opaque numbers, so this is a hash table, with linear probing.
  List<Node> nodes_;   // By run.
};

}  // namespace sparkfield
