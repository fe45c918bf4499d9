#include "systems/tile.hpp"

namespace sparkfield {

Planes3 planes_of(const Rows& rows, Component c, std::uint32_t first) {
  float* const x = rows.plane(c, first);
  if (x == nullptr) return {};
  const std::size_t stride = rows.stride(c);
  return {{x, x + stride, x + 2 * stride}};
}

Tile::Tile(const Rows& rows, const Kind& kind, const PlayTable& table, const Step& step)
    : rows(rows), kind(kind), step(step), ages(rows.plane(component::age)), dt(step.dt) {
  count = rows.count;
  if (const float* span = rows.plane(component::life)) {
    age = Lanes::of(ages);
    life = Lanes::of(span);
  }
  if (kind.components.contains(component::serial)) serial = words(rows.plane(component::serial));
  play = words(rows.plane(component::play));
  plays = &table;
  seed = step.seed;
}

Tile::~Tile() {
  while (saved_count_ != 0) {
    const Saved& saved = saved_[--saved_count_];
    store(saved.at, saved.values);
  }
}

[[gnu::always_inline]] inline float* Tile::guard(float* values) {
  if (values != nullptr && count % 4 != 0) saved_[saved_count_++] = {values + count, load(values + count)};
  return values;
}

float* Tile::edit(Component c) { return guard(rows.plane(c)); }

Planes3 Tile::edit3(Component c, std::uint32_t first_plane) {
  const Planes3 planes = planes_of(rows, c, first_plane);
  for (float* plane : planes) guard(plane);
  return planes;
}

Lanes3 Tile::read3(Component c, std::uint32_t first_plane) const {
  return planes_of(rows, c, first_plane).lanes();
}

}  // namespace sparkfield
