// The mesh that one play emits from. Only the triangles that a birth falls on are posed, so a frame costs the
// same however fine the mesh is.
#pragma once

#include <memory>

#include "spatial/skinned_mesh.hpp"

namespace sparkfield {

class MeshEmitter {
 public:
  struct Sample {
    Float4 position, normal, velocity;
    std::uint32_t color;
  };

  MeshEmitter() = default;
  // With a pose it lies in the world. With none, it lies in its play's space.
  MeshEmitter(std::shared_ptr<SkinnedMesh> mesh, SkinnedMesh::Pose pose)
      : mesh_(std::move(mesh)), now_(pose.begin(), pose.end()), before_(now_) {}

  bool has_mesh() const { return mesh_ != nullptr; }
  bool is_valid() const {
    return has_mesh() && mesh_->is_valid() && (now_.empty() || now_.size() == mesh_->pose_size());
  }
  bool is_posed() const { return !now_.empty(); }
  SkinnedMesh& mesh() const { return *mesh_; }
  std::size_t bytes() const {
    return sizeof *this + 2 * now_.size() * sizeof(float) + areas_.size() * sizeof(double);
  }

  // It took `seconds` to get there from the last pose, or with 0 it jumped. False if it is not of this mesh.
  bool set_pose(SkinnedMesh::Pose pose, float seconds);
  void shift(const Vec3& origin);

  // Precedes so many samples, at this time on the world's clock. False when memory has run out.
  bool prepare(std::uint32_t count, double time);
  Sample sample(std::uint32_t key) const;

  // Its play was teleported, so the next pose has no velocity.
  bool is_to_jump = false;

 private:
  std::shared_ptr<SkinnedMesh> mesh_;
  List<float> now_, before_;
  float per_second_ = 0;

  List<double> areas_;  // Of all the triangles up to each.
  bool are_areas_stale_ = true;
  double measured_at_ = 0;
  std::size_t samples_since_ = 0;
};

}  // namespace sparkfield
