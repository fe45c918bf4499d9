#include "world/packer.hpp"

#include "ecs/memory.hpp"
#include "systems/trail.hpp"
#include "world/ribbons.hpp"

namespace sparkfield {
namespace {

constexpr std::uint64_t most_floats = UINT32_MAX / 8;

Widths widths(const Census::Group& group) {
  const Kind& kind = *group.kind;
  const bool is_scaled =
      !group.plays->table.is_always(kind.is_carried ? field::shown + field::scale : field::scale, 1);
  Widths widths = kind.widths;
  if (is_scaled) widths[static_cast<std::size_t>(Attribute::size)] = 1;
  return widths;
}

Batch batch_of(const Kind& kind, std::uint32_t count) {
  return {.particle = kind.type->name.c_str(),
          .look = &*kind.type->look,
          .curves = &kind.shading->samples,
          .trail_curves = kind.trail_shading ? &kind.trail_shading->samples : nullptr,
          .id = kind.shading_id,
          .count = count,
          .shader_curves = &kind.shading->shader,
          .trail_shader_curves = kind.trail_shading ? &kind.trail_shading->shader : nullptr};
}

Batch lines_of(const Kind& kind) {
  return {.particle = kind.type->name.c_str(),
          .look = &kind.lines->look,
          .curves = &kind.lines->shading->samples,
          .id = kind.shading_id + 1,
          .shader_curves = &kind.lines->shading->shader};
}

// It holds the dead that are still stored too, hidden.
Batch pack_on_gpu(const Census::Group& group, float lag) {
  gpu::Pool& pool = *group.pool;
  const std::span<const gpu::Span> spans = pool.ledger.spans();
  Batch batch = batch_of(*group.kind, gpu::count_of(spans));
  batch.offsets = pool.passes->offsets;
  batch.records = pool.records;
  batch.stride = pool.passes->pack.words_out * sizeof(float);
  group.plays->table.set_drift(drift_as_drawn(group, lag));
  if (batch.count != 0) pool.records->pack(spans, group.plays->table);
  return batch;
}

}  // namespace

bool Packer::reserve(std::size_t floats, std::uint32_t live) {
  const std::uint64_t when_full = std::uint64_t{floats} * capacity_ / std::max(1U, live);
  // The margin is for the mix of types, which shifts even in a full world.
  return reserve_blank(buffer_, floats, std::min<std::uint64_t>(UINT32_MAX, when_full + floats / 16));
}

void Packer::lay_out(Batch& batch, const Widths& widths) {
  for (std::size_t a = 0; a < attribute_count; ++a) {
    batch.offsets[a] = widths[a] != 0 ? static_cast<std::uint32_t>(floats_ * sizeof(float)) : Batch::absent;
    // Arrays start on a vector, with a point of the ribbon's margin before them.
    if (widths[a] != 0) floats_ += ((batch.count + spare_particles) * widths[a] + 7) / 4 * 4;
  }
}

Result<Instances> Packer::pack(State& state, Workspace& workspace, const Vec3& view_direction,
                               FromGpu from_gpu) {
  const std::span<const Census::Group> groups = census_.take_shown(state, state.lag > 0);
  batches_.clear();
  floats_ = 0;
  for (const Census::Group& group : groups) {
    if (from_gpu == FromGpu::left_there && group.pool != nullptr && group.pool->records != nullptr)
      batches_.push_back(pack_on_gpu(group, static_cast<float>(state.lag)));
    if (!is_drawn(group)) continue;
    if (group.kind->lines) batches_.push_back(lines_of(*group.kind));
    Batch batch = batch_of(*group.kind, group.count);
    lay_out(batch, widths(group));
    batches_.push_back(batch);
  }
  if (floats_ > most_floats || !reserve(floats_, state.live))
    return Result<Instances>::failure(Status::out_of_memory);

  Batch* batch = batches_.data();
  for (const Census::Group& group : groups) {
    if (!is_drawn(group)) continue;
    while (batch->records != nullptr) ++batch;
    Batch* const lines = group.kind->lines ? batch++ : nullptr;
    if (!pack_group(group, *batch, state, workspace) ||
        (lines != nullptr && !pack_lines(group, *batch, *lines, state, workspace)) ||
        !arrange(group, *batch, view_direction))
      return Result<Instances>::failure(Status::out_of_memory);
    ++batch;
  }
  return {{std::as_bytes(std::span(buffer_.data(), floats_)), batches_}};
}

// Puts a packed batch in its drawing order, and finishes its ribbons.
bool Packer::arrange(const Census::Group& group, const Batch& batch, const Vec3& view_direction) {
  const Look& look = *batch.look;
  float* const data = buffer_.data();
  const auto backwards = [&](std::uint32_t* keys) {
    for (std::uint32_t i = 0; i < batch.count; ++i) keys[i] = ~i;
  };
  if ((look.sort && !sort_by_depth(data, batch, widths(group), view_direction, sort_space_)) ||
      (look.newest_behind && !sort_batch(data, batch, widths(group), sort_space_, backwards)) ||
      (look.ribbon && !thread_ribbons(data, batch, widths(group), group.fading, sort_space_))) {
    return false;
  }
  if (look.needs(Attribute::way)) measure_ribbons(data, batch);
  if (look.band() != nullptr) {
    float* const trail = batch.array(data, Attribute::trail);
    std::fill_n(trail - 4, 4, 0);
    std::fill_n(trail + std::size_t{4} * look.band()->points * batch.count, 8, 0);
  }
  return true;
}

bool Packer::pack_group(const Census::Group& group, const Batch& batch, const State& state,
                        Workspace& workspace) {
  const auto lag = static_cast<float>(state.lag);
  const auto width = widths(group);
  const Job& job =
      batch.offset(Attribute::size) != Batch::absent ? group.kind->pack_scaled : group.kind->pack;
  const Drift drawn = drift_as_drawn(group, lag);

  bool is_packed = true;
  std::array<float*, attribute_count> places{};
  census_.for_each_tile(group, workspace, [&](Tile& tile, std::size_t before) {
    for (std::size_t a = 0; a < attribute_count; ++a) {
      if (width[a] != 0) places[a] = &buffer_[batch.offsets[a] / sizeof(float) + before * width[a]];
    }
    tile.instances = places.data();
    is_packed = tile.run(job, drawn) && is_packed;
    if (!batch.look->trail) return;
    constexpr auto trail = static_cast<std::size_t>(Attribute::trail);
    group.plays->for_each_clock(tile, state.step, [&](const Tile& stretch, const Step& own) {
      const std::size_t first = stretch.rows.offset - tile.rows.offset;
      pack_trails(stretch, own, lag * (lag > 0 ? own.dt / state.step.dt : 0),
                  places.front() + first * width.front(), places[trail] + first * width[trail]);
    });
  });
  // The fading are hidden once the picture has passed their death.
  float* const phases = &buffer_[batch.offset(Attribute::position) / sizeof(float) + 3];
  for (std::size_t i = 0; i < group.fading; ++i) phases[4 * i] = phases[4 * i] > 1 ? -1 : phases[4 * i];
  return is_packed;
}

// Their number is known only now, so they go after all the particles.
bool Packer::pack_lines(const Census::Group& group, const Batch& dots, Batch& lines, const State& state,
                        Workspace& workspace) {
  Linker& linker = linker_ ? *linker_ : linker_.emplace();
  bool is_packed = linker.prepare(dots.count, dots.look->links->most);
  census_.for_each_tile(group, workspace, [&](Tile& tile, std::size_t before) {
    if (!is_packed) return;
    const auto outputs = linker.outputs(before);
    tile.instances = outputs.data();
    is_packed = tile.run(group.kind->link, drift_as_drawn(group, static_cast<float>(state.lag)));
  });
  if (!is_packed) return false;
  lines.count = linker.find(dots.array(buffer_.data(), Attribute::position), state.step.pointer);
  lay_out(lines, {4, 3, 1, 1});
  if (floats_ > buffer_.size()) {
    const std::uint64_t ample = floats_ + floats_ / 2;
    if (ample > most_floats || !has_room(ample * sizeof(float))) return false;
    buffer_.resize(ample);
  }
  linker.write(buffer_.data(), dots, lines);
  return true;
}

std::span<const Reading::Group> Packer::count(Simulation& simulation) {
  groups_.clear();
  for (const Census::Group& group : census_.take(simulation.state)) {
    if (group.plays->playing() == 0) continue;
    groups_.push_back({group.kind->type->name.c_str(),
                       group.count + (group.pool != nullptr ? group.pool->ledger.live() : 0),
                       simulation.why_on_cpu(group.effect, *group.kind)});
  }
  return groups_;
}

}  // namespace sparkfield
