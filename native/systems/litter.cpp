#include "systems/litter.hpp"

#include "ecs/memory.hpp"

namespace sparkfield {

void Litter::cut_to(std::uint32_t fewer) {
  if (fewer != 0) spacing *= static_cast<float>(count) / static_cast<float>(fewer);
  burst_size = std::min(burst_size, std::max(fewer, 1U));
  count = fewer;
}

float* Orders::place(const Source& source, Litter litter, float births) {
  if (!(births >= 1)) return nullptr;
  auto& [litters, heritage] = queues_[source.queue];
  const std::size_t width = source.inherited.size();
  bool fits = litters.size() < capacity_;
  if (fits && litters.size() == litters.capacity()) {
    // A refusal is slow, so it stands for the rest of the step's orders.
    out_of_memory_ =
        out_of_memory_ || !has_room(2 * litters.size() * (sizeof(Litter) + width * sizeof(float)));
    fits = !out_of_memory_;
  }
  const float kept = fits ? std::min(births, static_cast<float>(capacity_)) : 0;
  has_news_ = true;
  if (kept != births) {
    dropped_ += static_cast<double>(births) - kept;
    if (!fits) return nullptr;
    litter.spacing *= births / kept;
    litter.burst_size = std::min(litter.burst_size, capacity_);
  }
  litter.count = static_cast<std::uint32_t>(kept);
  litters.push_back(litter);
  if (heritage.size() < litters.size() * width) heritage.resize(litters.capacity() * width);
  return heritage.data() + (litters.size() - 1) * width;
}

// A litter's last vector runs over into the next litter's place, which is written after it.
void unfold(const Tile& tile, const Queue& queue, LitterCursor& cursor) {
  const std::size_t width = tile.source->inherited.size();
  std::array<float*, 256> heritage;
  for (std::size_t k = 0; k < width; ++k)
    heritage[k] = tile.plane(slot_in(bank::heritage, tile.source->inherited[k]));
  float* const dt = tile.plane(work::dt);
  float* const key = tile.plane(work::key);
  float* const index = tile.plane(work::index);
  float* const count = tile.plane(work::count);
  float* const play = tile.rows.plane(component::play);
  float* const generation = tile.rows.plane(component::generation);

  for (std::size_t first = 0; first < tile.rows.count;) {
    const Litter& litter = queue.litters[cursor.litter];
    const float* const row = queue.heritage.data() + cursor.litter * width;
    const std::size_t end = std::min<std::size_t>(tile.rows.count, first + litter.count - cursor.born);
    const Float4 size = static_cast<float>(litter.burst_size);
    const Float4 early = litter.early;
    Word4 number = lane_numbers() + cursor.born;
    for (std::size_t i = first; i < end; i += 4, number = number + 4U) {
      const Float4 burst = floor(to_float(number) / size);
      store(dt + i, early - min(early, burst * litter.spacing));
      store(key + i, number + litter.key);
      store(index + i, to_float(number) - burst * size);
      store(count + i, size);
      store(play + i, Word4(litter.play));
      if (generation != nullptr) store(generation + i, Word4(litter.generation));
      for (std::size_t k = 0; k < width; ++k) store(heritage[k] + i, Word4(words(row)[k]));
    }
    cursor.born += static_cast<std::uint32_t>(end - first);
    if (cursor.born == litter.count) cursor = {cursor.litter + 1, 0};
    first = end;
  }
}

}  // namespace sparkfield
