#include "runtime/plays/mesh_emitter.hpp"

#include "base/limits.hpp"
#include "base/memory.hpp"
#include "math/random.hpp"

namespace sparkfield {

bool MeshEmitter::set_pose(SkinnedMesh::Pose pose, float seconds) {
  if (pose.size() != now_.size()) return false;
  // One that is not finite leaves it as it was.
  if (!is_within(pose, limits::births)) pose = now_;
  before_.assign(pose.begin(), pose.end());
  std::swap(before_, now_);
  per_second_ = seconds > 0 && !std::exchange(is_to_jump, false) ? 1 / seconds : 0;
  are_areas_stale_ = are_areas_stale_ || now_ != before_;
  return true;
}

void MeshEmitter::shift(const Vec3& origin) {
  for (std::size_t joint = 0; is_posed() && joint < mesh_->joint_count; ++joint) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      now_[16 * joint + 12 + axis] -= origin[axis];
      before_[16 * joint + 12 + axis] -= origin[axis];
    }
  }
}

// Measuring poses every vertex. So it waits until the births have cost about as much, but no longer than
// would show.
bool MeshEmitter::prepare(std::uint32_t count, double time) {
  constexpr double longest_wait = 0.25;
  const SkinnedMesh& mesh = *mesh_;
  samples_since_ += count;
  const bool is_due = 16 * samples_since_ >= mesh.triangle_count() || time >= measured_at_ + longest_wait;
  if (!areas_.empty() && !(are_areas_stale_ && is_due)) return true;
  const std::size_t vertices = mesh.positions.size() / 3;
  if (!has_memory_for(vertices * sizeof(Float4) + mesh.triangle_count() * sizeof(double))) return false;

  List<Float4> posed(vertices);
  for (std::size_t vertex = 0; vertex < vertices; ++vertex) posed[vertex] = mesh.vertex_at(vertex, now_);
  areas_.resize(mesh.triangle_count());
  double sum = 0;
  for (std::size_t k = 0; k < areas_.size(); ++k) {
    const auto corner = [&](std::size_t which) { return posed[mesh.indices[3 * k + which]]; };
    const float area = norm(outer(corner(1) - corner(0), corner(2) - corner(0)));
    areas_[k] = sum += area < INFINITY ? area : 0;
  }
  are_areas_stale_ = false;
  measured_at_ = time;
  samples_since_ = 0;
  return true;
}

MeshEmitter::Sample MeshEmitter::sample(std::uint32_t key) const {
  const auto chance = [&](std::uint32_t which) { return draw(derive_key(key, 0x6d657368U + which)); };
  const double area = chance(0) * areas_.back();
  const auto triangle =
      static_cast<std::size_t>(std::upper_bound(areas_.begin(), areas_.end() - 1, area) - areas_.begin());
  const float from_corner = std::sqrt(chance(1));
  const SkinnedMesh::Spot spot{triangle,
                               {1 - from_corner, from_corner * chance(2), from_corner * (1 - chance(2))}};
  const auto held = [](Float4 v) { return select(abs(v) <= limits::births, v, 0); };
  const Float4 position = held(mesh_->point_at(spot, now_));
  return {position, mesh_->normal_at(spot, now_),
          per_second_ != 0 ? held((position - mesh_->point_at(spot, before_)) * per_second_) : 0,
          mesh_->color_at(spot)};
}

}  // namespace sparkfield
