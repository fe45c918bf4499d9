#include "runtime/candidate_lists.hpp"

#include "base/memory.hpp"
#include "math/vectors.hpp"
#include "math/words.hpp"

namespace sparkfield {
namespace {

// So few are quicker to try one by one. They then need not widen the cells, however far they see or are seen.
constexpr std::uint32_t few = 16;

float largest(const float* plane, CandidateLists::Block block) {
  Float4 most = 0;
  std::uint32_t i = 0;
  for (; i + 4 <= block.count; i += 4) most = max(most, load(plane + block.first + i));
  for (; i < block.count; ++i) most = max(most, plane[block.first + i]);
  return std::max({most.raw[0], most.raw[1], most.raw[2], most.raw[3]});
}

// Leaves `most` of `count`, evenly spread. `phase` varies which.
std::uint32_t thin(std::uint32_t* items, std::uint32_t count, std::uint32_t most, std::uint32_t phase) {
  if (count <= most) return count;
  for (std::uint32_t k = 0; k < most; ++k)
    items[k] = items[(std::uint64_t{k} * count + phase % count) / most];
  return most;
}

}  // namespace

bool CandidateLists::sort(const NeighborPlan& plan, FunctionRef<Block(std::size_t)> block_of,
                          const float* places, Planes planes) {
  members_.resize(std::max(members_.size(), plan.members.size()));
  const std::span members = std::span(members_).first(plan.members.size());
  Box bounds;
  std::uint32_t most = 0;
  for (std::size_t k = 0; k < members.size(); ++k) {
    const auto [first, count] = members[k].block = block_of(k);
    most = std::max(most, count);
    for (std::size_t i = first; i < first + count; ++i)
      bounds.include({load(places + 4 * i), load(places + 4 * i)});
  }
  float reach = 0;
  for (std::size_t k = 0; k < members.size(); ++k) {
    for (const auto [target, reach_plane] : plan.members[k].targets) {
      if (members[k].block.count <= few || members[target].block.count <= few) continue;
      reach = std::max(reach, largest(planes(reach_plane), members[k].block) +
                                  largest(planes(plan.extent), members[target].block));
    }
  }

  is_flat_ = bounds.low.raw[2] == bounds.high.raw[2];
  const Grid::Cells cells = Grid::Cells::fitted(reach, bounds, most);
  for (Member& member : members) {
    if (!member.grid.prepare(member.block.count, cells)) return false;
    member.grid.sort(places + std::size_t{4} * member.block.first, member.block.count, cells);
  }
  return true;
}

bool CandidateLists::find(const NeighborPlan& plan, Planes planes) {
  for (std::size_t member = 0; member < plan.members.size(); ++member) {
    if (!find_for(member, plan, planes)) return false;
  }
  return true;
}

bool CandidateLists::find_for(std::size_t member, const NeighborPlan& plan, Planes planes) {
  Member& own = members_[member];
  const std::span<const NeighborPlan::Target> targets = plan.members[member].targets;
  const std::uint32_t vectors = (own.block.count + 3) / 4;
  if (!reserve_blank(own.ends, vectors)) return false;
  const std::uint32_t most_kept =
      std::max(least_limit,
               std::min<std::uint32_t>(most_kept_in_all_passes / std::max<std::size_t>(1, plan.sum_passes),
                                       most_in_all / std::max(1U, vectors)));
  const std::uint32_t seen_limit = std::min(most_seen, 8 * most_kept);
  const std::span<const Grid::Entry> entries = own.grid.entries();
  const float* const extents = planes(plan.extent);
  std::array<const float*, 2 * limits::particle_types> reaches;
  for (std::size_t k = 0; k < targets.size(); ++k) reaches[k] = planes(targets[k].reach) + own.block.first;

  std::size_t end = 0;
  for (std::uint32_t vector = 0; vector < vectors; ++vector) {
    const auto entry = [&](std::uint32_t lane) -> const Grid::Entry& {
      return entries[std::min(4 * vector + lane, own.block.count - 1)];
    };
    const auto [x, y, z, unused] =
        transpose(load(&entry(0).x), load(&entry(1).x), load(&entry(2).x), load(&entry(3).x));
    const std::size_t room = end + targets.size() * (seen_limit + 32);
    if (room > own.candidates.size()) {
      if (!has_memory_for(2 * room * sizeof(std::uint32_t))) return false;
      own.candidates.resize(room + room / 2);
    }

    std::uint32_t* const list = own.candidates.data() + end;
    std::uint32_t kept = 0;
    for (std::size_t k = 0; k < targets.size(); ++k) {
      const Member& target = members_[targets[k].member];
      const bool tries_all = own.block.count <= few || target.block.count <= few;
      const Grid::Stretches near =
          tries_all ? Grid::Stretches{{{{0, target.block.count}}}, 1, target.block.count}
                    : target.grid.near(own.grid.bucket(entry(0)), own.grid.bucket(entry(3)), is_flat_);
      const Grid::Entry* const others = target.grid.entries().data();
      const float* const their_extents = extents + target.block.first;
      const Float4 reach = load(reaches[k] + 4 * vector) * 1.0001F;
      const std::uint32_t shift = target.block.first - own.block.first;
      const std::uint32_t stride = own.block.count <= few ? 1 : (near.total + seen_limit - 1) / seen_limit;
      const std::uint32_t full = kept + seen_limit + 24;
      for (const auto [first, last] : std::span(near.each).first(near.count)) {
        for (std::uint32_t j = first + (stride > 1 ? vector % stride : 0); j < last && kept < full;
             j += stride) {
          const auto [dx, dy, dz] = std::array{x - others[j].x, y - others[j].y, z - others[j].z};
          const Float4 limit = reach + their_extents[j];
          list[kept] = j + shift;
          kept += bits(dx * dx + dy * dy + dz * dz < limit * limit) != 0 ? 1 : 0;
        }
      }
    }
    end += thin(list, kept, most_kept, vector);
    own.ends[vector] = static_cast<std::uint32_t>(end);
  }
  return true;
}

std::array<float*, 2> CandidateLists::of(std::size_t member) {
  return {reinterpret_cast<float*>(members_[member].ends.data()),
          reinterpret_cast<float*>(members_[member].candidates.data())};
}

}  // namespace sparkfield
