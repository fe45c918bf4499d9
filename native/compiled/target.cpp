#include "compiled/target.hpp"

#include <algorithm>
#include <numbers>

namespace sparkfield::target {

Numbers numbers_of(std::span<const TargetBox> boxes) {
  constexpr float quarter_circle = std::numbers::pi_v<float> / 2;
  Numbers numbers{};
  const std::size_t count = 4 * boxes.size();
  float area = 0;
  float edge = 0;
  for (std::size_t k = 0; k < count; ++k) {
    const TargetBox& box = boxes[k / 4];
    const std::size_t corner = (k + 1) % 4;
    const float across = box.width / 2;
    const float up = box.height / 2;
    const float round = std::min({box.radii[corner], across, up});
    area += across * up - round * round * (1 - quarter_circle / 2);
    edge += across + up - round * (2 - quarter_circle);
    const std::array entries{area, edge, box.x, box.y, k % 4 < 2 ? across : -across, corner < 2 ? up : -up,
                             round};
    for (std::size_t row = 0; row < rows; ++row) numbers[row * quarters + k] = entries[row];
  }
  for (std::size_t k = 0; k < quarters; ++k) {
    for (const auto& [row, whole] : {std::pair{area_end, area}, {edge_end, edge}}) {
      float& end = numbers[row * quarters + k];
      end = k + 1 < count && whole > 0 ? end / whole : 1;
    }
  }
  return numbers;
}

}  // namespace sparkfield::target
