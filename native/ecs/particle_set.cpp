#include "ecs/particle_set.hpp"

#include <algorithm>

#include "base/memory.hpp"

namespace sparkfield {

Rows ParticleSet::add(std::uint32_t most) {
  Store* const store = store_with_space();
  return store != nullptr ? store->add(std::min(most, Manager::capacity - store->count())) : Rows{};
}

Store* ParticleSet::store_with_space() {
  const std::size_t first = like_.order == Order::birth && !stores_.empty() ? stores_.size() - 1 : 0;
  for (Store& store : stores().subspan(first)) {
    if (store.count() < Manager::capacity) return &store;
  }
  if (spares_.empty()) {
    if (!has_memory_for(2 * (stores_.size() + 1) * sizeof(Store))) return nullptr;
    spares_.emplace_back().reset(*layout_, like_);
  }
  stores_.push_back(std::move(spares_.back()));
  spares_.pop_back();
  idle_spares_ = std::min(idle_spares_, spares_.size());
  return &stores_.back();
}

void ParticleSet::clear() {
  for (Store& store : stores_) store.clear();
  put_empty_stores_by();
}

// In birth order only the last store takes newcomers, so a few survivors could hold each of the others.
void ParticleSet::join_if_small(Store& earlier, Store& later) {
  if (earlier.count() == 0 || later.count() == 0 || earlier.count() + later.count() > Manager::capacity / 4)
    return;
  const Rows joined = earlier.add(later.count());
  if (joined.count == 0) return;
  joined.copy_from(later.rows());
  later.clear();
}

bool ParticleSet::arrange() {
  bool has_marks = false;
  for (Store& store : stores_) {
    if (!store.has_marks()) continue;
    has_marks = true;
    store.arrange();
  }
  if (has_marks) put_empty_stores_by();
  return has_marks;
}

void ParticleSet::put_empty_stores_by() {
  // Backwards, so that stores which empty together come back in the same order, and at the same sizes.
  for (std::size_t i = stores_.size(); i-- != 0 && stores_.size() > 1;) {
    if (i != 0 && like_.order == Order::birth) join_if_small(stores_[i - 1], stores_[i]);
    if (stores_[i].count() != 0) continue;
    spares_.push_back(std::move(stores_[i]));
    stores_.erase(&stores_[i]);
  }
}

// Each time that memory is given back, the next wait is twice as long. So it soon outlasts the
// period of a scene that repeats, which from then on keeps its memory.
void ParticleSet::trim() {
  constexpr std::uint32_t most_patience = 32 * least_patience;
  bool has_shrunk = idle_spares_ != 0;
  spares_.erase(spares_.begin(), spares_.begin() + static_cast<std::ptrdiff_t>(idle_spares_));
  for (Store& store : stores_) has_shrunk |= store.trim();
  for (Store& store : spares_) has_shrunk |= store.trim();
  if (has_shrunk) patience_ = std::min(2 * patience_, most_patience);
  idle_spares_ = spares_.size();
  waited_ = 0;
}

std::uint32_t ParticleSet::count() const {
  std::uint32_t total = 0;
  for (const Store& store : stores_) total += store.count();
  return total;
}

std::size_t ParticleSet::bytes() const {
  std::size_t total = 0;
  for (const Store& store : stores_) total += store.bytes();
  return total;
}

}  // namespace sparkfield
