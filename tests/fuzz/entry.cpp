// libFuzzer's way in. The build names the target.
#include <gtest/gtest.h>

#include "fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  sparkfield::SPARKFIELD_FUZZ_TARGET(sparkfield::Bytes({data, size}));
  if (testing::Test::HasFailure()) std::abort();
  return 0;
}
