#include "ecs/particle_set.hpp"

#include "ecs/memory.hpp"

namespace sparkfield {

ParticleSet::ParticleSet(const ParticleSet& other) : stores_(other.stores_) {}

Rows ParticleSet::add(const Layout& layout, const Run& like, std::uint32_t most) {
  // Some room is left in each store for `coalesce` to work in.
  constexpr std::uint32_t fill = Manager::capacity - 1024;

  const auto has_space = [](const Store& store) { return store.manager().count() < fill; };
  auto store = std::find_if(stores_.begin(), stores_.end(), has_space);
  if (store == stores_.end()) {
    if (!open_store()) return {};
    store = stores_.end() - 1;
  }
  store->adopt(layout);
  return store->add(like, std::min(most, fill - store->manager().count()));
}

bool ParticleSet::open_store() {
  if (spares_.empty()) {
    if (!has_room(2 * (stores_.size() + 1) * sizeof(Store))) return false;
    spares_.emplace_back();
  }
  stores_.push_back(std::move(spares_.back()));
  spares_.pop_back();
  idle_spares_ = std::min(idle_spares_, spares_.size());
  return true;
}

void ParticleSet::remove_all() {
  for_each_run([](const Rows& rows) {
    for (std::uint32_t i = 0; i < rows.count; ++i) rows.remove(i);
  });
  arrange();
}

void ParticleSet::arrange() {
  // Backwards, so that stores which empty together come back in the same order, and at the same sizes.
  for (std::size_t i = stores_.size(); i-- != 0;) {
    stores_[i].arrange();
    if (stores_[i].manager().count() != 0) continue;
    spares_.push_back(std::move(stores_[i]));
    stores_.erase(stores_.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

void ParticleSet::coalesce() {
  for (Store& store : stores_) {
    while (store.coalesce()) continue;
  }
  if (++waited_ == patience_) trim();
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

std::size_t ParticleSet::bytes() const {
  std::size_t total = 0;
  for (const Store& store : stores_) total += store.bytes();
  return total;
}

}  // namespace sparkfield
