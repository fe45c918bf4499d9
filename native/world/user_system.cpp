#include "world/user_system.hpp"

#include "math/random.hpp"
#include "world/simulation.hpp"

namespace sparkfield {

double SystemRun::time() const { return simulation_.state.step.time; }

std::span<float> SystemRun::values(Component c, std::uint32_t axis) const {
  const Layout& layout = simulation_.registry.layout;
  const bool is_open = c <= component::size || c >= component::first_custom;
  if (!is_open || c >= layout.size() || axis >= layout[c] || !rows_.has(c)) return {};
  simulation_.viewed.insert(c);
  return {rows_.plane(c, axis), rows_.count};
}

std::span<std::uint8_t> SystemRun::colors() const {
  if (!rows_.has(component::color)) return {};
  return {reinterpret_cast<std::uint8_t*>(rows_.plane(component::color)), std::size_t{4} * rows_.count};
}

void SystemRun::clean_up() const {
  for (const Component c : std::exchange(simulation_.viewed, {})) {
    for (std::uint32_t axis = 0; c < component::first_custom && axis < simulation_.registry.layout[c];
         ++axis) {
      float* const plane = rows_.plane(c, axis);
      const Float4 neighbours = load(plane + rows_.count);
      each_vector(rows_.count, [&](std::size_t i) {
        const Float4 x = load(plane + i);
        store(plane + i, select(abs(x) < INFINITY, clamp(x, -1e12F, 1e12F), 0));
      });
      store(plane + rows_.count, neighbours);
    }
  }
}

std::span<const float> SystemRun::random() const {
  State& state = simulation_.state;
  List<float>& numbers = simulation_.random_numbers;
  constexpr std::uint32_t salt = 19;
  const std::uint32_t first = derive_key(state.step.seed, salt) + state.draws;
  each_vector(rows_.count, [&](std::size_t i) {
    store(&numbers[i],
          to_float(scramble(lane_numbers() + static_cast<std::uint32_t>(first + i)) >> 8) * 0x1p-24F);
  });
  state.draws += rows_.count;
  return {numbers.data(), rows_.count};
}

bool SystemRun::remove(std::uint32_t index) const {
  if (index < rows_.count) simulation_.remove(rows_, index);
  return index < rows_.count;
}

}  // namespace sparkfield
