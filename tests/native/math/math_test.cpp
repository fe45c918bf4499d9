#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "math/random.hpp"
#include "math/simd.hpp"
#include "math/trig.hpp"

namespace sparkfield {
namespace {

std::array<float, 4> lanes_of(Float4 a) { return std::bit_cast<std::array<float, 4>>(a.raw); }

TEST(Simd, DoesInEachLaneWhatAFloatDoes) {
  const std::array<float, 5> numbers{0, -2.5F, 0.1F, 3.5F, -4e6F};
  const Float4 a = load(&numbers[1]);
  const Float4 b = load(&numbers[0]) + 0.3F;
  for (int lane = 0; lane < 4; ++lane) {
    const float x = numbers[lane + 1];
    const float y = numbers[lane] + 0.3F;
    const std::vector<Float4> got{a + b,     a - b,        a * b,    a / b,    min(a, b),
                                  max(a, b), sqrt(abs(a)), round(a), floor(a), select(a < b, a, -b)};
    const std::vector<float> expected{x + y,
                                      x - y,
                                      x * y,
                                      x / y,
                                      std::min(x, y),
                                      std::max(x, y),
                                      std::sqrt(std::abs(x)),
                                      std::nearbyint(x),
                                      std::floor(x),
                                      x < y ? x : -y};
    for (std::size_t op = 0; op < got.size(); ++op)
      EXPECT_EQ(got[op].raw[lane], expected[op]) << "operation " << op;
  }
  EXPECT_EQ(bits(a < 0), 0b1001U);
  EXPECT_EQ(lanes_of(to_float(round_to_int(a))), (std::array{-2.0F, 0.0F, 4.0F, -4e6F}));
  EXPECT_EQ(lanes_of(transpose(a, b, 7, 8)[2]), (std::array{3.5F, 0.1F + 0.3F, 7.0F, 8.0F}));
}

TEST(Simd, ClampTurnsNanIntoTheLowBound) {
  const std::array<float, 4> odd{NAN, INFINITY, -INFINITY, 1.5F};
  EXPECT_EQ(lanes_of(clamp(load(odd.data()), 1, 2)), (std::array{1.0F, 2.0F, 1.0F, 1.5F}));
}

TEST(Trig, MatchesTheLibraryToAFloatsPrecision) {
  double worst = 0;
  for (int i = -20000; i <= 20000; ++i) {
    const float turns = static_cast<float>(i) / 8192 + (i % 2 == 0 ? 0 : 1000);
    const double radians = 2 * std::numbers::pi * turns;
    worst = std::max({worst, std::abs(sin_turns<Float4>(turns).first() - std::sin(radians)),
                      std::abs(cos_turns<Float4>(turns).first() - std::cos(radians))});
  }
  EXPECT_LT(worst, 3e-7);
  EXPECT_EQ(sin_turns<Float4>(0.5F).first(), 0);
}

// Pearson's test on pairs, which fails if either is not uniform or the two are related.
TEST(Draw, NeighbouringKeysPartsAndSeedsAreIndependent) {
  const std::uint32_t first = derive_key(1, 1);
  for (const std::uint32_t other : {first + 1, derive_key(1, 2), derive_key(2, 1)}) {
    std::array<int, 256> cells{};
    for (std::uint32_t serial = 0; serial < 256 * 400; serial += 2) {
      ++cells.at(static_cast<int>(draw(first + serial) * 16) * 16 +
                 static_cast<int>(draw(other + serial) * 16));
    }
    double chi_squared = 0;
    for (const int count : cells) chi_squared += (count - 200.0) * (count - 200.0) / 200;
    EXPECT_NEAR(chi_squared, 255, 4 * std::sqrt(2 * 255));
  }
}

}  // namespace
}  // namespace sparkfield
