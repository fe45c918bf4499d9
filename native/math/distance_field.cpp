// Felzenszwalb and Huttenlocher's transform: along a line, the squared distance is the lower envelope of one
// parabola for each cell. Doing the rows and then the columns gives it in the plane, in linear time.
#include "math/distance_field.hpp"

#include <cmath>
namespace sparkfield {
namespace {

constexpr float unreached = 1e12F;

class Envelope {
 public:
  explicit Envelope(std::size_t longest) : heights_(longest), starts_(longest), apexes_(longest) {}

  void lower(float* line, std::size_t count, std::size_t stride) {
    std::size_t parabolas = 0;
    for (std::size_t cell = 0; cell < count; ++cell) {
      const double height = line[cell * stride];
      const auto apex = static_cast<double>(cell);
      if (height >= unreached) continue;
      double start = -unreached;
      for (; parabolas != 0; --parabolas) {
        const double other = apexes_[parabolas - 1];
        start = (height - heights_[parabolas - 1]) / (2 * (apex - other)) + (apex + other) / 2;
        if (start > starts_[parabolas - 1]) break;
      }
      heights_[parabolas] = height;
      apexes_[parabolas] = apex;
      starts_[parabolas++] = start;
    }
    for (std::size_t cell = 0, k = 0; cell < count && parabolas != 0; ++cell) {
      const auto place = static_cast<double>(cell);
      while (k + 1 < parabolas && starts_[k + 1] < place) ++k;
      line[cell * stride] = static_cast<float>(heights_[k] + (place - apexes_[k]) * (place - apexes_[k]));
    }
  }

 private:
  List<double> heights_, starts_, apexes_;
};

// To the figure, or with `is_inverse` to all that is not the figure.
List<float> squared_distances(std::span<const float> coverage, std::size_t columns, bool is_inverse) {
  const std::size_t rows = coverage.size() / columns;
  List<float> squares(coverage.size());
  for (std::size_t cell = 0; cell < coverage.size(); ++cell) {
    const float share = is_inverse ? 1 - coverage[cell] : coverage[cell];
    const float gap = std::max(0.0F, 0.5F - share);
    squares[cell] = share > 1e-3F ? gap * gap : unreached;
  }
  Envelope envelope(std::max(columns, rows));
  for (std::size_t row = 0; row < rows; ++row) envelope.lower(&squares[row * columns], columns, 1);
  for (std::size_t column = 0; column < columns; ++column) envelope.lower(&squares[column], rows, columns);
  return squares;
}

}  // namespace

List<float> signed_distances(std::span<const float> coverage, std::size_t columns) {
  List<float> distances = squared_distances(coverage, columns, false);
  const List<float> inward = squared_distances(coverage, columns, true);
  for (std::size_t cell = 0; cell < distances.size(); ++cell)
    distances[cell] = std::sqrt(distances[cell]) - std::sqrt(inward[cell]);
  return distances;
}

}  // namespace sparkfield
