#include "runtime/cpu/trails.hpp"

#include <cmath>

#include <tuple>
#include "program/number3.hpp"

namespace sparkfield {
namespace {

class TrailRing {
 public:
  TrailRing(const Tile& tile, double time)
      : duration(tile.kind.trail_duration),
        samples(tile.kind.look->strip_points - 1),
        interval(duration / static_cast<float>(samples - 1)),
        rows_(tile.rows) {
    std::tie(newest_, newest_age_) = newest_sample(tile.kind, time);
  }

  // How many samples fall within a step. One on its very start is taken again, lest rounding lose it between
  // two steps.
  std::uint32_t due_in(float dt) const {
    std::uint32_t due = 0;
    while (due < samples && age(due) <= dt * 1.001F) ++due;
    return due;
  }

  // Samples are numbered from the newest.
  float age(std::uint32_t sample) const { return newest_age_ + interval * static_cast<float>(sample); }
  std::array<float*, 3> planes(std::uint32_t sample) const {
    const std::uint32_t slot = (newest_ + samples - sample) % samples;
    const auto piece = static_cast<Component>(component::trail + slot / component::samples_per_trail);
    float* const x = rows_.plane(piece, slot % component::samples_per_trail * 3);
    const std::size_t stride = rows_.store->stride();
    return {x, x + stride, x + 2 * stride};
  }

  const float duration;
  const std::uint32_t samples;
  const float interval;

 private:
  const Rows& rows_;
  std::uint32_t newest_;
  float newest_age_;
};

}  // namespace

std::pair<std::uint32_t, float> newest_sample(const Kind& kind, double time) {
  const std::uint32_t samples = kind.look->strip_points - 1;
  const float interval = kind.trail_duration / static_cast<float>(samples - 1);
  const double ticks = std::floor(time / interval);
  return {static_cast<std::uint32_t>(ticks - std::floor(ticks / samples) * samples),
          static_cast<float>(time - ticks * interval)};
}

// The newborn end every array, so running a vector past them harms nothing.
void start_trails(const Tile& tile) {
  const TrailRing ring(tile, 0);
  for (std::uint32_t k = 0; k < ring.samples; ++k) {
    const std::array<float*, 3> planes = ring.planes(k);
    for (std::uint32_t axis = 0; axis < 3; ++axis) {
      const float* const position = tile.rows.plane(component::previous, axis);
      float* const sample = planes[axis];
      each_vector(tile.rows.count, [&](std::size_t i) { store(sample + i, load(position + i)); });
    }
  }
}

void teleport_trails(const Tile& tile) {
  const TrailRing ring(tile, 0);
  const Word* const play = words(tile.rows.plane(component::play));
  for (std::uint32_t axis = 0; axis < 3; ++axis) {
    const float* const jump = tile.plays.by_slot(field::jump + axis);
    for (std::uint32_t k = 0; k < ring.samples; ++k) {
      float* const sample = ring.planes(k)[axis];
      for (std::uint32_t i = 0; i < tile.rows.count; ++i) sample[i] += jump[play[i]];
    }
  }
}

void record_trails(const Tile& tile, const Step& step) {
  const TrailRing ring(tile, step.time);
  const std::uint32_t count = tile.rows.count;
  const float* const age = tile.rows.plane(component::age);
  for (std::uint32_t k = ring.due_in(step.dt); k-- != 0;) {
    for (std::uint32_t axis = 0; axis < 3; ++axis) {
      const float* const now = tile.rows.plane(component::position, axis);
      const float* const previous = tile.rows.plane(component::previous, axis);
      const float* const velocity =
          tile.kind.is_path_smooth ? tile.rows.plane(component::velocity, axis) : nullptr;
      float* const sample = ring.planes(k)[axis];
      const Float4 neighbours = load(sample + count);
      const Float4 ago = ring.age(k);
      const Float4 dt = step.dt;
      each_vector(count, [&](std::size_t i) {
        const Float4 lived = min(dt, load(age + i));
        const Float4 share = min(1, ago / lived);
        const Float4 chord = load(previous + i) - load(now + i);
        // On a parabola where it can be, or samples within one step would lie in a line, between sharp
        // corners.
        const Float4 bulge = velocity != nullptr ? chord + load(velocity + i) * lived : Float4(0);
        store(sample + i, load(now + i) + (chord - bulge * (1 - share)) * share);
      });
      store(sample + count, neighbours);
    }
  }
}

void hold_trails(const Tile& tile, const Step& step) {
  const TrailRing ring(tile, step.time);
  for (std::uint32_t k = ring.due_in(step.dt); k-- != 0;) {
    for (std::uint32_t axis = 0; axis < 3; ++axis)
      std::copy_n(tile.rows.plane(component::position, axis), tile.rows.count, ring.planes(k)[axis]);
  }
}

void pack_trails(const Tile& tile, const Step& step, float lag, const float* heads, float* out) {
  const TrailRing ring(tile, step.time);
  const std::uint32_t count = tile.rows.count;
  const float* const age = tile.rows.plane(component::age);
  const std::size_t stride = std::size_t{4} * (ring.samples + 1);
  const std::uint32_t oldest = ring.samples - 1;
  const Float4 span = std::clamp(ring.age(oldest) - lag, program::tiny, ring.duration);

  // Samples newer than the picture wait at the head.
  std::uint32_t waiting = 0;
  while (waiting < ring.samples && ring.age(waiting) < lag) ++waiting;
  for (std::size_t point = 0; point <= waiting; ++point) {
    for (std::size_t i = 0; i < count; ++i) {
      store(out + i * stride + 4 * point, as_words(load(heads + 4 * i)) & simd::Words{~0U, ~0U, ~0U, 0});
    }
  }

  const float younger = tile.rows.has(component::dead_for) ? 0 : lag;  // The dead do not age.
  std::array<float, tile_size> per_second;
  each_vector(count, [&](std::size_t i) {
    store(&per_second[i], 1 / clamp(load(age + i) - younger, program::tiny, span));
  });
  for (std::uint32_t k = waiting; k < ring.samples; ++k) {
    const std::array<float*, 3> sample = ring.planes(k);
    const Float4 ago = ring.age(k) - lag;
    float* const first = out + std::size_t{4} * (k + 1);
    const auto pack = [&](auto coordinate) {
      each_vector(count, [&](std::size_t i) {
        store_records(first + i * stride, stride, coordinate(0, i), coordinate(1, i), coordinate(2, i),
                      min(1, ago * load(&per_second[i])));
      });
    };
    if (k != oldest) {
      pack([&](std::size_t axis, std::size_t i)
               __attribute__((always_inline)) { return load(sample[axis] + i); });
      continue;
    }
    // The tail is drawn in towards the sample before it, so that it shortens smoothly. A sample from
    // before the birth holds the birthplace, and so is only as old as the particle.
    const std::array<float*, 3> newer = ring.planes(k - 1);
    const Float4 taken = ring.age(k);
    const Float4 next_taken = ring.age(k - 1);
    pack([&](std::size_t axis, std::size_t i) __attribute__((always_inline)) {
      const Float4 old = min(taken, load(age + i));
      const Float4 excess = clamp((old - lag - span) / max(program::tiny, old - next_taken), 0, 1);
      return mix(load(sample[axis] + i), load(newer[axis] + i), excess);
    });
  }
}

}  // namespace sparkfield
