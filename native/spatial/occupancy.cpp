#include "spatial/occupancy.hpp"

namespace sparkfield {

Occupancy::Occupancy(std::span<const Box> boxes, const Box& bounds, std::size_t most_cells)
    : low_(bounds.low) {
  const Float4 sides = bounds.half_size() * 2;
  const auto fits = [&](float size) {
    const Float4 cells = floor(sides / size) + 1;
    return cells.raw[0] * cells.raw[1] * cells.raw[2] <= static_cast<float>(most_cells);
  };
  const float finest = 1e-4F * norm(sides) + 1e-5F * (1 + norm(bounds.center()));
  cell_size_ = norm(sides) + finest;
  while (cell_size_ > finest && fits(0.9F * cell_size_)) cell_size_ *= 0.9F;
  cells_a_unit_ = 1 / cell_size_;
  last_ = floor(sides * cells_a_unit_);
  const Word4 cells = round_to_int(last_) + 1U;
  strides_ = simd::Words{1, cells.raw[0], cells.raw[0] * cells.raw[1], 0};
  words_.resize(strides_.raw[2] * cells.raw[2] / 32 + 1);

  // Boxes that are large and overlap would take long, and leave little free.
  std::size_t work_left = 4 * most_cells + 64 * boxes.size();
  for (const Box& box : boxes) {
    const Word4 first = cell_of(box.low - 1.02F * cell_size_);
    const Word4 last = cell_of(box.high + 1.02F * cell_size_);
    const Word4 count = last - first + 1U;
    const std::size_t work = std::size_t{count.raw[0] / 32 + 1} * count.raw[1] * count.raw[2];
    if (work > work_left) {
      words_.assign(words_.size(), ~0U);
      return;
    }
    work_left -= work;
    for (std::uint32_t z = first.raw[2]; z <= last.raw[2]; ++z) {
      for (std::uint32_t y = first.raw[1]; y <= last.raw[1]; ++y) {
        const std::uint32_t row = z * strides_.raw[2] + y * strides_.raw[1];
        fill(row + first.raw[0], row + last.raw[0]);
      }
    }
  }
}

void Occupancy::fill(std::uint32_t first, std::uint32_t last) {
  for (std::uint32_t word = first / 32; word <= last / 32; ++word)
    words_[word] |=
        (word == first / 32 ? ~0U << first % 32 : ~0U) & (word == last / 32 ? ~0U >> (31 - last % 32) : ~0U);
}

}  // namespace sparkfield
