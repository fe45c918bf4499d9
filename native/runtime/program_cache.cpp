#include "runtime/program_cache.hpp"

#include "base/memory.hpp"

namespace sparkfield {
namespace {

// Plays that start and stop moving, or differ now and then, go back and forth between a few.
constexpr std::size_t most_variants = 6;
constexpr std::size_t most_per_play_tables = 32;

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

void assume(const KindGraph& graph, const List<std::uint8_t>& used, const PlayTable& plays,
            List<program::NodeId>& assumptions) {
  for (const PlayRead& read : graph.play_reads) {
    const bool is_used = used[read.lookup] != 0;
    program::NodeId stand_in = is_used ? stand_in_for(read, graph, plays) : read.lookup;
    for (const PlayRead& other : graph.play_reads) {
      if (!is_used || stand_in == read.lookup) break;
      if (stand_in == other.lookup) stand_in = stand_in_for(other, graph, plays);
    }
    assumptions.push_back(stand_in);
  }
  assumptions.push_back(used[graph.has_colliders] != 0 && plays.has_colliders() ? graph.yes : graph.no);
  assumptions.push_back(used[graph.is_rescaled] != 0 && plays.is_rescaled() ? graph.yes : graph.no);
  assumptions.push_back(used[graph.is_moving] != 0 && plays.is_moving() ? graph.yes : graph.no);
}

std::unique_ptr<KindProgram> make_program(const CompiledEffect& effect,
                                          std::span<const EntryPoint* const> entries,
                                          const program::NodeId* assumption) {
  program::Extract whole;
  for (const EntryPoint* entry : entries) {
    const KindGraph& graph = effect.kinds[entry->kind].graph;
    List<program::Replacement> all;
    for (const PlayRead& read : graph.play_reads) all.push_back({read.lookup, *assumption++});
    for (const program::NodeId flag : {graph.has_colliders, graph.is_rescaled, graph.is_moving})
      all.push_back({flag, *assumption++});
    for (const program::Replacement& replacement : entry->replacements) all.push_back(replacement);

    program::Extract part = specialize(graph, entry->outputs, all);
    if (entry == entries[0]) {
      whole = std::move(part);
    } else {
      append(whole, part);
    }
  }
  const program::Extract per_play =
      entries[0]->takes_all_plays
          ? hoist_by_index(whole, slot_in(component::play), slot_in(bank::per_play), most_per_play_tables)
          : program::Extract();
  return std::make_unique<KindProgram>(whole, per_play);
}

}  // namespace

KindProgram* ProgramCache::find(const CompiledEffect& effect, std::span<const EntryPoint* const> entries,
                                const PlayTable& plays) {
  static thread_local Assumptions wanted;
  wanted.clear();
  std::size_t nodes = 0;
  for (std::size_t k = 0; k < entries.size(); ++k) {
    const KindGraph& graph = effect.kinds[entries[k]->kind].graph;
    if (k == used_.size()) used_.push_back(find_used(graph, entries[k]->outputs, entries[k]->replacements));
    assume(graph, used_[k], plays, wanted);
    // One that is not used takes a few bytes too.
    nodes += std::ranges::count(used_[k], 1) + graph.size() / 16;
  }

  std::size_t found = 0;
  while (found < variants_.size() && variants_[found].assumptions != wanted) ++found;
  if (found == variants_.size()) {
    if (!has_memory_for(nodes * bytes_a_node)) return nullptr;
    if (found == most_variants) {
      found = 0;
    } else {
      variants_.emplace_back();
    }
    variants_[found] = {wanted, make_program(effect, entries, wanted.data())};
  }
  for (; found + 1 < variants_.size(); ++found) std::swap(variants_[found], variants_[found + 1]);
  stamp_ = plays.stamp();
  return current_ = variants_.back().program.get();
}

}  // namespace sparkfield
