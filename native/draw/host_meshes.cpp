#include "draw/host_meshes.hpp"

#include "base/memory.hpp"
#include "compiled/columns.hpp"
#include "draw/output_buffer.hpp"

namespace sparkfield {
namespace {

using Columns = std::array<float*, column::count>;

// As compiler/shading/mesh.cpp places a corner.
Matrix matrix_of(const Columns& columns, std::size_t particle) {
  const auto of = [&](std::size_t which) { return columns[which] + particle * column::widths[which]; };
  const Float4 facing = load(of(column::quaternion));
  const Float4 spin = turn_of(no_turn, {0, *of(column::rotation), 0});
  Float4 origin = vector_of(of(column::position)[0], of(column::position)[1], of(column::position)[2], 1);
  Matrix matrix;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    Vec3 side{};
    side[axis] = *of(column::size) * of(column::scale)[axis];
    const Float4 placed = turned(turned(vector_of(side), spin), facing);
    store(&matrix[4 * axis], placed);
    origin = origin - placed * of(column::pivot)[axis];
  }
  store(&matrix[12], origin);
  return matrix;
}

}  // namespace

bool HostMeshes::place(const Picture& picture, const SceneCamera& camera) {
  // The material of one that stayed empty may be gone.
  groups_.erase_if([](const Group& group) { return group.matrices.empty(); });
  for (Group& group : groups_) {
    group.matrices.clear();
    group.colors.clear();
  }
  bool is_whole = true;
  picture.for_each_kind([&](const ShownKind& shown) {
    if (shown.is_dead || !shown.kind.look->has_host_mesh()) return;
    is_whole = is_whole && has_memory_for(std::size_t{4} * shown.count() * sizeof(Matrix));
    const bool is_read = shown.read(
        [&](Tile& tile, bool /*is_fading*/) { is_whole = is_whole && place(shown, tile, camera); });
    is_whole = is_whole && is_read;
  });
  return is_whole;
}

bool HostMeshes::place(const ShownKind& shown, Tile& tile, const SceneCamera& camera) {
  const std::size_t room = tile.rows.count + OutputBuffer::spare_particles;
  columns_.resize(4 * room * column::count);
  Columns columns;
  for (std::size_t c = 0; c < columns.size(); ++c) columns[c] = &columns_[4 * room * c];
  tile.instances = columns.data();
  const Drift drift = shown.drift();
  if (!tile.run(shown.kind.read_drawn.plain, drift) || !tile.run(shown.kind.read_drawn.look, drift))
    return false;

  for (const Material& material : shown.kind.look->materials) {
    for (std::size_t i = 0; i < tile.rows.count && !material.host_mesh.empty(); ++i) {
      if (columns[column::age][i] < 0 || columns[column::mesh][i] != static_cast<float>(material.mesh_option))
        continue;
      Group& group = group_of(material, camera.layering_of(shown.plays()[tile.play_slots()[i]].settings));
      group.matrices.push_back(matrix_of(columns, i));
      const std::uint32_t bytes = words(columns[column::color])[i];
      auto& color = group.colors.emplace_back();
      for (std::uint32_t c = 0; c < 4; ++c) color[c] = static_cast<float>(bytes >> (8 * c) & 255U) / 255;
    }
  }
  return true;
}

HostMeshes::Group& HostMeshes::group_of(const Material& material, Layering layering) {
  for (Group& group : groups_) {
    if (group.material == &material && group.layering == layering) return group;
  }
  return groups_.emplace_back(Group{&material, layering});
}

}  // namespace sparkfield
