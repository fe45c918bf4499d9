#include "world/gpu/ledger.hpp"

#include <cmath>

#include "ecs/memory.hpp"
#include "systems/tile.hpp"

namespace sparkfield::gpu {
namespace {

constexpr double spokes_a_second = 60;
// A cohort is stored until its longest life ends, so that may be at most this many times the mean.
constexpr float most_waste = 4;
// Each span costs a draw call, so a gap must save this share of the records.
constexpr std::uint32_t least_gap = 256;
// Lives of up to this many intervals are tallied, and a longer one has an expiry of its own.
constexpr std::size_t tallied_intervals = 4096;

// It wraps, as the wheel does.
std::uint32_t spoke_at(double time) {
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(time * spokes_a_second));
}

}  // namespace

std::span<const Span> Ledger::spans() {
  spans_.assign(1, {0, has_dropped_ ? 0 : stored_});
  if (!has_dropped_) return spans_;
  std::uint32_t first = 0;
  for (const Cohort& cohort : cohorts_) {
    first += cohort.stored;
    if (!cohort.is_dropped) {
      spans_.back().count += cohort.stored;
    } else if (spans_.back().count == 0) {
      spans_.back().first = first;
    } else {
      spans_.push_back({first, 0});
    }
  }
  return spans_;
}

std::size_t Ledger::bytes() const {
  std::size_t total = cohorts_.size() * sizeof(Cohort);
  for (const List<Expiry>& spoke : wheel_) total += spoke.size() * sizeof(Expiry);
  return total;
}

bool Ledger::can_grow() const {
  // While it is small, the margin that others leave covers it.
  const std::size_t entries = cohorts_.size() + spokes * longest_spoke_;
  return entries < tile_size || has_room(2 * entries * sizeof(Expiry));
}

void Ledger::schedule(const Expiry& expiry) {
  List<Expiry>& spoke = wheel_[spoke_at(expiry.time) % spokes];
  if (!spoke.empty() && spoke.back().cohort == expiry.cohort && spoke.back().time == expiry.time) {
    spoke.back().count += expiry.count;
    return;
  }
  spoke.push_back(expiry);
  longest_spoke_ = std::max(longest_spoke_, spoke.size());
}

// Gives how many of the newcomers from `first` on can join the last cohort.
std::uint32_t Ledger::count_joining(const Newcomers& newcomers, std::uint32_t first) {
  const Cohort& cohort = cohorts_.back();
  const std::uint32_t end = std::min(newcomers.count, first + newcomers.largest_cohort - cohort.stored);
  const float shortest = newcomers.interval;
  auto [longest, sum, size] = std::array{longest_life_, all_lives_, static_cast<float>(cohort.stored)};
  std::uint32_t i = first;
  for (; i < end && newcomers.plays[i] == cohort.play; ++i) {
    const float life = newcomers.seconds_left[i] > shortest ? newcomers.seconds_left[i] : shortest;
    longest = life > longest ? life : longest;
    sum += life;
    ++size;
    if (longest * size > most_waste * sum) break;
  }
  longest_life_ = longest;
  all_lives_ = sum;
  return i - first;
}

// Has the last cohort count them, with one expiry for all that die in one interval.
void Ledger::enrol(const Newcomers& newcomers, std::span<const float> seconds_left) {
  const float per_interval = 1 / newcomers.interval;
  const double beats = (newcomers.now - newcomers.beat) * per_interval;
  const auto offset = static_cast<float>(beats - std::floor(beats));
  Cohort& cohort = cohorts_.back();
  cohort.stored += seconds_left.size();
  const auto expire_after = [&](float intervals, std::uint32_t count) {
    cohort.live += count;
    live_ += count;
    // A hair early, for the rounding of the steps.
    const double time = newcomers.now + (static_cast<double>(intervals) + 0.99 - offset) * newcomers.interval;
    if (!newcomers.is_endless) schedule({time, cohort.serial, count});
  };

  static thread_local std::array<std::uint16_t, tallied_intervals> tallies{};
  std::array<std::uint16_t, tallied_intervals + 1> used;
  std::size_t used_count = 0;
  for (const float left : seconds_left) {
    const float intervals = left * per_interval + offset;
    if (left < 0) {
      has_spent_ = true;
    } else if (intervals < tallied_intervals) {
      const auto whole = static_cast<std::uint16_t>(static_cast<std::int32_t>(intervals));
      used[used_count] = whole;
      used_count += tallies[whole]++ == 0 ? 1 : 0;
    } else {
      expire_after(std::floor(intervals), 1);
    }
  }
  for (const std::uint16_t whole : std::span(used).first(used_count))
    expire_after(whole, std::exchange(tallies[whole], 0));
}

