#include "compiler/path_table.hpp"

#include <bit>
#include <cmath>

#include "math/distance_field.hpp"

namespace sparkfield::path_table {
namespace {

struct Segment {
  float x, y, to_x, to_y;
  bool is_drawn;  // One that closes an open outline only bounds its area.

  float length() const { return is_drawn ? std::sqrt((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)) : 0; }
};

List<Segment> segments_of(std::span<const float> outline) {
  List<Segment> segments;
  for (std::size_t at = 0, first = 0; at < outline.size(); at += 3) {
    const bool is_last = at + 3 == outline.size() || outline[at + 5] != 0;
    const std::size_t next = is_last ? std::exchange(first, at + 3) : at + 3;
    segments.push_back({outline[at], outline[at + 1], outline[next], outline[next + 1], !is_last});
  }
  return segments;
}

// By the non-zero rule, as SVG fills. Each crossing of a scan line changes the winding of all to its right.
List<float> coverage_of(std::span<const Segment> segments, float cell) {
  constexpr std::size_t lines_a_cell = 4;
  constexpr float middle = side / 2.0F;
  List<float> changes(lines_a_cell * side * side);
  for (const Segment& s : segments) {
    const float from = (s.y / cell + middle) * lines_a_cell - 0.5F;
    const float to = (s.to_y / cell + middle) * lines_a_cell - 0.5F;
    for (auto line = static_cast<std::size_t>(std::ceil(std::min(from, to)));
         static_cast<float>(line) < std::max(from, to); ++line) {
      const float x =
          (s.x + (s.to_x - s.x) * (static_cast<float>(line) - from) / (to - from)) / cell + middle;
      const float winding = to > from ? 1 : -1;
      float* const change = &changes[line * side + static_cast<std::size_t>(x)];
      change[0] += winding * (1 - (x - std::floor(x)));
      change[1] += winding * (x - std::floor(x));
    }
  }
  List<float> coverage(std::size_t{side} * side);
  for (std::size_t line = 0; line < lines_a_cell * side; ++line) {
    float winding = 0;
    for (std::size_t column = 0; column < side; ++column) {
      winding += changes[line * side + column];
      coverage[line / lines_a_cell * side + column] += std::min(1.0F, std::abs(winding)) / lines_a_cell;
    }
  }
  return coverage;
}

// A piece runs along the segment that its middle is on, so none bridges the gap between two outlines.
List<float> edge_of(std::span<const Segment> segments) {
  double whole = 0;
  for (const Segment& s : segments) whole += s.length();
  const double piece = whole / edge_pieces;
  List<float> numbers;
  double before = 0;
  const Segment* s = segments.data();
  for (std::uint32_t k = 0; k < edge_pieces; ++k) {
    while (s != &segments.back() && before + s->length() < (k + 0.5) * piece) before += s++->length();
    const double length = std::max(1e-30F, s->length());
    const auto start = static_cast<float>((k * piece - before) / length);
    const auto share = static_cast<float>(piece / length);
    const float across = s->to_x - s->x;
    const float up = s->to_y - s->y;
    for (const float number : {s->x + across * start, s->y + up * start, across * share, up * share})
      numbers.push_back(number);
  }
  return numbers;
}

}  // namespace

List<std::uint32_t> words_of(const NamedPath& path) {
  const List<Segment> segments = segments_of(path.outline);
  float reach = 1e-6F;
  float area = 0;
  for (const Segment& s : segments) {
    reach = std::max({reach, std::abs(s.x), std::abs(s.y)});
    area += s.x * s.to_y - s.y * s.to_x;
  }
  // A margin gives the edge an outside all round.
  const float cell = reach / (side / 2.0F - 4);
  const List<float> coverage = coverage_of(segments, cell);
  const List<float> along = edge_of(segments);

  List<std::uint32_t> inside;
  for (std::uint32_t k = 0; k < side * side; ++k) {
    if (coverage[k] >= 0.5F) inside.push_back(k % side | k / side << 16U);
  }
  // A line has no inside but itself.
  const auto cell_at = [&](float coordinate) {
    return static_cast<std::uint32_t>(coordinate / cell + side / 2.0F);
  };
  for (std::size_t k = inside.empty() ? 0 : along.size(); k < along.size(); k += 4)
    inside.push_back(cell_at(along[k] + along[k + 2] / 2) | cell_at(along[k + 1] + along[k + 3] / 2) << 16U);

  List<std::uint32_t> words{0x10001};  // As a Bitmap begins.
  const auto add = [&](float number) { words.push_back(std::bit_cast<std::uint32_t>(number)); };
  for (const float number : {cell, static_cast<float>(inside.size()), area > 0 ? -1.0F : 1.0F}) add(number);
  for (const float number : along) add(number);
  for (const float distance : signed_distances(coverage, side)) add(std::min<float>(distance, side) * cell);
  for (const std::uint32_t word : inside) words.push_back(word);
  return words;
}

}  // namespace sparkfield::path_table
