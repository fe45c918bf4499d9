#include "draw/draw_planner.hpp"

#include "draw/depth_sort.hpp"

namespace sparkfield {
namespace {

// Firefox refuses a call of over 30 million.
constexpr std::uint32_t most_vertices = 16000000;

// `points` is 1 but for a strip, where each point of a particle is an instance.
VertexInput vertex_input(const MaterialInput& input, const Batch& batch, std::uint32_t first,
                         std::uint32_t points) {
  constexpr std::uint32_t vector_bytes = 4 * sizeof(float);
  const auto [attribute, shift, is_of_mesh] = input;
  if (is_of_mesh)
    return {.size = 4, .divisor = 0, .stride = sizeof(MeshVertex), .offset = shift * vector_bytes};
  if (!batch.has(attribute)) return {};
  if (is_of_points(attribute))
    return {.size = 4,
            .stride = vector_bytes,
            .offset = batch.offset(attribute) + (first * points + shift) * vector_bytes};

  const std::uint8_t width = attribute_widths[static_cast<std::size_t>(attribute)];
  const std::uint32_t stride = batch.stride != 0 ? batch.stride : width * 4;
  const bool is_bytes = attribute == Attribute::color;
  return {is_bytes ? std::uint8_t{4} : width, is_bytes, static_cast<std::uint8_t>(points),
          static_cast<std::uint8_t>(stride), batch.offset(attribute) + (first + shift) * stride};
}

enum class Layer : std::uint8_t { solid, distortion, paint };

Layer layer_of(const Material& material) {
  if (material.writes_depth) return Layer::solid;
  return material.role == Material::Role::shift ? Layer::distortion : Layer::paint;
}

}  // namespace

void DrawPlanner::add(std::uint32_t part, const Batch& batch, std::uint32_t start, std::uint32_t end) {
  const Material& material = *parts_[part].material;
  const std::uint32_t points = material.form == Material::Form::strip ? batch.drawable->strip_points : 1;
  const std::uint32_t most = std::max(1U, most_vertices / (material.vertices * points));
  for (std::uint32_t first = start; first < end; first += most) {
    DrawCall& draw = draws_.emplace_back(DrawCall{part, std::min(most, end - first) * points});
    for (std::size_t location = 0; location < material.inputs.size(); ++location)
      draw.inputs[location] = vertex_input(material.inputs[location], batch, first, points);
  }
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
      parts_.push_back({&material, batch.records, batch.has(Attribute::size), batch.lists});
  }
  const auto add_parts = [&](const Batch& batch, std::uint32_t start, std::uint32_t end, Layer layer) {
    std::uint32_t part = first_parts_[&batch - instances.batches.data()];
    for (const Material& material : batch.drawable->materials) {
      const bool is_shown = !batch.is_dead || material.form == Material::Form::strip;
      if (is_shown && layer_of(material) == layer && start < end) add(part, batch, start, end);
      ++part;
    }
  };

  // Solids come first, so that they hide whatever is behind them and show through what is in front.
  for (const Batch& batch : instances.batches) add_parts(batch, 0, batch.count, Layer::solid);
  for (const Batch& batch : instances.batches) {
    if (!is_interleaved(batch)) {
      add_parts(batch, 0, batch.count, Layer::distortion);
      add_parts(batch, 0, batch.count, Layer::paint);
    }
    // The sorted types are drawn together, in the place of the last.
    if (&batch != last_sorted) continue;
    interleave(instances, view_direction, cursors_,
               [&](const Batch& sorted, std::uint32_t start, std::uint32_t end) {
                 add_parts(sorted, start, end, Layer::paint);
               });
    // Each distortion copies the picture, so theirs comes once, after them all.
    for (const Batch& sorted : instances.batches) {
      if (is_interleaved(sorted)) add_parts(sorted, 0, sorted.count, Layer::distortion);
    }
  }
  return {instances.data, parts_, draws_};
}

}  // namespace sparkfield
