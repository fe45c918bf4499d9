#include "compiler/systems/linear_motion.hpp"

#include <gtest/gtest.h>

#include <complex>

#include "support/work_out.hpp"

namespace sparkfield {
namespace {

Symbols parts_of(const LinearMotion& motion) { return {motion.kept, motion.reach, motion.fall}; }

TEST(LinearMotion, DecayMatchesTheExponentialFromZeroToHuge) {
  std::vector<float> drags{0};
  for (float x = 1e-6F; x < 1e9F; x *= 1.02F) drags.push_back(x);
  const Columns got =
      work_out({drags}, [](const Symbols& x) { return parts_of(LinearMotion::solve(x[0], 0, 1)); });
  EXPECT_EQ((std::array{got[0][0], got[1][0], got[2][0]}), (std::array{1.0F, 1.0F, 0.5F}));
  for (std::size_t i = 1; i < drags.size(); ++i) {
    const double x = drags[i];
    const double reach = -std::expm1(-x) / x;
    ASSERT_NEAR(got[0][i], std::exp(-x), 2e-7) << x;
    ASSERT_NEAR(got[1][i] / reach, 1, 1e-6) << x;
    ASSERT_NEAR(got[2][i] / ((1 - reach) / x), 1, 2e-6) << x;
  }
}

// The response is (e^pt - e^qt) / (p - q), for the two roots of s^2 + c s + k.
std::array<double, 3> exact_swing(long double c, long double k, long double t) {
  using Complex = std::complex<long double>;
  // The nudge parts the roots of a critically damped spring.
  const Complex q = (-c - std::sqrt(Complex(c * c * (1 + 1e-12L) - 4 * k))) / 2.0L;
  const Complex p = k / q;
  const auto blend = [&](auto f) { return static_cast<double>(((f(p) - f(q)) / (p - q)).real()); };
  const auto integral = [&](Complex s) {
    return std::abs(s * t) < 1e-5 ? t + s * t * t / 2.0L + s * s * t * t * t / 6.0L
                                  : (std::exp(s * t) - 1.0L) / s;
  };
  return {blend([&](Complex s) { return s * std::exp(s * t); }),
          blend([&](Complex s) { return std::exp(s * t); }), blend(integral)};
}

TEST(LinearMotion, SpringMatchesItsRootsWhetherItSwingsOrCreeps) {
  Columns cases(3);
  for (const float time : {1.0F / 240, 1.0F / 60, 0.25F, 1.0F}) {
    for (float stiffness = 0.01F; stiffness <= 1e6F; stiffness *= 1.9F) {
      for (const float damping : {0.0F, 0.01F, 0.3F, 0.99F, 1.0F, 1.01F, 3.0F, 100.0F}) {
        cases[0].push_back(damping * 2 * std::sqrt(stiffness));
        cases[1].push_back(stiffness);
        cases[2].push_back(time);
      }
    }
  }
  const Columns got =
      work_out(cases, [](const Symbols& x) { return parts_of(LinearMotion::solve(x[0], x[1], x[2])); });
  for (std::size_t i = 0; i < got[0].size(); ++i) {
    const std::array exact = exact_swing(cases[0][i], cases[1][i], cases[2][i]);
    // A float holds the phase to a share of itself, so the error grows with the radians swung.
    const double radians = std::max(1.0, std::sqrt(double{cases[1][i]}) * cases[2][i]);
    const double unit_of_time = cases[2][i] / radians;
    for (int part = 0; part < 3; ++part) {
      ASSERT_NEAR(got[part][i], exact[part], 2e-6 * radians * std::pow(unit_of_time, part))
          << "part " << part << " for drag " << cases[0][i] << ", stiffness " << cases[1][i] << ", time "
          << cases[2][i];
    }
  }
}

}  // namespace
}  // namespace sparkfield
