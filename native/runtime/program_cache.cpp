#include "runtime/program_cache.hpp"

#include "base/memory.hpp"

namespace sparkfield {
namespace {

// Plays that start and stop moving, or differ now and then, go back and forth between a few.
constexpr std::size_t most_variants = 6;

// The parts of a vector are read alike, which keeps the variants few.
program::NodeId stand_in_for(const PlayRead& read, const KindGraph& graph, const PlayTable& plays) {
  if (!plays.is_moving() && read.while_still != read.lookup) return read.while_still;
  if (read.field == field::hidden) return program::Graph::zero;
  if (read.field == field::rate && plays.is_always(field::rate, 1)) return graph.one;
  const std::size_t part = read.field < field::jump ? read.field % field::placement_size : field::scale;
  const std::size_t first = read.field - (part == field::scale ? 0
                                          : part < field::turn ? part
                                                               : part - field::turn);
  const std::size_t size = part == field::scale ? 1 : part < field::turn ? 3 : 4;
  for (std::size_t k = first; k < first + size; ++k) {
    if (plays.varies(k)) return read.lookup;
  }
  if (read.field >= field::jump || part < field::turn) return read.shared;
  if (part == field::scale) return plays.is_always(first, 1) ? graph.one : read.shared;
  const bool is_unturned =
      plays.is_always(first, 0) && plays.is_always(first + 1, 0) && plays.is_always(first + 2, 0);
  if (!is_unturned) return read.shared;
  return part == field::turn + 3 ? graph.one : program::Graph::zero;
}

}  // namespace

program::Program* ProgramCache::find_variant(const KindGraph& graph, const EntryPoint& entry,
                                             const PlayTable& plays) {
  if (used_.empty()) used_ = find_used(graph, entry.outputs, entry.replacements);
  static thread_local Assumptions wanted;
  wanted.clear();
  for (const PlayRead& read : graph.play_reads) {
    const bool is_used = used_[read.lookup] != 0;
    program::NodeId stand_in = is_used ? stand_in_for(read, graph, plays) : read.lookup;
    for (const PlayRead& other : graph.play_reads) {
      if (is_used && stand_in != read.lookup && stand_in == other.lookup)
        stand_in = stand_in_for(other, graph, plays);
    }
    wanted.push_back(stand_in);
  }
  wanted.push_back(used_[graph.is_rescaled] != 0 && plays.is_rescaled() ? graph.yes : graph.no);
  wanted.push_back(used_[graph.is_moving] != 0 && plays.is_moving() ? graph.yes : graph.no);

  std::size_t found = 0;
  while (found < variants_.size() && variants_[found].assumptions != wanted) ++found;
  if (found == variants_.size()) {
    if (!has_memory_for(graph.size() * bytes_a_node)) return nullptr;
    List<program::Replacement> all{{graph.is_moving, wanted.back()},
                                   {graph.is_rescaled, wanted[wanted.size() - 2]}};
    for (std::size_t k = 0; k < graph.play_reads.size(); ++k)
      all.push_back({graph.play_reads[k].lookup, wanted[k]});
    for (const program::Replacement& replacement : entry.replacements) all.push_back(replacement);
    if (found == most_variants) {
      found = 0;
    } else {
      variants_.emplace_back();
    }
    variants_[found] = {wanted, std::make_unique<program::Program>(specialize(graph, entry.outputs, all))};
  }
  for (; found + 1 < variants_.size(); ++found) std::swap(variants_[found], variants_[found + 1]);
  stamp_ = plays.stamp();
  return current_ = variants_.back().program.get();
}

}  // namespace sparkfield
