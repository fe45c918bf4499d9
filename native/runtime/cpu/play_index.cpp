#include "runtime/cpu/play_index.hpp"

#include "base/memory.hpp"
#include "compiled/components.hpp"
#include "math/words.hpp"

namespace sparkfield {

bool PlayIndex::cover(ParticleSet& set) {
  covered_.resize(set.stores().size());
  for (std::uint32_t k = 0; k < covered_.size(); ++k) {
    Store& store = set.stores()[k];
    for (std::uint32_t& first = covered_[k]; first < store.count();) {
      if (stretches_.size() == stretches_.capacity() &&
          !has_memory_for(2 * stretches_.size() * sizeof(Stretch)))
        return false;
      const Word* const slots = words(store.rows().plane(component::play));
      std::uint32_t end = first + 1;
      while (end < store.count() && slots[end] == slots[first]) ++end;

      if (slots[first] >= lists_.size()) lists_.resize(slots[first] + 1);
      Ends& list = lists_[slots[first]];
      (list.first == none ? list.first : stretches_[list.last].next) =
          static_cast<std::uint32_t>(stretches_.size());
      list.last = static_cast<std::uint32_t>(stretches_.size());
      stretches_.push_back(
          {k, static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(end - first), none});
      first = end;
    }
  }
  return true;
}

bool PlayIndex::for_each_stretch(ParticleSet& set, std::size_t slot, FunctionRef<void(const Rows&)> f) {
  if (!cover(set)) return false;
  for (std::uint32_t k = slot < lists_.size() ? lists_[slot].first : none; k != none; k = stretches_[k].next)
    f(set.stores()[stretches_[k].store].rows().slice(stretches_[k].offset, stretches_[k].count));
  return true;
}

}  // namespace sparkfield
