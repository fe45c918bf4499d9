#include "draw/packer.hpp"

#include "draw/play_order.hpp"
#include "draw/ribbons.hpp"
#include "runtime/compute/queue.hpp"
#include "runtime/cpu/trails.hpp"

namespace sparkfield {
namespace {

bool is_faded(const ShownKind& shown) { return !shown.plays().table.is_always(field::opacity, 1); }

Widths widths_of(const ShownKind& shown, const PlayOrder* order) {
  Widths widths = shown.kind.look->widths;
  const bool is_scaled =
      shown.kind.is_scaled || shown.plays().table.is_rescaled() ||
      !shown.plays().table.is_always(shown.kind.is_local ? field::shown + field::scale : field::scale, 1);
  const auto add = [&](Attribute attribute) { widths[static_cast<std::size_t>(attribute)] = 1; };
  if (is_scaled || is_faded(shown)) add(Attribute::size);
  if (is_faded(shown)) add(Attribute::color);
  const bool is_ordered = order != nullptr && order->has_several(shown.playing);
  if (is_ordered) add(Attribute::order);
  if (is_ordered || (order != nullptr && shown.kind.look->point_light.range != 0)) add(Attribute::play);
  return widths;
}

// Gives a batch its arrays from `first` on, and returns their end.
std::uint64_t lay_out(Batch& batch, const Widths& widths, std::uint64_t first) {
  for (std::size_t a = 0; a < attribute_count; ++a) {
    batch.offsets[a] = widths[a] != 0 ? static_cast<std::uint32_t>(first * sizeof(float)) : no_offset;
    // Arrays start on a vector, with a point of the ribbon's margin before them.
    if (widths[a] != 0)
      first += (std::uint64_t{batch.count + OutputBuffer::spare_particles} * widths[a] + 7) / 4 * 4;
  }
  return first;
}

Batch batch_of(const ShownKind& shown) {
  return {.particle = shown.kind.name.c_str(),
          .drawable = &*shown.kind.look,
          .count = shown.count(),
          .lists = shown.plays().table.lists.view(),
          .is_dead = shown.is_dead,
          .playing = &shown.playing};
}

Batch computed_batch(const ShownKind& shown) {
  const compute::KindPrograms& programs = shown.playing.effect->compute_programs()->kinds[shown.kind.index];
  Batch batch = batch_of(shown);
  batch.offsets = programs.offsets;
  batch.stride = programs.instance_bytes;
  batch.row = shown.playing.computed.first_row + shown.kind.index;
  batch.point_stride = programs.point_bytes;
  return batch;
}

Batch pack_on_gpu(const ShownKind& shown) {
  shown.plays().table.set_drift(shown.drift());
  const gpu::Packed packed = shown.holder().find()->pack(shown).value_or(gpu::Packed{});
  Batch batch = batch_of(shown);
  batch.count = packed.count;
  batch.offsets = packed.offsets;
  batch.records = packed.records;
  batch.stride = packed.stride;
  return batch;
}

void pack_strips(const ShownKind& shown, const Tile& tile, const Widths& widths) {
  constexpr auto trail = static_cast<std::size_t>(Attribute::trail);
  const Step& step = shown.world.step;
  shown.plays().clocks.for_each_stretch(tile, step, [&](const Tile& stretch, const Step& own) {
    const std::size_t first = stretch.rows.offset - tile.rows.offset;
    pack_trails(stretch, own, shown.lag * (shown.lag > 0 ? own.dt / step.dt : 0),
                tile.instances[0] + first * widths[0], tile.instances[trail] + first * widths[trail]);
  });
}

// Fills the arrays of a batch, and sets its count. Gives how many of them are fading, or nothing when memory
// has run out.
std::optional<std::uint32_t> fill(const ShownKind& shown, float* data, Batch& batch, const Widths& widths) {
  const EntryPoint& entry = is_faded(shown)              ? shown.kind.pack_faded
                            : batch.has(Attribute::size) ? shown.kind.pack_scaled
                                                         : shown.kind.pack;
  const Drift drift = shown.drift();
  std::uint32_t fading = batch.count = 0;
  bool is_packed = true;
  std::array<float*, attribute_count> places{};
  const bool is_read = shown.read([&](Tile& tile, bool is_fading) {
    for (std::size_t a = 0; a < attribute_count; ++a) {
      if (widths[a] != 0) places[a] = data + batch.offsets[a] / sizeof(float) + batch.count * widths[a];
    }
    tile.instances = places.data();
    is_packed = tile.run(entry, drift) && is_packed;
    if (float* const slots = places[static_cast<std::size_t>(Attribute::play)])
      std::memcpy(slots, tile.play_slots(), tile.rows.count * sizeof(Word));
    if (shown.is_dead) DeadTrails::place_heads(shown, tile, shown.lag, places[0]);
    if (shown.kind.has(component::trail)) pack_strips(shown, tile, widths);
    batch.count += tile.rows.count;
    if (!is_fading) return;
    fading += tile.rows.count;
    // They are hidden once the picture has passed their death.
    float* const phases = places[0] + 3;
    for (std::size_t i = 0; i < tile.rows.count; ++i) phases[4 * i] = phases[4 * i] > 1 ? -1 : phases[4 * i];
  });
  return is_read && is_packed ? std::optional(fading) : std::nullopt;
}

}  // namespace

Result<Instances> Packer::pack(const Picture& picture, OutputBuffer& buffer, const Vec3& view_direction,
                               FromGpu from_gpu) {
  const auto stays_on_gpu = [&](const ShownKind& shown) {
    return from_gpu == FromGpu::left_there && shown.world.gpu != nullptr &&
           shown.holder().find()->is_on(shown.world.gpu);
  };
  if (picture.is_drawn && picture.world.compute != nullptr)
    picture.world.compute->pack(picture.world, picture.lag, view_direction);

  // The number of lines is known only later, so they go after all the particles.
  particles_end_ = lines_end_ = 0;
  picture.for_each_kind([&](const ShownKind& shown) {
    Batch batch = batch_of(shown);
    if (batch.count != 0 && !shown.is_computed && !stays_on_gpu(shown))
      lines_end_ = lay_out(batch, widths_of(shown, picture.order), lines_end_);
  });
  bool is_whole = buffer.reserve(lines_end_, picture.world.budget);

  batches_.clear();
  picture.for_each_kind([&](const ShownKind& shown) {
    if (!is_whole || shown.count() == 0) return;
    if (shown.is_computed) return batches_.push_back(computed_batch(shown));
    if (stays_on_gpu(shown)) return batches_.push_back(pack_on_gpu(shown));
    is_whole = add_particles(shown, widths_of(shown, picture.order), buffer, view_direction);
  });
  if (!is_whole) return Result<Instances>::failure(Status::out_of_memory);
  return {{std::as_bytes(std::span(buffer.data(), lines_end_)), batches_}};
}

bool Packer::add_particles(const ShownKind& shown, const Widths& widths, OutputBuffer& buffer,
                           const Vec3& view_direction) {
  Batch batch = batch_of(shown);
  particles_end_ = lay_out(batch, widths, particles_end_);
  const std::optional<std::uint32_t> fading = fill(shown, buffer.data(), batch, widths);
  if (!fading) return false;
  if (batch.count == 0) return true;
  if (shown.kind.links && !shown.is_dead && !add_lines(shown, batch, buffer)) return false;
  batches_.push_back(batch);
  return arrange(buffer.data(), batch, widths, *fading, view_direction);
}

bool Packer::add_lines(const ShownKind& shown, const Batch& dots, OutputBuffer& buffer) {
  bool is_packed = link_finder_.prepare(dots.count, shown.kind.most_links);
  std::size_t before = 0;
  const bool is_read = is_packed && shown.read([&](Tile& tile, bool /*is_fading*/) {
    const auto outputs = link_finder_.outputs(std::exchange(before, before + tile.rows.count));
    tile.instances = outputs.data();
    is_packed = tile.run(shown.kind.pack_links, shown.drift()) && is_packed;
  });
  if (!is_read || !is_packed) return false;
  Batch lines{
      dots.particle, &*shown.kind.links, true,
      link_finder_.find(dots.array(buffer.data(), Attribute::position), shown.world.environment.pointer)};
  lines.playing = dots.playing;
  Widths widths = lines.drawable->widths;
  if (lines.drawable->packs(Attribute::pivot)) lines.count += link_finder_.count_triangles();
  for (const Attribute attribute : {Attribute::play, Attribute::order})
    widths[static_cast<std::size_t>(attribute)] = dots.has(attribute) ? 1 : 0;
  lines_end_ = lay_out(lines, widths, lines_end_);
  if (!buffer.extend(lines_end_)) return false;
  link_finder_.write(buffer.data(), dots, lines);
  batches_.push_back(lines);
  return true;
}

// Puts a packed batch in its drawing order, and finishes its ribbons.
bool Packer::arrange(float* data, const Batch& batch, const Widths& widths, std::uint32_t fading,
                     const Vec3& view_direction) {
  const Drawable& drawable = *batch.drawable;
  const auto backwards = [&](std::uint32_t* keys) {
    for (std::uint32_t i = 0; i < batch.count; ++i) keys[i] = ~i;
  };
  if ((drawable.is_sorted && !sort_by_depth(data, batch, widths, view_direction, sort_space_)) ||
      (drawable.is_newest_behind && !sort_batch(data, batch, widths, sort_space_, backwards)) ||
      (drawable.is_ribbon() && !thread_ribbons(data, batch, widths, fading, sort_space_))) {
    return false;
  }
  if (batch.has(Attribute::arc_length)) measure_ribbons(data, batch);
  if (drawable.strip_points != 0) {
    float* const trail = batch.array(data, Attribute::trail);
    std::fill_n(trail - 4, 4, 0);
    std::fill_n(trail + std::size_t{4} * drawable.strip_points * batch.count, 8, 0);
  }
  return true;
}

}  // namespace sparkfield
