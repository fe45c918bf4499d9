#include "ecs/run_list.hpp"

#include <algorithm>

namespace sparkfield {

std::size_t RunList::find(std::uint32_t place, std::size_t from) const {
  const auto leap = [&](std::size_t stride) {
    const bool falls_short = from + stride < runs_.size() && runs_[from + stride].first <= place;
    from += falls_short ? stride : 0;
    return falls_short;
  };
  std::size_t stride = 1;
  while (leap(stride)) stride *= 2;
  while ((stride /= 2) != 0) leap(stride);
  return from;
}

void RunList::append(const Run& run) {
  if (!runs_.empty() && same_kind(runs_.back(), run)) {
    runs_.back().kept = runs_.back().length += run.length;
    for (const Component c : run.components) lengths_[c] += run.length;
  } else {
    runs_.push_back({run, static_cast<Index>(count_), run.length, used_starts_});
    if (starts_.size() < used_starts_ + max_components) starts_.resize(used_starts_ + 2 * max_components);
    for (const Component c : run.components) {
      starts_[used_starts_++] = lengths_[c];
      lengths_[c] += run.length;
    }
  }
  count_ += run.length;
}

void RunList::shorten_lone_run(Index length) {
  count_ = runs_[0].length = runs_[0].kept = length;
  for (const Component c : runs_[0].components) lengths_[c] = length;
  if (length != 0) return;
  runs_.clear();
  used_starts_ = 0;
}

void RunList::begin_tail(const RunList& whole, std::size_t first) {
  count_ = whole[first].first;
  lengths_ = whole.lengths_;
  ComponentSet seen;
  for (std::size_t run = first; run < whole.size(); ++run) {
    if (seen.contains_all(whole[run].components)) continue;
    for (const Component c : whole[run].components.without(seen)) lengths_[c] = whole.start(run, c);
    seen |= whole[run].components;
  }
}

void RunList::replace_tail(std::size_t first, RunList& tail) {
  used_starts_ = runs_[first].starts;
  runs_.resize(first + tail.size());
  for (std::size_t run = 0; run < tail.size(); ++run) {
    runs_[first + run] = tail[run];
    runs_[first + run].starts += used_starts_;
  }
  starts_.resize(used_starts_ + tail.used_starts_ + max_components);
  std::copy_n(tail.starts_.begin(), tail.used_starts_, starts_.begin() + used_starts_);
  used_starts_ += tail.used_starts_;
  lengths_ = tail.lengths_;
  count_ = tail.count_;

  tail.runs_.clear();
  tail.starts_.clear();
  tail.used_starts_ = 0;
}

}  // namespace sparkfield
