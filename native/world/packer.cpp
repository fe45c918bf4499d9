#include "world/packer.hpp"

#include "ecs/memory.hpp"
#include "systems/packing.hpp"
#include "world/depth_sort.hpp"

namespace sparkfield {
namespace {

// After each array, for the kernels' last vectors.
constexpr std::size_t spare_particles = 4;

bool is_drawn(const Census::Group& group) { return group.count != 0 && group.kind->type->look; }

// Floats a particle, by attribute; 0 for those that the group does without.
std::array<std::size_t, attribute_count> widths(const Census::Group& group) {
  const Kind& kind = *group.kind;
  const Look& look = *kind.type->look;
  const bool is_scaled = !group.plays->table.is_always(field::scale, 1);
  const auto one_if = [](bool needed) -> std::size_t { return needed ? 1 : 0; };
  return {4,
          3 * one_if(look.stretch != 0),
          one_if(is_scaled || kind.appearance.has_size(at_birth | each_frame)),
          one_if(kind.components.contains(component::color) || kind.appearance.has_color(each_frame)),
          one_if(kind.components.contains(component::rotation)),
          one_if(look.needs_seed()),
          one_if(look.needs_age()),
          look.trail ? 4 * look.trail->points : 0};
}

}  // namespace

bool Packer::reserve(std::size_t floats, std::uint32_t live) {
  const std::uint64_t when_full = std::uint64_t{floats} * capacity_ / std::max(1U, live);
  // The margin is for the mix of types, which shifts even in a full world.
  return reserve_blank(buffer_, floats, std::min<std::uint64_t>(UINT32_MAX, when_full + floats / 16));
}

Result<Instances> Packer::pack(State& state, const Vec3& view_direction) {
  const std::span<const Census::Group> groups = census_.take(state);
  batches_.clear();
  std::uint64_t floats = 0;
  for (const Census::Group& group : groups) {
    if (!is_drawn(group)) continue;
    const Look& look = *group.kind->type->look;
    const CompiledEffect::Baked& baked = *group.plays->effect->baked[group.kind->index];
    Batch batch{group.kind->type->name.c_str(),
                &look,
                &baked.curves,
                look.trail ? &baked.trail_curves : nullptr,
                baked.id,
                group.count,
                {}};
    const auto width = widths(group);
    for (std::size_t a = 0; a < attribute_count; ++a) {
      batch.offsets[a] = width[a] != 0 ? static_cast<std::uint32_t>(floats * sizeof(float)) : Batch::absent;
      // Arrays start on a vector, with a point of the ribbon's margin before them.
      if (width[a] != 0) floats += ((group.count + spare_particles) * width[a] + 7) / 4 * 4;
    }
    batches_.push_back(batch);
  }
  if (floats > UINT32_MAX / 8 || !reserve(floats, state.live))
    return Result<Instances>::failure(Status::out_of_memory);

  const auto lag = static_cast<float>(state.lag);
  const Batch* batch = batches_.data();
  for (const Census::Group& group : groups) {
    if (!is_drawn(group)) continue;
    census_.for_each_tile(group, state.step, [&](const Tile& tile, std::size_t before) {
      pack_tile(tile, group.owed(), *batch, before, lag);
    });
    if (batch->look->sort &&
        !sort_by_depth(buffer_.data(), *batch, widths(group), view_direction, sort_space_)) {
      return Result<Instances>::failure(Status::out_of_memory);
    }
    if (batch->look->trail) {
      float* const trail = &buffer_[batch->offset(Attribute::trail) / sizeof(float)];
      fill(trail - 4, 4, 0);
      fill(trail + std::size_t{4} * batch->look->trail->points * batch->count, 8, 0);
    }
    ++batch;
  }
  return {{std::as_bytes(std::span(buffer_.data(), floats)), batches_}};
}

void Packer::pack_tile(const Tile& tile, const Drift& owed, const Batch& batch, std::size_t before,
                       float lag) {
  const auto place = [&](Attribute attribute, std::size_t width = 1) {
    const std::uint32_t offset = batch.offset(attribute);
    return offset == Batch::absent ? nullptr : &buffer_[offset / sizeof(float) + before * width];
  };
  const Scratch scratch;
  float* const heads = place(Attribute::position, 4);
  pack_positions(tile, owed, lag, heads);
  if (float* out = place(Attribute::velocity, 3)) pack_motion(tile, owed, nullptr, out);
  if (float* out = place(Attribute::size)) pack_sizes(tile, each_frame, out);
  if (float* out = place(Attribute::color)) pack_colors(tile, each_frame, out);
  if (float* out = place(Attribute::rotation)) pack_rotations(tile, lag - owed.seconds, out);
  if (float* out = place(Attribute::seed)) fill(out, tile.count, tile.roll(salt::look));
  if (float* out = place(Attribute::age)) multiply_add(out, tile.count, Lanes::of(tile.ages), 1, -lag);
  if (const auto& trail = batch.look->trail)
    pack_trails(tile, lag, heads, place(Attribute::trail, std::size_t{4} * trail->points));
}

Result<Reading> Packer::read(State& state) {
  const std::span<const Census::Group> groups = census_.take(state);
  groups_.clear();
  std::size_t total = 0;
  for (const Census::Group& group : groups) {
    if (!is_drawn(group)) continue;
    groups_.push_back({group.kind->type->name.c_str(), group.count});
    total += group.count;
  }
  const std::size_t room = total + spare_particles;
  if (!reserve(9 * room, state.live)) return Result<Reading>::failure(Status::out_of_memory);
  float* const position = buffer_.data();
  float* const velocity = position + 3 * room;
  float* const age = velocity + 3 * room;
  float* const size = age + room;
  float* const color = size + room;

  std::size_t at = 0;
  for (const Census::Group& group : groups) {
    if (!is_drawn(group)) continue;
    census_.for_each_tile(group, state.step, [&](const Tile& tile, std::size_t /*before*/) {
      pack_motion(tile, group.owed(), position + 3 * at, velocity + 3 * at);
      fill(age + at, tile.count, Lanes::of(tile.ages));
      pack_sizes(tile, baked | each_frame, size + at);
      pack_colors(tile, baked | each_frame, color + at);
      at += tile.count;
    });
  }
  return {{groups_,
           {position, 3 * total},
           {velocity, 3 * total},
           {age, total},
           {size, total},
           {words(color), total}}};
}

std::span<const Reading::Group> Packer::count(State& state) {
  groups_.clear();
  for (const Census::Group& group : census_.take(state))
    groups_.push_back({group.kind->type->name.c_str(), group.count});
  return groups_;
}

}  // namespace sparkfield
