#include "systems/spawn.hpp"

#include "math/trig.hpp"
#include "systems/shapes.hpp"
#include "systems/systems.hpp"
#include "systems/trail.hpp"

namespace sparkfield {
namespace {

// What each newborn takes from its litter, in planes. Those that the source does not need are null.
struct Heritage {
  float* early = nullptr;
  float* phase = nullptr;
  Word* serial = nullptr;  // The emitter's.
  float* index = nullptr;
  float* total = nullptr;
  Planes3 velocity{};
};

[[gnu::always_inline]] inline Vec3x4 splat(const Vec3& v) { return {v[0], v[1], v[2]}; }

// A litter's last vector runs over into the next litter's place, which is written after it.
void unfold(const Tile& tile, std::span<const Litter> litters, LitterCursor& cursor, const Heritage& to) {
  Word* const play = words(tile.rows.plane(component::play));
  Word* const color = words(tile.rows.plane(component::color));
  Word* const generation = words(tile.rows.plane(component::generation));
  const Planes3 position = tile.position;

  for (std::size_t first = 0; first < tile.count;) {
    const Litter& litter = litters[cursor.litter];
    const std::size_t end = std::min<std::size_t>(tile.count, first + litter.count - cursor.born);
    Float4 index = to_float(lane_numbers() + cursor.born);
    for (std::size_t i = first; i < end; i += 4, index = index + 4) {
      const Float4 later = min(litter.early, index * litter.spacing);
      position.set(i, splat(litter.origin) + splat(litter.velocity) * later);
      store(to.early + i, litter.early - later);
      store(to.phase + i, litter.phase);
      store(to.serial + i, litter.serial);
      store(play + i, litter.play);
      if (to.velocity) to.velocity.set(i, splat(litter.velocity));
      if (color != nullptr) store(color + i, litter.color);
      if (generation != nullptr) store(generation + i, litter.generation);
      if (to.index != nullptr) {
        store(to.index + i, index);
        store(to.total + i, static_cast<float>(litter.count));
      }
    }
    cursor.born += static_cast<std::uint32_t>(end - first);
    if (cursor.born == litter.count) cursor = {cursor.litter + 1, 0};
    first = end;
  }
}

void steer(const Emission& emission, const Subjects& newborn, const Planes3& direction) {
  const Scratch scratch;
  const std::size_t count = newborn.count;
  if (emission.direction) fill(direction, count, normalize(count, evaluate(*emission.direction, newborn)));
  if (emission.spread.is(0)) return;
  const Planes3 heading = Planes3::take();
  fill(heading, count, direction.lanes());
  sample_cap(count, evaluate(emission.spread, newborn), newborn.roll(salt::spread),
             newborn.roll(salt::spread + 1), direction);
  turn_up_to(count, direction, heading.lanes());
}

void launch(Tile& tile, const Source& source, const Subjects& newborn, const Heritage& heritage) {
  const Scratch scratch;
  const Emission& emission = *source.emission;
  const Shape& shape = emission.shape;
  const std::size_t count = tile.count;
  const Planes3 velocity = tile.velocity ? tile.velocity : Planes3::take();
  const ShapeSample sample{Planes3::take(), velocity, words(Scratch::take())};

  const bool is_wide = has_extent(shape);
  if (is_wide || tile.velocity) sample_shape(shape, newborn, {heritage.index, heritage.total}, sample);
  if (!source.point_colors.empty()) {
    Word* const color = words(tile.rows.plane(component::color));
    for (std::size_t i = 0; i < count; ++i)
      color[i] = multiply_colors(color[i], source.point_colors[sample.point[i]]);
  }

  // The shape as a whole is placed by the emitter's draws, so that a burst keeps its form.
  Subjects emitters = newborn;
  emitters.serial = heritage.serial;
  const Frame placing{evaluate(shape.offset, emitters),
                      Turn::from_degrees(count, evaluate(shape.rotation, emitters))};
  const Frame play{
      {}, {tile.vector_of_play(field::turn), tile.of_play(field::turn + 3)}, tile.of_play(field::scale)};
  Lanes3 heading{};
  if (emission.align) {
    // In the play's frame, so that an emitter at rest heads along the play's own +y.
    const Planes3 local = Planes3::take();
    fill(local, count, heritage.velocity.lanes());
    play.vectors_to_local(count, local);
    heading = normalize(count, local.lanes());
  }
  const auto to_world = [&](const Planes3& vectors) {
    if (emission.align) turn_up_to(count, vectors, heading);
    play.vectors_to_world(count, vectors);
  };

  if (is_wide || !placing.origin.is_zero()) {
    if (!is_wide) fill(sample.offset, count, {});
    placing.points_to_world(count, sample.offset);
    to_world(sample.offset);
    scale_add(tile.position, count, sample.offset.lanes(), 1, tile.position.lanes());
  }
  if (!tile.velocity) return;
  steer(emission, newborn, velocity);
  scale_add(velocity, count, velocity.lanes(), evaluate(emission.speed, newborn), {});
  placing.vectors_to_world(count, velocity);
  to_world(velocity);
  if (emission.inherit.velocity.is(0)) return;
  scale_add(velocity, count, heritage.velocity.lanes(), evaluate(emission.inherit.velocity, newborn),
            velocity.lanes());
  // A share above 1 compounds over generations.
  hold_speed(tile);
}

// The newborn end every array, so running a vector past them harms nothing.
void draw(const Rows& rows, Component c, std::uint32_t plane, const Value& value, const Subjects& newborn,
          float unit = 1) {
  float* const out = rows.plane(c, plane);
  if (out == nullptr) return;
  const Scratch scratch;
  const Lanes drawn = multiply(out, rows.count, evaluate(value, newborn), unit);
  if (!drawn.varies()) fill(out, rows.count, drawn);
}

void start_motion(const Tile& tile, const Subjects& newborn) {
  const Rows& rows = tile.rows;
  if (rows.has(component::home)) {
    const Scratch scratch;
    fill(planes_of(rows, component::home), tile.count, tile.position.lanes());
    tile.frame().points_to_local(tile.count, planes_of(rows, component::home));
  }
  if (rows.has(component::previous))
    fill(planes_of(rows, component::previous), tile.count, tile.position.lanes());
  if (!rows.has(component::acceleration)) return;
  const Planes3 sum = planes_of(rows, component::acceleration);
  fill(sum, tile.count, {});
  for (const Force& force : tile.kind.type->forces) {
    const Scratch scratch;
    const auto* gravity = std::get_if<Gravity>(&force);
    if (gravity == nullptr || !is_drawn_at_birth(*gravity)) continue;
    scale_add(sum, tile.count, evaluate(gravity->acceleration, newborn), 1, sum.lanes());
  }
}

void start_look(const Tile& tile, const Look& look, const Subjects& newborn) {
  const Scratch scratch;
  const Rows& rows = tile.rows;
  draw(rows, component::rotation, 0, look.rotation, newborn, tau * turns_per_degree);
  draw(rows, component::spin, 0, look.spin, newborn, tau * turns_per_degree);

  const Appearance& appearance = tile.kind.appearance;
  if (float* size = rows.plane(component::size))
    fill(size, tile.count, appearance.size(at_birth, newborn, 1));
  if (appearance.has_color(at_birth)) {
    Word* const color = words(rows.plane(component::color));
    appearance.color(at_birth, newborn, color, color);
  }
  if (!look.trail) return;
  const TrailRing ring(*look.trail, 0);
  for (std::uint32_t k = 0; k < ring.samples; ++k) {
    fill(planes_of(rows, ring.component(k), ring.plane(k)), tile.count, tile.position.lanes());
  }
}

void start_emitters(const Tile& tile, const Subjects& newborn) {
  for (std::uint32_t slot = 0; slot < tile.kind.sources.size(); ++slot) {
    const Scratch scratch;
    const Emission& emission = *tile.kind.sources[slot].emission;
    float* const wait = tile.rows.plane(component::emitter + slot);
    if (wait == nullptr) continue;
    fill(tile.rows.plane(component::emitter + slot, 1), tile.count, 0);
    if (emission.on == Emission::On::birth) {
      fill(wait, tile.count, evaluate(emission.delay, newborn));
    } else {
      // A play shows its first particle at once. Siblings start at random, so they do not pulse.
      fill(wait, tile.count, tile.kind.is_root ? 0.01F : newborn.roll(salt::stream + slot));
    }
  }
}

}  // namespace

void spawn(Tile& tile, const Source& source, std::span<const Litter> litters, LitterCursor& cursor,
           std::uint32_t first_serial) {
  const Emission& emission = *source.emission;
  const ParticleType& type = *tile.kind.type;
  const Rows& rows = tile.rows;
  Heritage heritage{.early = Scratch::take()};
  // A tile of one burst has one age, and so takes the systems' cheaper paths.
  const Litter& first = litters[cursor.litter];
  const bool is_one_burst = first.spacing == 0 && first.count - cursor.born >= tile.count;
  tile.dt = is_one_burst ? first.early : Lanes::of(heritage.early);
  tile.is_newborn = true;

  const Scratch scratch;
  heritage.phase = Scratch::take();
  heritage.serial = words(Scratch::take());
  if (emission.align || !emission.inherit.velocity.is(0)) heritage.velocity = Planes3::take();
  if (emission.on != Emission::On::stream && is_ordered(emission.shape)) {
    heritage.index = Scratch::take();
    heritage.total = Scratch::take();
  }
  unfold(tile, litters, cursor, heritage);

  Word* const serial = words(rows.has(component::serial) ? rows.plane(component::serial) : Scratch::take());
  for (std::uint32_t i = 0; i < tile.count; i += 4) store(serial + i, lane_numbers() + (first_serial + i));
  // In an emission, a curve follows the life of the emitter.
  const Subjects newborn{tile.count, Lanes::of(heritage.phase), 1, serial, tile.play, tile.plays, tile.seed};

  fill(tile.ages, tile.count, 0);
  if (type.life) draw(rows, component::life, 0, *type.life, newborn);
  launch(tile, source, newborn, heritage);
  start_motion(tile, newborn);
  if (type.look) start_look(tile, *type.look, newborn);
  start_emitters(tile, newborn);
  for (std::size_t k = 0; k < type.components.size(); ++k) {
    for (std::uint32_t plane = 0; plane < type.components[k].size; ++plane) {
      draw(rows, tile.kind.custom[k], plane, type.components[k].value[plane], newborn);
    }
  }
}

}  // namespace sparkfield
