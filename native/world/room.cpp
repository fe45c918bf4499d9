#include "world/room.hpp"

#include <cmath>

#include "math/random.hpp"

namespace sparkfield {
namespace {

// A play this small never gives up particles, whose loss would show.
constexpr std::uint32_t least_to_give = 16;
// Finding particles to end takes a walk through them all, so that is done for this share of them at least.
constexpr double least_surplus = 1.0 / 256;

template <class F>
void for_each_litter(State& state, const Wave& wave, F f) {
  for (const Wave::Part& part : wave.parts) {
    Plays& plays = state.effects[part.effect];
    for (Litter& litter : std::span(plays.orders.queue(*part.source).litters).first(part.litters)) {
      if (litter.count != 0) f(litter, plays.slots[litter.play]);
    }
  }
}

template <class F>
void for_each_play(State& state, F f) {
  for (Plays& plays : state.effects) {
    for (const std::size_t slot : plays.taken()) f(plays.slots[slot]);
  }
}

// The highest level at which `cost`, which rises with it, is at most `budget`.
template <class F>
std::uint32_t highest_level(double budget, F cost) {
  std::uint32_t level = 0;
  for (std::uint32_t stride = std::bit_floor(limits::capacity); stride != 0; stride /= 2) {
    if (cost(level + stride) <= budget) level += stride;
  }
  return level;
}

double need(const Play& play, std::uint32_t level) {
  return std::clamp(static_cast<double>(level) - play.live, 0.0, play.demand);
}

double need(const Wave& wave, std::uint32_t level) {
  double total = 0;
  for (const Play* play : wave.takers) total += need(*play, level);
  return total;
}

}  // namespace

void count_demands(State& state, Wave& wave) {
  wave.takers.clear();
  for_each_litter(state, wave, [&](const Litter& litter, Play& play) {
    if (play.demand == 0) wave.takers.push_back(&play);
    play.demand += litter.count;
  });
}

bool find_surplus(State& state, const Wave& wave, std::uint32_t capacity, std::uint32_t room) {
  // Without this, each of many calls between two steps would walk all the plays.
  if (need(wave, state.owed_at_most) <= room) return false;
  const double least = std::floor(least_surplus * capacity);
  const std::uint32_t fair = highest_level(capacity - least, [&](std::uint32_t level) {
    double total = 0;
    for_each_play(state,
                  [&](const Play& play) { total += std::min<double>(level, play.live + play.demand); });
    return total;
  });
  const double lacking = need(wave, fair / 2) - room;
  const auto excess = [&](const Play& play) {
    return std::max(0.0, static_cast<double>(play.live) - std::max(fair, least_to_give));
  };
  double all_excess = 0;
  for_each_play(state, [&](const Play& play) { all_excess += excess(play); });
  state.owed_at_most = lacking > 0 && all_excess == 0 ? 0 : fair / 2;
  if (lacking <= 0 || all_excess == 0) return false;
  const double share = std::min(1.0, std::max(lacking, least) / all_excess);
  for_each_play(
      state, [&](Play& play) { play.quota = static_cast<std::uint32_t>(std::ceil(excess(play) * share)); });
  return true;
}

void share_room(State& state, Wave& wave, std::uint32_t room) {
  const std::uint32_t level = highest_level(room, [&](std::uint32_t to) { return need(wave, to); });
  auto left_over = static_cast<std::uint32_t>(room - need(wave, level));
  for (Play* play : wave.takers) {
    const bool gets_one_more = left_over != 0 && need(*play, level + 1) > need(*play, level);
    left_over -= gets_one_more ? 1 : 0;
    play->quota = static_cast<std::uint32_t>(need(*play, level + (gets_one_more ? 1 : 0)));
  }
  // Within a play each litter gets its share. Rounding at random lets a litter of one have its turn.
  for_each_litter(state, wave, [&](Litter& litter, Play& play) {
    const double share = play.quota * (litter.count / play.demand) + draw(litter.key + state.steps);
    const std::uint32_t kept = std::min({static_cast<std::uint32_t>(share), litter.count, play.quota});
    state.stats.dropped += litter.count - kept;
    play.demand -= litter.count;
    play.quota -= kept;
    litter.cut_to(kept);
  });
}

}  // namespace sparkfield
