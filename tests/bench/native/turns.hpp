// A native program's side of taking turns. programs.js has the other.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>

// Warms up, then times some frames for each line of input, and prints the median cost in ns a
// particle. `frame` gives its number of particles.
template <class Frame>
void take_turns(Frame frame) {
  for (int i = 0; i < 400; ++i) frame();
  std::puts("0");
  while (std::fflush(stdout) == 0 && std::getchar() != EOF) {
    for (int i = 0; i < 3; ++i) frame();  // The others have had the cache.
    std::array<double, 15> costs{};
    for (double& cost : costs) {
      const auto start = std::chrono::steady_clock::now();
      const double count = frame();
      cost =
          std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count() / count;
    }
    std::sort(costs.begin(), costs.end());
    std::printf("%g\n", costs[costs.size() / 2]);
  }
}
