#include "draw/ribbons.hpp"

#include <cmath>

#include "math/words.hpp"

namespace sparkfield {

bool thread_ribbons(float* buffer, const Batch& batch, const Widths& widths, std::size_t fading,
                    List<std::uint32_t>& space) {
  constexpr std::uint32_t left_out = UINT32_MAX;
  Word* const ribbon_id = words(batch.array(buffer, Attribute::ribbon_id));
  const float* const position = batch.array(buffer, Attribute::position);
  for (std::size_t i = 0; i < batch.count; ++i) {
    if (i < fading || position[4 * i + 3] < 0) ribbon_id[4 * i] = left_out;
  }
  if (!sort_batch(buffer, batch, widths, space, [&](std::uint32_t* keys) {
        for (std::size_t i = 0; i < batch.count; ++i) keys[i] = ribbon_id[4 * i];
      })) {
    return false;
  }

  float* const point = batch.array(buffer, Attribute::trail);
  for (std::size_t first = 0, last = 0; first < batch.count; first = ++last) {
    while (ribbon_id[4 * first] != left_out && last + 1 < batch.count &&
           ribbon_id[4 * (last + 1)] == ribbon_id[4 * first])
      ++last;
    for (std::size_t i = first; i <= last; ++i) {
      std::memcpy(point + 4 * i, position + 4 * i, 3 * sizeof(float));
      point[4 * i + 3] = i == last ? 1 : static_cast<float>(i - first) / static_cast<float>(last - first);
    }
  }
  return true;
}

void measure_ribbons(float* buffer, const Batch& batch) {
  const std::size_t points = batch.drawable->strip_points;
  const float* const position = batch.array(buffer, Attribute::position);
  const float* point = batch.array(buffer, Attribute::trail);
  float* lengths = batch.array(buffer, Attribute::arc_length);
  float distance = 0;
  for (std::size_t i = 0; i < batch.count * points; ++i, point += 4, lengths += 4) {
    const bool is_start = i == 0 || (points > 1 ? i % points == 0 : point[-1] == 1);
    float square = 0;
    for (int axis = 0; axis < 3 && !is_start; ++axis)
      square += (point[axis] - point[axis - 4]) * (point[axis] - point[axis - 4]);
    distance = is_start ? 0 : distance + std::sqrt(square);
    lengths[0] = distance;
    lengths[1] = position[4 * (i / points) + 3];
    // Until the next point says otherwise.
    std::copy_n(lengths, 2, lengths + 2);
    if (i != 0) std::copy_n(lengths, 2, lengths - 2);
  }
}

}  // namespace sparkfield