void Ledger::add(const Newcomers& newcomers, std::uint64_t& serial) {
  bool is_open = std::exchange(opened_at_, newcomers.now) == newcomers.now && !cohorts_.empty() &&
                 !cohorts_.back().is_dropped;
  stored_ += newcomers.count;
  for (std::uint32_t first = 0; first < newcomers.count; is_open = false) {
    if (!is_open) {
      cohorts_.push_back({++serial, 0, 0, newcomers.plays[first]});
      longest_life_ = all_lives_ = 0;
    }
    const std::uint32_t count = count_joining(newcomers, first);
    enrol(newcomers, {newcomers.seconds_left + first, count});
    first += count;
  }
}

void Ledger::add(const Ledger& later) {
  for (const Cohort& cohort : later.cohorts_) cohorts_.push_back(cohort);
  for (const List<Expiry>& spoke : later.wheel_) {
    for (const Expiry& expiry : spoke) schedule(expiry);
  }
  stored_ += later.stored_;
  live_ += later.live_;
  has_spent_ |= later.has_spent_;
  has_dropped_ |= later.has_dropped_;
  opened_at_ = NAN;
}

Cohort* Ledger::find(std::uint64_t serial) {
  const auto found = std::partition_point(cohorts_.begin(), cohorts_.end(),
                                          [&](const Cohort& cohort) { return cohort.serial < serial; });
  return found != cohorts_.end() && found->serial == serial && !found->is_dropped ? &*found : nullptr;
}

void Ledger::expire(double from, double to, Deaths deaths) {
  // From a little early, since an expiry can be set just before the time of its birth.
  for (std::uint32_t spoke = spoke_at(from - 1e-3); spoke != spoke_at(to) + 1; ++spoke) {
    wheel_[spoke % spokes].erase_if([&](const Expiry& expiry) {
      // One for a later turn is only checked for having lost its cohort.
      if (expiry.time > to) return expiry.time > to + 1 && find(expiry.cohort) == nullptr;
      Cohort* const cohort = find(expiry.cohort);
      if (cohort == nullptr) return true;
      live_ -= expiry.count;
      has_spent_ |= (cohort->live -= expiry.count) == 0;
      deaths(cohort->play, expiry.count);
      return true;
    });
  }
}

void Ledger::drop(FunctionRef<bool(const Cohort&)> ends) {
  for (Cohort& cohort : cohorts_) {
    if (cohort.is_dropped || !ends(cohort)) continue;
    live_ -= std::exchange(cohort.live, 0);
    has_dropped_ = cohort.is_dropped = true;
  }
}

void Ledger::drop_spent() {
  if (!std::exchange(has_spent_, false)) return;
  std::uint32_t spent = 0;
  for (const Cohort& cohort : cohorts_) spent += cohort.live == 0 ? cohort.stored : 0;
  const std::uint32_t least = spent > stored_ / 4 * 3 ? 0 : stored_ / least_gap;
  for (std::size_t first = 0, end = 0; first < cohorts_.size(); first = ++end) {
    std::uint32_t gap = 0;
    for (; end < cohorts_.size() && cohorts_[end].live == 0; ++end) gap += cohorts_[end].stored;
    if (gap < least && first != 0) continue;
    for (; first < end; ++first) has_dropped_ = cohorts_[first].is_dropped = true;
  }
}

void Ledger::close_gaps() {
  if (!std::exchange(has_dropped_, false)) return;
  cohorts_.erase_if([&](const Cohort& cohort) {
    stored_ -= cohort.is_dropped ? cohort.stored : 0;
    return cohort.is_dropped;
  });
  opened_at_ = NAN;
}

}  // namespace sparkfield::gpu
