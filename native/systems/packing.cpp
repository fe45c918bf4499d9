#include "systems/packing.hpp"

#include "systems/trail.hpp"

namespace sparkfield {
namespace {

[[gnu::always_inline]] inline void store_records(float* out, std::size_t stride, Vec3x4 v, Float4 w) {
  const std::array<Float4, 4> records = transpose(v.x, v.y, v.z, w);
  store(out, records[0]);
  store(out + stride, records[1]);
  store(out + 2 * stride, records[2]);
  store(out + 3 * stride, records[3]);
}

void pack_vectors(std::size_t count, Planes3 vectors, float* out) {
  each_vector(count, [&](std::size_t i) { store_records(out + 3 * i, 3, vectors.at(i), 0); });
}

}  // namespace

// A particle is drawn where it was `lag` ago. Its velocity tells that, unless it bounces or is carried.
void pack_positions(const Tile& tile, const Drift& owed, float lag, float* out) {
  const Planes3 position = planes_of(tile.rows, component::position);
  const bool has_previous = tile.rows.has(component::previous);
  const Planes3 motion = planes_of(tile.rows, has_previous ? component::previous : component::velocity);
  const float* const age = tile.ages;
  const float* const life = tile.life.plane;
  const std::size_t count = tile.count;
  const float dt = tile.step.dt;

  const auto pack = [=](auto place) {
    each_vector(count, [&](std::size_t i) {
      const Float4 lived = load(age + i) - lag;
      store_records(out + 4 * i, 4, place(i), life != nullptr ? lived / load(life + i) : min(0, lived));
    });
  };
  if ((lag == 0 && owed.is_none()) || !motion) {
    pack([=](std::size_t i) { return position.at(i); });
  } else if (has_previous) {
    pack([=](std::size_t i) {
      return position.at(i) + (motion.at(i) - position.at(i)) * min(1, lag / min(dt, load(age + i)));
    });
  } else {
    const Drift drawn = owed.then({.reach = -lag});
    const Vec3x4 fall{drawn.fall[0], drawn.fall[1], drawn.fall[2]};
    const Float4 reach = drawn.reach;
    pack([=](std::size_t i) { return position.at(i) + (motion.at(i) * reach + fall); });
  }
}

void pack_motion(const Tile& tile, const Drift& owed, float* positions, float* velocities) {
  const Scratch scratch;
  const Planes3 position = Planes3::take();
  const Planes3 velocity = Planes3::take();
  fill(position, tile.count, tile.read3(component::position));
  fill(velocity, tile.count, tile.read3(component::velocity));
  if (!owed.is_none()) owed.apply(tile.count, position, velocity);
  if (positions != nullptr) pack_vectors(tile.count, position, positions);
  pack_vectors(tile.count, velocity, velocities);
}

void pack_sizes(const Tile& tile, std::uint8_t when, float* out) {
  const Scratch scratch;
  const float* const drawn = tile.rows.plane(component::size);
  const Lanes size = tile.kind.appearance.size(when, tile, drawn != nullptr ? Lanes::of(drawn) : 1);
  const Lanes scaled = multiply(out, tile.count, size, tile.of_play(field::scale));
  if (!scaled.varies()) fill(out, tile.count, scaled);
}

void pack_colors(const Tile& tile, std::uint8_t when, float* out) {
  tile.kind.appearance.color(when, tile, words(tile.rows.plane(component::color)), words(out));
}

void pack_rotations(const Tile& tile, float lag, float* out) {
  const Lanes spin = tile.rows.has(component::spin) ? Lanes::of(tile.rows.plane(component::spin)) : 0;
  multiply_add(out, tile.count, spin, -lag, Lanes::of(tile.rows.plane(component::rotation)));
}

void pack_trails(const Tile& tile, float lag, const float* heads, float* out) {
  const Trail& trail = *tile.kind.type->look->trail;
  const TrailRing ring(trail, tile.step.time);
  const float* const age = tile.ages;
  const std::size_t stride = std::size_t{4} * trail.points;
  const std::uint32_t oldest = ring.samples - 1;
  const float span = std::clamp(ring.age(oldest) - lag, tiny, trail.duration);

  // Samples newer than the picture wait at the head.
  std::uint32_t waiting = 0;
  while (waiting < ring.samples && ring.age(waiting) < lag) ++waiting;
  for (std::size_t i = 0; i < tile.count; ++i) {
    const Float4 head = as_floats(as_words(load(heads + 4 * i)) & simd::Words{~0U, ~0U, ~0U, 0});
    for (std::size_t point = 0; point <= waiting; ++point) store(out + i * stride + 4 * point, head);
  }

  for (std::uint32_t k = waiting; k < ring.samples; ++k) {
    const Lanes3 sample = tile.read3(ring.component(k), ring.plane(k));
    const Lanes3 newer = k == oldest ? tile.read3(ring.component(k - 1), ring.plane(k - 1)) : sample;
    each_vector(tile.count, [&](std::size_t i) {
      const Float4 along = (ring.age(k) - lag) / clamp(load(age + i) - lag, tiny, span);
      // The tail is drawn in towards the sample before it, so that it shortens smoothly. A sample
      // from before the birth holds the birthplace, and so is only as old as the particle.
      const Float4 old = min(ring.age(k), load(age + i));
      const Float4 excess = clamp((old - lag - span) / max(tiny, old - (ring.age(k) - ring.interval)), 0, 1);
      const Vec3x4 point = sample.at(i) + (newer.at(i) - sample.at(i)) * excess;
      store_records(out + i * stride + std::size_t{4} * (k + 1), stride, point, min(1, along));
    });
  }
}

}  // namespace sparkfield
