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
  // There, the points are counted from the one before the first, and a trail's head ends each instance.
  if (batch.row && is_of_points(attribute))
    return {.size = 4,
            .stride = static_cast<std::uint16_t>(batch.point_stride),
            .offset = batch.offset(attribute) + (1 + shift) * batch.point_stride};
  if (batch.row && points > 1 && attribute == Attribute::position)
    return {
        .size = 4, .stride = static_cast<std::uint16_t>(batch.stride), .offset = batch.stride - vector_bytes};
  if (is_of_points(attribute))
    return {.size = 4,
            .stride = vector_bytes,
            .offset = batch.offset(attribute) + (first * points + shift) * vector_bytes};

  const std::uint8_t width = attribute_widths[static_cast<std::size_t>(attribute)];
  const std::uint32_t stride = batch.stride != 0 ? batch.stride : width * 4;
  const bool is_bytes = attribute == Attribute::color;
  return {is_bytes ? std::uint8_t{4} : width, is_bytes, static_cast<std::uint8_t>(points),
          static_cast<std::uint16_t>(stride), batch.offset(attribute) + (first + shift) * stride};
}

}  // namespace

DrawPlanner::Stage DrawPlanner::stage_of(const Material& material) {
  if (material.writes_depth) return Stage::solid;
  return material.role == Material::Role::shift ? Stage::distortion : Stage::paint;
}

DrawList DrawPlanner::plan(const Instances& instances, const Vec3& view_direction) {
  everything_.clear();
  for (const Batch& batch : instances.batches)
    everything_.push_back({{&batch, 0, batch.count}, {&batch, 0, batch.count}});
  begin(instances, view_direction);
  add({}, everything_, 128);
  return list();
}

void DrawPlanner::begin(const Instances& instances, const Vec3& view_direction) {
  instances_ = instances;
  view_direction_ = view_direction;
  parts_.clear();
  draws_.clear();
  first_parts_.clear();
  for (const Batch& batch : instances.batches) {
    first_parts_.push_back(static_cast<std::uint32_t>(parts_.size()));
    if (batch.count == 0) continue;
    for (const Material& material : batch.drawable->materials) {
      const std::uint32_t points = material.form == Material::Form::strip ? batch.drawable->strip_points : 1;
      const std::uint8_t extras = !batch.has(Attribute::size) ? 0 : batch.has(Attribute::color) ? 2 : 1;
      parts_.push_back(
          {&material, batch.records, extras, batch.lists, points, batch.count * batch.stride, batch.row});
    }
  }
}

void DrawPlanner::add(const Slab& slab, std::span<const Share> shares, std::uint32_t stretches) {
  slab_ = slab;
  sorted_.clear();
  sorted_rows_.clear();
  const Share* last_sorted = nullptr;
  // Solids come first, so that they hide whatever is behind them and show through what is in front.
  for (const Share& share : shares) {
    add_stage(share, Stage::solid);
    if (!is_interleaved(*share.own.batch)) continue;
    (share.own.batch->row ? sorted_rows_ : sorted_).push_back(share.own);
    last_sorted = &share;
  }
  for (const Share& share : shares) {
    if (!is_interleaved(*share.own.batch)) {
      add_stage(share, Stage::distortion);
      add_stage(share, Stage::paint);
    }
    // The sorted types are drawn together, in the place of the last.
    if (&share != last_sorted) continue;
    interleave(instances_.data, sorted_, view_direction_, stretches, [&](const Slice& stretch) {
      add_stage({stretch, stretch}, Stage::paint);
    });
    interleave_rows(stretches);
    // Each distortion copies the picture, so theirs comes once, after them all.
    for (const Share& sorted : shares) {
      if (is_interleaved(*sorted.own.batch)) add_stage(sorted, Stage::distortion);
    }
  }
}

// Only the device knows their depths, so it parts them all into ranges of equal counts, and each has a draw
// in each range.
void DrawPlanner::interleave_rows(std::uint32_t stretches) {
  const std::size_t rows = sorted_rows_.size();
  const std::size_t ranges = rows < 2 ? 1 : std::max<std::size_t>(2, 2 * stretches / rows);
  for (std::size_t range = 0; range < ranges; ++range) {
    const std::size_t first = draws_.size();
    for (const Slice& row : sorted_rows_) add_stage({row, row}, Stage::paint);
    for (DrawCall& draw : std::span(draws_).subspan(first)) {
      draw.range = static_cast<std::uint16_t>(range);
      draw.ranges = static_cast<std::uint16_t>(ranges);
    }
  }
}

void DrawPlanner::add_stage(const Share& share, Stage stage) {
  const Batch& batch = *share.own.batch;
  std::uint32_t part = first_parts_[&batch - instances_.batches.data()];
  for (const Material& material : batch.drawable->materials) {
    const bool is_shown = !batch.is_dead || material.form == Material::Form::strip;
    if (is_shown && stage_of(material) == stage)
      add_draws(part, is_drawn_whole(material) ? share.whole : share.own);
    ++part;
  }
}

void DrawPlanner::add_draws(std::uint32_t part, const Slice& slice) {
  if (slice.start == slice.end) return;
  const Batch& batch = *slice.batch;
  const Material& material = *parts_[part].material;
  if (material.form == Material::Form::screen)
    return draws_.push_back({.part = part, .instances = 1, .inputs = {}, .slab = slab_});
  const std::uint32_t points = parts_[part].points;
  const std::uint32_t most = std::max(1U, most_vertices / (material.vertices * points));
  const bool is_listed = batch.has(Attribute::order);
  for (std::uint32_t first = slice.start; first < slice.end; first += most) {
    DrawCall& draw = draws_.emplace_back(DrawCall{
        .part = part, .instances = std::min(most, slice.end - first) * points, .inputs = {}, .slab = slab_});
    if (is_listed) draw.order = batch.offset(Attribute::order) + 4 * first;
    for (std::size_t location = 0; location < material.inputs.size(); ++location)
      draw.inputs[location] = vertex_input(material.inputs[location], batch, is_listed ? 0 : first, points);
  }
}

}  // namespace sparkfield
