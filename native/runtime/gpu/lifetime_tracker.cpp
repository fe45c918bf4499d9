#include "runtime/gpu/lifetime_tracker.hpp"

#include "base/memory.hpp"
#include "math/simd.hpp"
#include "math/vectors.hpp"
#include "runtime/pool.hpp"

namespace sparkfield::gpu {
namespace {

// A batch is stored until its longest life ends, so that may be at most this many times the mean.
constexpr float most_waste = 4;
// Any record is stored for about this many seconds.
constexpr float shortest_stay = 1.0F / 60;
// A smaller batch is quicker to count again than to forecast.
constexpr std::uint32_t least_forecast = 512;
// Each span costs a draw call, so a gap must save this share of the records.
constexpr std::uint32_t least_gap = 256;

}  // namespace

std::span<const Span> LifetimeTracker::spans() {
  spans_.assign(1, {0, has_dropped_ ? 0 : stored_});
  if (!has_dropped_) return spans_;
  std::uint32_t first = 0;
  for (const Batch& batch : batches_) {
    if (batch.dropped != 0 && spans_.back().count != 0) spans_.emplace_back();
    if (batch.dropped != 0) spans_.back().first = first + batch.dropped;
    spans_.back().count += batch.stored - batch.dropped;
    first += batch.stored;
  }
  return spans_;
}

bool LifetimeTracker::reserve(std::uint32_t more) {
  if (end_ + more + 3 > lives_.size()) {
    compact();
    // With this much to spare, compacting is seldom.
    const std::size_t needed = end_ + more + 3;
    if (needed + needed / 2 > lives_.size()) {
      if (!has_memory_for(2 * needed * sizeof(float))) return false;
      lives_.reserve(2 * needed);
      lives_.resize(2 * needed);
    }
  }
  return batches_.size() + more <= batches_.capacity() ||
         has_memory_for(2 * (batches_.size() + std::min(more, 1024U)) * sizeof(Batch));
}

void LifetimeTracker::compact() {
  end_ = 0;
  for (Batch& batch : batches_) {
    if (batch.first != end_) std::memmove(&lives_[end_], &lives_[batch.first], batch.stored * sizeof(float));
    batch.first = std::exchange(end_, end_ + batch.stored);
  }
}

// Gives how many of them could join.
std::size_t LifetimeTracker::join_last_batch(std::span<const float> lives) {
  Batch batch = batches_.back();
  const std::uint32_t live_before = batch.live;
  auto [longest, sum] = std::array{longest_life_, all_lives_};
  std::size_t i = 0;
  // Mostly all can, which four at a time is quick to find.
  if (const std::size_t whole = lives.size() / 4 * 4; whole >= 16) {
    Float4 most = longest, sums = 0, live = 0, due = batch.due;
    each_vector(whole, [&](std::size_t k) {
      const Float4 stay = max(shortest_stay, load(&lives[k]));
      most = max(most, stay);
      sums = sums + stay;
      const Word4 is_dead = load(&lives[k]) < 0;
      live = live + select(is_dead, 0, 1);
      due = min(due, select(is_dead, due, load(&lives[k])));
    });
    const float top = std::max({most.raw[0], most.raw[1], most.raw[2], most.raw[3]});
    if (top * static_cast<float>(batch.stored + whole) <= most_waste * (sum + inner(sums, 1))) {
      longest = top;
      batch.due = std::min({due.raw[0], due.raw[1], due.raw[2], due.raw[3]});
      sum += inner(sums, 1);
      batch.stored += i = whole;
      batch.live += static_cast<std::uint32_t>(inner(live, 1));
    }
  }
  for (; i < lives.size(); ++i) {
    const float life = lives[i];
    const float stay = life > shortest_stay ? life : shortest_stay;
    longest = stay > longest ? stay : longest;
    sum += stay;
    if (longest * static_cast<float>(batch.stored + 1) > most_waste * sum) break;
    ++batch.stored;
    batch.live += life >= 0 ? 1 : 0;
    batch.due = life >= 0 && life < batch.due ? life : batch.due;
  }
  longest_life_ = longest;
  all_lives_ = sum;
  live_ += batch.live - live_before;
  has_spent_ |= batch.live == 0;
  batches_.back() = batch;
  return i;
}

void LifetimeTracker::add(std::uint32_t play, std::uint32_t count, FunctionRef<void(float*)> write) {
  const std::uint32_t first = std::exchange(end_, end_ + count);
  const std::span lives(&lives_[first], count);
  write(lives.data());
  stored_ += count;

  const Batch* const last = batches_.empty() ? nullptr : &batches_.back();
  const bool is_open = last != nullptr && last->play == play && last->elapsed == 0 && last->dropped == 0 &&
                       last->first + last->stored == first;
  for (std::size_t i = is_open ? join_last_batch(lives) : 0; i < lives.size();
       i += join_last_batch(lives.subspan(i))) {
    batches_.push_back({play, static_cast<std::uint32_t>(first + i)});
    longest_life_ = all_lives_ = 0;
  }
}

void LifetimeTracker::add(const LifetimeTracker& later) {
  for (Batch batch : later.batches_) {
    std::copy_n(later.lives_.data() + batch.first, batch.stored, lives_.data() + end_);
    batch.first = std::exchange(end_, end_ + batch.stored);
    batch.forecast = no_forecast;
    batches_.push_back(batch);
  }
  stored_ += later.stored_;
  live_ += later.live_;
  has_spent_ |= later.has_spent_;
  has_dropped_ |= later.has_dropped_;
  longest_life_ = later.longest_life_;
  all_lives_ = later.all_lives_;
}

// Gives how many live, and finds when the next is due.
std::uint32_t LifetimeTracker::recount(Batch& batch) const {
  const float* const lives = lives_.data() + batch.first;
  const auto elapsed = static_cast<float>(batch.elapsed);
  Float4 live = 0;
  Float4 due = INFINITY;
  const auto include = [&](Float4 life) __attribute__((always_inline)) {
    const auto is_over = life < Float4(elapsed);
    live = live + select(is_over, Float4(0), Float4(1));
    due = min(due, select(is_over, Float4(INFINITY), life));
  };
  std::uint32_t i = 0;
  for (; i + 4 <= batch.stored; i += 4) include(load(lives + i));
  std::array<float, 4> lanes{-1, -1, -1, -1};
  std::copy(lives + i, lives + batch.stored, lanes.begin());
  include(load(lanes.data()));

  store(lanes.data(), due);
  batch.due = std::ranges::min(lanes);
  store(lanes.data(), live);
  return static_cast<std::uint32_t>(lanes[0] + lanes[1] + lanes[2] + lanes[3]);
}

// Likewise gives how many live, after a step of `dt`.
std::uint32_t LifetimeTracker::foretell(Batch& batch, float dt) {
  if (batch.forecast == no_forecast) {
    if (free_forecasts_.empty()) {
      free_forecasts_.push_back(static_cast<std::uint32_t>(forecasts_.size()));
      forecasts_.emplace_back();
    }
    batch.forecast = free_forecasts_.back();
    free_forecasts_.pop_back();
  }
  Forecast& forecast = forecasts_[batch.forecast];
  if (forecast.next == Forecast::steps || forecast.dt != dt) {
    std::array<std::uint32_t, Forecast::steps + 1> deaths{};  // By step. The last has all that are later.
    const auto [elapsed, per_step] = std::pair(static_cast<float>(batch.elapsed), 1 / dt);
    const auto step_of = [&](Float4 life) __attribute__((always_inline)) {
      return round_to_int(clamp(floor((life - elapsed) * per_step) + 1, 0, Forecast::steps));
    };
    const float* const lives = lives_.data() + batch.first;
    std::uint32_t i = 0;
    for (; i + 4 <= batch.stored; i += 4) {
      const Word4 steps = step_of(load(lives + i));
      ++deaths[steps.raw[0]];
      ++deaths[steps.raw[1]];
      ++deaths[steps.raw[2]];
      ++deaths[steps.raw[3]];
    }
    for (; i < batch.stored; ++i) ++deaths[step_of(lives[i]).raw[0]];
    std::uint32_t live = batch.stored;
    for (std::size_t step = 0; step < Forecast::steps; ++step) forecast.live[step] = live -= deaths[step];
    forecast.dt = dt;
    forecast.next = 0;
  }
  return forecast.live[forecast.next++];
}

void LifetimeTracker::drop_forecast(Batch& batch) {
  if (batch.forecast == no_forecast) return;
  forecasts_[batch.forecast].next = Forecast::steps;
  free_forecasts_.push_back(std::exchange(batch.forecast, no_forecast));
}

void LifetimeTracker::step(float dt, const PlayTable& plays,
                           FunctionRef<void(std::uint32_t, std::uint32_t)> deaths) {
  close_gaps();
  const bool is_steady = std::exchange(last_dt_, dt) == dt;
  for (Batch& batch : batches_) {
    // The slot of a spent batch may be another play's by now.
    const float passed = batch.live != 0 ? dt * plays.get(field::rate, batch.play) : dt;
    batch.elapsed += passed;
    if (batch.live == 0 || passed == 0 || batch.elapsed <= batch.due) continue;
    const std::uint32_t before = batch.live;
    const bool is_foretold = is_steady && batch.stored >= least_forecast && passed > 1e-9F;
    // The two ways may round a life differently.
    batch.live = std::min(before, is_foretold ? foretell(batch, passed) : recount(batch));
    if (!is_foretold || batch.live == 0) drop_forecast(batch);
    if (batch.live == before) continue;
    live_ -= before - batch.live;
    has_spent_ |= batch.live == 0;
    deaths(batch.play, before - batch.live);
  }
}

void LifetimeTracker::kill(std::span<std::uint32_t> quotas) {
  for (Batch& batch : batches_) {
    if (batch.play >= quotas.size() || quotas[batch.play] == 0) continue;
    std::uint32_t& quota = quotas[batch.play];
    const std::uint32_t taken = std::min(quota, batch.live);
    if (quota != Pool::all) quota -= taken;
    live_ -= taken;
    batch.live -= taken;
    has_dropped_ = true;
    drop_forecast(batch);
    if (batch.live == 0) batch.dropped = batch.stored;
    for (std::uint32_t left = batch.live != 0 ? taken : 0;
         left != 0 && batch.dropped + batch.live < batch.stored; ++batch.dropped)
      left -= lives_[batch.first + batch.dropped] < static_cast<float>(batch.elapsed) ? 0 : 1;
  }
}

void LifetimeTracker::drop_spent() {
  if (!std::exchange(has_spent_, false)) return;
  std::uint32_t spent = 0;
  for (const Batch& batch : batches_) spent += batch.live == 0 ? batch.stored : 0;
  const std::uint32_t least = spent > stored_ / 4 * 3 ? 0 : stored_ / least_gap;
  for (std::size_t first = 0, end = 0; first < batches_.size(); first = ++end) {
    std::uint32_t gap = 0;
    for (; end < batches_.size() && batches_[end].live == 0; ++end) gap += batches_[end].stored;
    if (gap < least && first != 0) continue;
    has_dropped_ |= first < end;
    for (; first < end; ++first) batches_[first].dropped = batches_[first].stored;
  }
}

void LifetimeTracker::close_gaps() {
  if (!std::exchange(has_dropped_, false)) return;
  for (Batch& batch : batches_) {
    stored_ -= batch.dropped;
    batch.stored -= batch.dropped;
    batch.first += std::exchange(batch.dropped, 0);
  }
  batches_.erase_if([](const Batch& batch) { return batch.stored == 0; });
}

}  // namespace sparkfield::gpu
