#include "ecs/particle_set.hpp"

#include "ecs/memory.hpp"

namespace sparkfield {

Rows ParticleSet::add(const Layout& layout, const Run& like, std::uint32_t most) {
  // Some room is left in each store for `coalesce` to work in.
  constexpr std::uint32_t fill = Manager::capacity - 1024;

  const auto has_space = [](const Store& store) { return store.manager().count() < fill; };
  auto store = std::find_if(stores_.begin(), stores_.end(), has_space);
  if (store == stores_.end()) {
    if (!has_room(2 * (stores_.size() + 1) * sizeof(Store))) return {};
    stores_.emplace_back();
    store = stores_.end() - 1;
  }
  store->adopt(layout);
  return store->add(like, std::min(most, fill - store->manager().count()));
}

void ParticleSet::arrange() {
  for (Store& store : stores_) store.arrange();
}

void ParticleSet::coalesce() {
  for (Store& store : stores_) {
    while (store.coalesce()) continue;
  }
}

std::size_t ParticleSet::bytes() const {
  std::size_t total = 0;
  for (const Store& store : stores_) total += store.bytes();
  return total;
}

}  // namespace sparkfield
