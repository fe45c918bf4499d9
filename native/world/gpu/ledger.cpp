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

[[gnu::always_inline]] inline void Ledger::schedule(const Expiry& expiry) {
  List<Expiry>& spoke = wheel_[spoke_at(expiry.time) % spokes];
  if (!spoke.empty() && spoke.back().cohort == expiry.cohort && spoke.back().time == expiry.time) {
    spoke.back().count += expiry.count;
    return;
  }
  spoke.push_back(expiry);
  longest_spoke_ = std::max(longest_spoke_, spoke.size());
}

void Ledger::add(const Newcomers& newcomers, std::uint64_t& serial) {
  const auto [count, plays, seconds_left, now, beat, interval, largest_cohort] = newcomers;
  const auto since_beat = static_cast<float>(now - beat);
  const bool is_open = !cohorts_.empty() && opened_at_ == now && !cohorts_.back().is_dropped;
  Cohort* cohort = is_open ? &cohorts_.back() : nullptr;
  opened_at_ = now;
  stored_ += count;
  for (std::uint32_t i = 0; i < count; ++i) {
    const float left = seconds_left != nullptr ? seconds_left[i] : 0;
    const float life = (left > 0 ? left : 0) + interval;
    longest_life_ = life > longest_life_ ? life : longest_life_;
    all_lives_ += life;
    if (cohort == nullptr || cohort->play != plays[i] || cohort->stored == largest_cohort ||
        longest_life_ * static_cast<float>(cohort->stored + 1) > most_waste * all_lives_) {
      cohort = &cohorts_.emplace_back(Cohort{++serial, 0, 0, plays[i]});
      longest_life_ = all_lives_ = life;
    }
    ++cohort->stored;
    has_spent_ |= left < 0;
    if (left < 0) continue;
    ++cohort->live;
    ++live_;
    if (seconds_left == nullptr) continue;
    // A hair early, for the rounding of the steps.
    const double intervals = std::floor((left + since_beat) / interval) + 0.99;
    schedule({beat + intervals * interval, cohort->serial, 1});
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
