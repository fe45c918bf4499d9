#include "runtime/spawn/fair_share.hpp"

#include <cmath>

#include "math/random.hpp"
#include "runtime/effects.hpp"
#include "runtime/pool_context.hpp"

namespace sparkfield {
namespace {

// A play this small never gives up particles, whose loss would show.
constexpr std::uint32_t least_to_give = 16;
// Finding particles to end takes a walk through them all, so that is done for this share of them at least.
constexpr double least_surplus = 1.0 / 256;

template <class F>
void for_each_request(const SpawnPass& pass, F f) {
  for (const SpawnPass::Part& part : pass.parts) {
    for (SpawnRequest& request :
         std::span(part.playing->spawns.of(*part.source).requests).first(part.requests)) {
      if (request.count != 0) f(request, part.playing->plays);
    }
  }
}

// Calls `f(play, live)`.
template <class F>
void for_each_play(const Effects& effects, F f) {
  for (PlayingEffect* playing : effects.all()) {
    Plays& plays = playing->plays;
    for (const std::size_t slot : plays.taken())
      f(plays[slot], static_cast<double>(plays.counts().of_play(slot)));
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

double need(const SpawnPass::Taker& taker, std::uint32_t level) {
  const auto [plays, slot] = taker;
  return std::clamp(static_cast<double>(level) - plays->counts().of_play(slot), 0.0, (*plays)[slot].demand);
}

double need(const SpawnPass& pass, std::uint32_t level) {
  double total = 0;
  for (const SpawnPass::Taker& taker : pass.takers) total += need(taker, level);
  return total;
}

void count_demands(SpawnPass& pass) {
  pass.takers.clear();
  for_each_request(pass, [&](const SpawnRequest& request, Plays& plays) {
    Play& play = plays[request.play];
    if (play.demand == 0) pass.takers.push_back({&plays, request.play});
    play.demand += request.count;
  });
}

// Sets the `share` that each play must give, and says whether any must.
bool find_surplus(WorldContext& world, const SpawnPass& pass, double budget) {
  // Without this, each of many calls between two steps would walk all the plays.
  if (need(pass, world.budget.owed_at_most) <= budget) return false;
  const double least = std::floor(least_surplus * world.budget.capacity());
  const std::uint32_t fair = highest_level(world.budget.capacity() - least, [&](std::uint32_t level) {
    double total = 0;
    for_each_play(world.effects, [&](const Play& play, double live) {
      total += std::min<double>(level, live + play.demand);
    });
    return total;
  });
  const double lacking = need(pass, fair / 2) - budget;
  const auto excess = [&](double live) { return std::max(0.0, live - std::max(fair, least_to_give)); };
  double all_excess = 0;
  for_each_play(world.effects, [&](const Play& /*play*/, double live) { all_excess += excess(live); });
  world.budget.owed_at_most = lacking > 0 && all_excess == 0 ? 0 : fair / 2;
  if (lacking <= 0 || all_excess == 0) return false;
  const double part = std::min(1.0, std::max(lacking, least) / all_excess);
  for_each_play(world.effects, [&](Play& play, double live) {
    play.share = static_cast<std::uint32_t>(std::ceil(excess(live) * part));
  });
  return true;
}

// Emitters are ended only where nothing else is left, as in a chain reaction, and a start particle never.
std::uint32_t take_surplus(WorldContext& world) {
  std::uint32_t total = 0;
  for (PlayingEffect* playing : world.effects.all()) {
    const auto take = [&](std::size_t slot, std::uint32_t live) {
      std::uint32_t& share = playing->plays[slot].share;
      const std::uint32_t taken = std::min(share, live);
      share -= taken;
      total += taken;
      return taken;
    };
    for (const bool emits : {false, true}) {
      for (const Kind& kind : playing->effect->kinds) {
        if (!kind.is_root && kind.sources.empty() != emits)
          playing->pools[kind.index].kill({world, *playing, kind}, take);
      }
    }
  }
  return total;
}

void cut_requests(WorldContext& world, const SpawnPass& pass, std::uint32_t budget) {
  const std::uint32_t level = highest_level(budget, [&](std::uint32_t to) { return need(pass, to); });
  auto left_over = static_cast<std::uint32_t>(budget - need(pass, level));
  for (const SpawnPass::Taker& taker : pass.takers) {
    const bool gets_one_more = left_over != 0 && need(taker, level + 1) > need(taker, level);
    left_over -= gets_one_more ? 1 : 0;
    (*taker.plays)[taker.slot].share =
        static_cast<std::uint32_t>(need(taker, level + (gets_one_more ? 1 : 0)));
  }
  // Within a play each request gets its part. Rounding at random lets a request of one have its turn.
  for_each_request(pass, [&](SpawnRequest& request, Plays& plays) {
    Play& play = plays[request.play];
    const double part = play.share * (request.count / play.demand) + draw(request.key + world.step.number);
    const std::uint32_t kept = std::min({static_cast<std::uint32_t>(part), request.count, play.share});
    world.budget.count_dropped(request.count - kept);
    play.demand -= request.count;
    play.share -= kept;
    request.cut_to(kept);
  });
}

}  // namespace

std::uint32_t share_fairly(WorldContext& world, SpawnPass& pass, std::uint32_t budget) {
  count_demands(pass);
  if (find_surplus(world, pass, static_cast<double>(budget) - world.budget.excess()))
    budget += take_surplus(world);
  cut_requests(world, pass, budget);
  return budget;
}

}  // namespace sparkfield
