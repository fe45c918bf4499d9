#include "systems/litter.hpp"

#include "ecs/memory.hpp"

namespace sparkfield {

void Orders::place(const Source& source, Litter litter, float births) {
  if (!(births >= 1)) return;
  std::vector<Litter>& litters = queues_[source.queue];
  bool fits = litters.size() < capacity_;
  if (fits && litters.size() == litters.capacity()) {
    // A refusal is slow, so it stands for the rest of the step's orders.
    out_of_memory_ = out_of_memory_ || !has_room(2 * litters.size() * sizeof(Litter));
    fits = !out_of_memory_;
  }
  const float kept = fits ? std::min(births, static_cast<float>(capacity_)) : 0;
  dropped_ += static_cast<double>(births) - kept;
  has_news_ = true;
  if (!fits) return;

  litter.count = static_cast<std::uint32_t>(kept);
  if (kept != births) litter.spacing *= births / kept;
  litters.push_back(litter);
}

}  // namespace sparkfield
