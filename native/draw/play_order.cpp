#include "draw/play_order.hpp"

#include "base/radix_sort.hpp"
#include "draw/depth_sort.hpp"

namespace sparkfield {
namespace {

constexpr std::uint32_t unranked = UINT32_MAX;

// Plain gaps are worth at most 1.
constexpr float around_divider = 2;
constexpr float between_layerings = 8;

float depth_of_play(const Plays& plays, std::size_t slot, const SceneCamera& camera) {
  if (camera.sorting == SceneCamera::Sorting::none) return 0;
  const auto at = [&](std::size_t axis) { return plays.table.get(field::shown + axis, slot); };
  const Vec3 seen = camera.in_view(Vec3{at(0), at(1), at(2)}.data());
  return camera.sorting == SceneCamera::Sorting::along_view ? -seen[2] : norm(vector_of(seen));
}

}  // namespace

void PlayOrder::arrange(const Picture& picture, const SceneCamera& camera) {
  gather(picture, camera);
  if (entries_.size() > 1) sort_entries();
  weigh_gaps(camera);
  cut(least_affordable_gap());
}

void PlayOrder::gather(const Picture& picture, const SceneCamera& camera) {
  entries_.clear();
  for (const PlayingEffect* playing : picture.world.effects.all()) {
    by_place_.resize(std::max(by_place_.size(), playing->place + 1));
    OfEffect& effect = by_place_[playing->place];
    const Plays& plays = playing->plays;
    effect.draws = 0;
    effect.only_adds = true;
    effect.has_sorted = effect.has_several = false;
    effect.ranks.assign(plays.slot_count(), unranked);
    effect.section_starts.clear();

    const Selection shown{picture.visibility.left_out(*playing)};
    for (const std::uint16_t slot : plays.taken()) {
      // Dead trails are packed for all the plays, and may be in view when the rest of theirs is not.
      const bool has_dead_trails = plays[slot].dead_trails != 0;
      if (shown.has(slot) || (has_dead_trails && camera.sees(plays[slot].settings))) {
        entries_.push_back(
            {playing, slot, {camera.layering_of(plays[slot].settings), depth_of_play(plays, slot, camera)}});
      } else if (has_dead_trails) {
        effect.has_several = true;
      }
    }
  }
  picture.for_each_kind([&](const ShownKind& shown) {
    if (shown.count() == 0) return;
    OfEffect& effect = by_place_[shown.playing.place];
    const Drawable& look = *shown.kind.look;
    effect.has_sorted = effect.has_sorted || look.is_sorted;
    effect.draws += shown.kind.links ? 1 : 0;
    for (const Material& material : look.materials) {
      if (is_drawn_whole(material) || (shown.is_dead && material.form != Material::Form::strip)) continue;
      ++effect.draws;
      effect.only_adds = effect.only_adds && material.blend == Blend::add;
    }
  });
}

// By render order, then by layers, then from far to near.
void PlayOrder::sort_entries() {
  const std::size_t count = entries_.size();
  for (List<std::uint32_t>* list : {&keys_, &order_, &spare_}) list->resize(count);
  for (std::uint32_t i = 0; i < count; ++i) order_[i] = i;
  for (int pass = 0; pass < 3; ++pass) {
    for (std::size_t i = 0; i < count; ++i) {
      const auto& [layering, depth] = entries_[i].slab;
      keys_[i] = pass == 0 ? sort_key(0 - depth) : pass == 1 ? layering.layers : sort_key(layering.order);
    }
    if (std::ranges::count(keys_, keys_[0]) != static_cast<std::ptrdiff_t>(count))
      sort_indices(keys_.data(), order_.data(), spare_.data(), count);
  }
  sorted_.clear();
  for (const std::uint32_t index : order_) sorted_.push_back(entries_[index]);
  std::swap(entries_, sorted_);
}

void PlayOrder::weigh_gaps(const SceneCamera& camera) {
  for (std::size_t i = 1; i < entries_.size(); ++i) {
    const Entry& far = entries_[i - 1];
    Entry& near = entries_[i];
    const OfEffect& first = by_place_[far.playing->place];
    const OfEffect& second = by_place_[near.playing->place];
    const float* const divider = std::ranges::upper_bound(camera.dividers, near.slab.depth);
    const bool is_divided = divider != camera.dividers.end() && *divider < far.slab.depth;
    // Sorted types are merged particle by particle, which a cut would undo.
    const bool gains_nothing = (first.only_adds && second.only_adds) ||
                               (first.has_sorted && second.has_sorted) ||
                               (&first == &second && first.draws <= 1);
    const float share =
        (far.slab.depth - near.slab.depth) / (std::abs(far.slab.depth) + std::abs(near.slab.depth) + 1e-20F);
    near.gap = near.slab.layering != far.slab.layering ? between_layerings
               : is_divided                            ? around_divider + share
               : gains_nothing                         ? 0
                                                       : share;
  }
}

std::uint32_t PlayOrder::draws_with_cuts(float least_gap) {
  for (OfEffect& effect : by_place_) effect.seen_in = 0;
  std::uint32_t draws = 0;
  std::size_t slab = 1;
  for (const Entry& entry : entries_) {
    slab += entry.gap >= least_gap ? 1 : 0;
    OfEffect& effect = by_place_[entry.playing->place];
    if (std::exchange(effect.seen_in, slab) != slab) draws += effect.draws;
  }
  return draws;
}

// The bits of a positive float rise with it, so this halves a range of those. It stops at three digits.
float PlayOrder::least_affordable_gap() {
  const std::uint32_t most = draws_with_cuts(between_layerings) + spare_draws;
  auto refused = std::bit_cast<std::uint32_t>(1e-9F);
  auto affordable = std::bit_cast<std::uint32_t>(between_layerings);
  if (draws_with_cuts(std::bit_cast<float>(refused)) <= most) return std::bit_cast<float>(refused);
  while (affordable - refused > 1U << 13U) {
    const std::uint32_t middle = refused + (affordable - refused) / 2;
    (draws_with_cuts(std::bit_cast<float>(middle)) <= most ? affordable : refused) = middle;
  }
  return std::bit_cast<float>(affordable);
}

void PlayOrder::cut(float least_gap) {
  for (OfEffect& effect : by_place_) effect.seen_in = 0;
  sections_.clear();
  slabs_.clear();
  float farthest = 0;
  for (const Entry& entry : entries_) {
    if (slabs_.empty() || entry.gap >= least_gap) {
      slabs_.push_back({entry.slab, 0});
      farthest = entry.slab.depth;
    }
    add_to_slab(entry);
    slabs_.back().slab.depth = (farthest + entry.slab.depth) / 2;
    slabs_.back().sections_end = sections_.size();
  }
  for (OfEffect& effect : by_place_)
    effect.has_several = effect.has_several || effect.section_starts.size() > 1;
}

// Plays at one depth share a rank, and so keep their particles in the order of birth.
void PlayOrder::add_to_slab(const Entry& entry) {
  OfEffect& effect = by_place_[entry.playing->place];
  const auto ranks = static_cast<std::uint32_t>(effect.section_starts.size());
  const bool is_new_section = std::exchange(effect.seen_in, slabs_.size()) != slabs_.size();
  if (is_new_section) {
    std::uint32_t first_of_layering = ranks;
    if (ranks != 0) {
      Section& earlier = sections_[effect.section];
      earlier.is_last = false;
      if (effect.last.layering == entry.slab.layering)
        first_of_layering = std::exchange(earlier.first_of_layering, earlier.end);
    }
    effect.section = sections_.size();
    sections_.push_back({entry.playing, ranks, ranks, first_of_layering, true});
  }
  Section& section = sections_[effect.section];
  // Light adds up alike in any order.
  if (is_new_section || (effect.last.depth != entry.slab.depth && !effect.only_adds)) {
    effect.section_starts.push_back(section.first);
    ++section.end;
  }
  effect.last = entry.slab;
  effect.ranks[entry.slot] = section.end - 1;
}

// A counting sort. Sorted types go by their section alone, and so keep their own order within it.
void PlayOrder::sort(const Batch& batch, float* data, List<std::uint32_t>& starts) const {
  const OfEffect& effect = by_place_[batch.playing->place];
  const auto ranks = static_cast<std::uint32_t>(effect.section_starts.size());
  Word* const slots = words(batch.array(data, Attribute::play));
  Word* const order = words(batch.array(data, Attribute::order));
  const auto rank_of = [&](std::uint32_t particle) {
    const std::uint32_t rank = std::min(effect.ranks[slots[particle]], ranks);
    return batch.drawable->is_sorted && rank != ranks ? effect.section_starts[rank] : rank;
  };
  starts.assign(ranks + 3, 0);
  for (std::uint32_t i = 0; i < batch.count; ++i) ++starts[rank_of(i) + 2];
  for (std::size_t k = 2; k < starts.size(); ++k) starts[k] += starts[k - 1];
  for (std::uint32_t i = 0; i < batch.count; ++i) order[starts[rank_of(i) + 1]++] = i;
}

void PlayOrder::for_each_slab(FunctionRef<void(const Slab&, std::span<const Section>)> f) const {
  std::size_t first = 0;
  for (const auto& [slab, end] : slabs_) {
    f(slab, {&sections_[first], end - first});
    first = end;
  }
}

}  // namespace sparkfield
