#include "world/user_system.hpp"

#include "world/simulation.hpp"

namespace sparkfield {

float SystemRun::dt() const { return simulation_.state.step.dt; }

double SystemRun::time() const { return simulation_.state.step.time; }

std::span<float> SystemRun::values(Component c, std::uint32_t axis) const {
  const Layout& layout = simulation_.registry.layout;
  const bool is_open = c <= component::spin || c >= component::first_custom;
  if (!is_open || c >= layout.size() || axis >= layout[c] || !rows_.has(c)) return {};
  return {rows_.plane(c, axis), rows_.count};
}

std::span<const float> SystemRun::random() const {
  State& state = simulation_.state;
  std::vector<float>& numbers = simulation_.random_numbers;
  const Dice dice(state.step.seed, salt::user);
  for (std::uint32_t i = 0; i < rows_.count; i += 4)
    store(&numbers[i], dice.roll(lane_numbers() + (state.draws + i)));
  state.draws += rows_.count;
  return {numbers.data(), rows_.count};
}

bool SystemRun::remove(std::uint32_t index) const {
  if (index < rows_.count) simulation_.remove(rows_, index);
  return index < rows_.count;
}

}  // namespace sparkfield
