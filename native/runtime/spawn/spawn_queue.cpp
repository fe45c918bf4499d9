#include "runtime/spawn/spawn_queue.hpp"

#include "base/memory.hpp"

namespace sparkfield {

void SpawnRequest::cut_to(std::uint32_t fewer) {
  if (fewer != 0) spacing *= static_cast<float>(count) / static_cast<float>(fewer);
  burst_size = std::min(burst_size, std::max(fewer, 1U));
  count = fewer;
}

float* SpawnQueue::enqueue(const Source& source, SpawnRequest request, float births) {
  if (!(births >= 1)) return nullptr;
  auto& [requests, heritage] = by_source_[source.queue];
  const std::size_t width = source.inherited.size();
  bool fits = requests.size() < capacity_;
  if (fits && requests.size() == requests.capacity()) {
    // A refusal is slow, so it stands for the rest of the step's requests.
    out_of_memory_ = out_of_memory_ ||
                     !has_memory_for(2 * requests.size() * (sizeof(SpawnRequest) + width * sizeof(float)));
    fits = !out_of_memory_;
  }
  const float kept = fits ? std::min(births, static_cast<float>(capacity_)) : 0;
  has_news_ = true;
  if (kept != births) {
    dropped_ += static_cast<double>(births) - kept;
    if (!fits) return nullptr;
    request.spacing *= births / kept;
    request.burst_size = std::min(request.burst_size, capacity_);
  }
  request.count = static_cast<std::uint32_t>(kept);
  requests.push_back(request);
  if (heritage.size() < requests.size() * width) heritage.resize(requests.capacity() * width);
  return heritage.data() + (requests.size() - 1) * width;
}

void SpawnQueue::dequeue(const Source& source, std::size_t count) {
  auto& [requests, heritage] = by_source_[source.queue];
  const std::size_t width = source.inherited.size();
  std::copy(heritage.data() + count * width, heritage.data() + requests.size() * width, heritage.data());
  requests.erase(requests.begin(), requests.begin() + count);
}

// A request's last vector runs over into the next request's place, which is written after it.
void deal_births(const Tile& tile, std::span<const SpawnRequest> requests, const float* heritage,
                 SpawnCursor& cursor) {
  const std::size_t width = tile.source->inherited.size();
  std::array<float*, 256> planes;
  for (std::size_t k = 0; k < width; ++k)
    planes[k] = tile.plane(slot_in(bank::heritage, tile.source->inherited[k]));
  float* const dt = tile.plane(work::dt);
  float* const key = tile.plane(work::key);
  float* const index = tile.plane(work::index);
  float* const count = tile.plane(work::count);
  float* const play = tile.rows.plane(component::play);
  float* const generation = tile.rows.plane(component::generation);

  for (std::size_t first = 0; first < tile.rows.count;) {
    const SpawnRequest& request = requests[cursor.request];
    const float* const row = heritage + cursor.request * width;
    const std::size_t end = std::min<std::size_t>(tile.rows.count, first + request.count - cursor.born);
    const Float4 size = static_cast<float>(request.burst_size);
    const Float4 early = request.early;
    Word4 number = lane_numbers() + cursor.born;
    for (std::size_t i = first; i < end; i += 4, number = number + 4U) {
      const auto [time, place] = time_and_place<Float4>(to_float(number), size, early, request.spacing);
      store(dt + i, time);
      store(key + i, number + request.key);
      store(index + i, place);
      store(count + i, size);
      store(play + i, Word4(request.play));
      if (generation != nullptr) store(generation + i, Word4(request.generation));
      for (std::size_t k = 0; k < width; ++k) store(planes[k] + i, Word4(words(row)[k]));
    }
    cursor.born += static_cast<std::uint32_t>(end - first);
    if (cursor.born == request.count) cursor = {cursor.request + 1, 0};
    first = end;
  }
}

}  // namespace sparkfield
