// A short seeded run of the targets that `npm run fuzz` explores at length.
#include <gtest/gtest.h>

#include <random>

#include "fuzz/targets.hpp"

namespace sparkfield {
namespace {

// Gives how many inputs got as far as having particles.
int feed(bool (*target)(Bytes), int inputs, std::size_t size) {
  int fruitful = 0;
  for (int seed = 0; seed < inputs && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 engine(seed);
    std::vector<std::uint8_t> bytes(size);
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(engine());
    fruitful += target(Bytes(bytes)) ? 1 : 0;
  }
  return fruitful;
}

TEST(FuzzTargets, Manager) { EXPECT_GT(feed(fuzz_manager, 30, 200), 20); }

TEST(FuzzTargets, Effect) { EXPECT_GT(feed(fuzz_effect, 400, 4096), 100); }

TEST(FuzzTargets, Formula) {
  const int accepted = feed(fuzz_formula, 600, 200);
  EXPECT_GT(accepted, 120);
  EXPECT_LT(accepted, 480);
}

}  // namespace
}  // namespace sparkfield
