#include "runtime/neighbor_passes.hpp"

#include "base/memory.hpp"
#include "runtime/contact_finder.hpp"
#include "runtime/cpu/cpu_pool.hpp"
#include "runtime/pool_context.hpp"

namespace sparkfield {

bool NeighborPasses::lay_out(PlayingEffect& playing) {
  blocks_.resize(std::max(blocks_.size(), plan_->members.size()));
  std::uint32_t end = 0;
  for (std::size_t member = 0; member < plan_->members.size(); ++member) {
    const Pool* const pool = playing.pools[plan_->members[member].kind].find();
    blocks_[member].first = end;
    blocks_[member].count = pool != nullptr ? static_cast<const CpuPool*>(pool)->stored() : 0;
    blocks_[member].stores.clear();
    end += (blocks_[member].count + 7) / 4 * 4;
  }
  // The extra cache line keeps equal indices of different planes out of one cache set.
  pitch_ = end / 32 * 32 + 48;
  const std::uint64_t floats = std::uint64_t{pitch_} * (plan_->planes + 4);
  return floats < PTRDIFF_MAX / sizeof(float) && reserve_blank(planes_, pitch_ * plan_->planes) &&
         reserve_blank(unsorted_, pitch_ * (4 + plan_->gathered.size())) && reserve_blank(ranks_, pitch_);
}

bool NeighborPasses::gather(WorldContext& world, PlayingEffect& playing, std::size_t member) {
  const NeighborPlan::Member& planned = plan_->members[member];
  const PoolContext context{world, playing, playing.effect->kinds[planned.kind]};
  Block& block = blocks_[member];
  std::array<float*, 256> outputs{};
  std::uint32_t next = block.first;
  bool is_whole = true;
  if (block.count == 0) return true;

  context.holder().on_cpu(context).edit_runs(context, [&](const Rows& run) {
    block.stores.push_back({run.store, next});
    context.for_each_tile(run, [&](Tile& tile) {
      outputs[NeighborPlan::places] = &unsorted_[std::size_t{4} * next];
      for (std::size_t k = 0; k < plan_->gathered.size(); ++k)
        outputs[plan_->gathered[k]] = &unsorted_[(4 + k) * pitch_ + next];
      float* const serials = tile.plane(work::serial);
      each_vector(tile.rows.count, [&](std::size_t i) {
        store(serials + i, to_float(lane_numbers() + static_cast<std::uint32_t>(next + i)));
      });
      if (!planned.probe.is_empty() && tile.run(planned.probe)) find_walls(world.colliders, tile);
      tile.instances = outputs.data();
      is_whole = tile.run(planned.passes[0]) && is_whole;
      next += tile.rows.count;
    });
  });
  return is_whole;
}

// The last particle also fills the rest of its vector.
void NeighborPasses::permute(std::size_t member) {
  const auto [first, count] = std::pair(blocks_[member].first, blocks_[member].count);
  const std::span<const Grid::Entry> order = candidates_.order(member);
  for (std::uint32_t i = 0; i < count; ++i) ranks_[first + order[i].index] = first + i;
  for (std::size_t k = 0; k < plan_->gathered.size() && count != 0; ++k) {
    const Word* const from = words(&unsorted_[(4 + k) * pitch_ + first]);
    Word* const to = words(plane(plan_->gathered[k]) + first);
    for (std::uint32_t i = 0; i < count; ++i) to[i] = from[order[i].index];
    std::fill_n(to + count, 3, to[count - 1]);
  }
}

bool NeighborPasses::run_pass(WorldContext& world, PlayingEffect& playing, std::size_t member,
                              std::size_t pass) {
  const NeighborPlan::Member& planned = plan_->members[member];
  const Block& block = blocks_[member];
  if (block.count == 0) return true;
  std::array<float*, 256> planes{};
  for (std::size_t k = 0; k < plan_->planes; ++k) planes[k] = plane(k) + block.first;
  Tile tile = PoolContext{world, playing, playing.effect->kinds[planned.kind]}.tile_of(
      {nullptr, 0, (block.count + 3) / 4 * 4});
  tile.instances = planes.data();
  tile.candidates = candidates_.of(member);
  return tile.run(planned.passes[pass]);
}

bool NeighborPasses::run(WorldContext& world, PlayingEffect& playing) {
  plan_ = &playing.effect->neighbors;
  const std::size_t members = plan_->members.size();
  is_whole_ = lay_out(playing);
  for (std::size_t member = 0; member < members && is_whole_; ++member)
    is_whole_ = gather(world, playing, member);

  const auto unsorted = [&](std::uint8_t number) {
    return &unsorted_[(4 + (std::ranges::find(plan_->gathered, number) - plan_->gathered.begin())) * pitch_];
  };
  const auto block_of = [&](std::size_t member) {
    return CandidateLists::Block{blocks_[member].first, blocks_[member].count};
  };
  is_whole_ = is_whole_ && candidates_.sort(*plan_, block_of, unsorted_.data(), unsorted);
  for (std::size_t member = 0; member < members && is_whole_; ++member) permute(member);
  is_whole_ = is_whole_ && candidates_.find(*plan_, [&](std::uint8_t number) { return plane(number); });

  for (std::size_t pass = 1; pass <= 2 * plan_->sum_passes; ++pass) {
    for (std::size_t member = 0; member < members && is_whole_; ++member)
      is_whole_ = run_pass(world, playing, member, pass);
  }
  return is_whole_;
}

bool NeighborPasses::deliver(const Tile& tile) const {
  if (!is_whole_) return false;
  const NeighborPlan::Member* const planned =
      std::ranges::find(plan_->members, tile.kind.index, &NeighborPlan::Member::kind);
  const auto& stores = blocks_[planned - plan_->members.begin()].stores;
  const std::uint32_t* const ranks =
      &ranks_[std::ranges::find(stores, tile.rows.store, [](const auto& each) { return each.first; })
                  ->second +
              tile.rows.offset];
  for (std::size_t k = 0; k < planned->results.size(); ++k) {
    const Word* const from = words(planes_.data() + planned->results[k] * pitch_);
    Word* const to = words(tile.plane(slot_in(bank::results, k)));
    for (std::uint32_t i = 0; i < tile.rows.count; ++i) to[i] = from[ranks[i]];
  }
  return true;
}

}  // namespace sparkfield
