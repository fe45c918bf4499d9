#include "draw/draw_planner.hpp"

#include "draw/depth_sort.hpp"

namespace sparkfield {
namespace {

// Firefox refuses a call of over 30 million.
constexpr std::uint32_t most_vertices = 16000000;

VertexInput particle_input(const Batch& batch, Attribute attribute, std::uint32_t first,
                           std::uint32_t divisor) {
  if (!batch.has(attribute)) return {};
  const std::uint8_t width = attribute_widths[static_cast<std::size_t>(attribute)];
  const std::uint32_t stride = batch.stride != 0 ? batch.stride : width * 4;
  const bool is_bytes = attribute == Attribute::color;
  return {is_bytes ? std::uint8_t{4} : width, is_bytes, static_cast<std::uint8_t>(divisor),
          static_cast<std::uint8_t>(stride), batch.offset(attribute) + first * stride};
}

// An attribute's location is its number. A strip has no use for some, and shaders/ribbon.vert takes those.
// `points` is 0 but for a strip, where each point of a particle is an instance.
std::array<VertexInput, DrawCall::locations> inputs_of(const Batch& batch, std::uint32_t first,
                                                       std::uint32_t points) {
  constexpr auto trail = static_cast<std::size_t>(Attribute::trail);
  std::array<VertexInput, DrawCall::locations> inputs{};
  for (std::size_t location = 0; location < inputs.size(); ++location) {
    if (location != trail)
      inputs[location] = particle_input(batch, static_cast<Attribute>(location), first, std::max(1U, points));
  }
  if (batch.has(Attribute::rest))
    inputs[static_cast<std::size_t>(Attribute::age)] =
        particle_input(batch, Attribute::rest, first, std::max(1U, points));
  if (points == 0) return inputs;

  // Four views of one array, each a point further on, give a piece of the strip its neighbours.
  constexpr std::uint32_t point_bytes = 4 * sizeof(float);
  for (std::uint32_t k = 0; k < 4; ++k)
    inputs[trail + k] = {.size = 4,
                         .stride = point_bytes,
                         .offset = batch.offset(Attribute::trail) + (first * points + k - 1) * point_bytes};
  const VertexInput arc_lengths{.size = 4,
                                .stride = point_bytes,
                                .offset = batch.offset(Attribute::arc_length) + first * points * point_bytes};
  inputs[1] = batch.has(Attribute::arc_length) ? arc_lengths : VertexInput{};
  const bool is_ribbon = batch.drawable->is_ribbon();
  inputs[4] = is_ribbon ? particle_input(batch, Attribute::ribbon_id, first + 1, points) : VertexInput{};
  inputs[11] = is_ribbon ? particle_input(batch, Attribute::color, first + 1, points) : VertexInput{};
  return inputs;
}

}  // namespace

void DrawPlanner::add(std::uint32_t part, const Batch& batch, std::uint32_t start, std::uint32_t end) {
  const Material& material = *parts_[part].material;
  const std::uint32_t points = material.form == Material::Form::strip ? batch.drawable->strip_points : 0;
  const std::uint32_t each = std::max(points, 1U);
  const std::uint32_t most = std::max(1U, most_vertices / (material.vertices * each));
  for (std::uint32_t first = start; first < end; first += most)
    draws_.push_back({part, std::min(most, end - first) * each, inputs_of(batch, first, points)});
}

DrawList DrawPlanner::plan(const Instances& instances, const Vec3& view_direction) {
  parts_.clear();
  draws_.clear();
  first_parts_.clear();
  const Batch* last_sorted = nullptr;
  for (const Batch& batch : instances.batches) {
    first_parts_.push_back(static_cast<std::uint32_t>(parts_.size()));
    if (batch.count == 0) continue;
    if (is_interleaved(batch)) last_sorted = &batch;
    for (const Material& material : batch.drawable->materials)
      parts_.push_back({&material, batch.records, batch.has(Attribute::size), batch.has(Attribute::color),
                        batch.has(Attribute::rotation)});
  }
  const auto add_parts = [&](const Batch& batch, std::uint32_t start, std::uint32_t end, bool solid) {
    std::uint32_t part = first_parts_[&batch - instances.batches.data()];
    for (const Material& material : batch.drawable->materials) {
      const bool is_shown = !batch.is_dead || material.form == Material::Form::strip;
      if (is_shown && material.writes_depth == solid && start < end) add(part, batch, start, end);
      ++part;
    }
  };

  // Solids come first, so that they hide whatever is behind them and show through what is in front.
  for (const Batch& batch : instances.batches) add_parts(batch, 0, batch.count, true);
  for (const Batch& batch : instances.batches) {
    if (!is_interleaved(batch)) add_parts(batch, 0, batch.count, false);
    // The sorted types are drawn together, in the place of the last.
    if (&batch != last_sorted) continue;
    interleave(instances, view_direction, cursors_,
               [&](const Batch& sorted, std::uint32_t start, std::uint32_t end) {
                 add_parts(sorted, start, end, false);
               });
  }
  return {instances.data, parts_, draws_};
}

}  // namespace sparkfield
