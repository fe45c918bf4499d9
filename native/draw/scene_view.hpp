// A world as one camera of a host's scene sees it. Each camera has its own, since a host may plan one
// picture while another is still to be drawn, as for a mirror.
#pragma once

#include "draw/draw_planner.hpp"
#include "draw/host_meshes.hpp"
#include "draw/packer.hpp"
#include "draw/particle_lights.hpp"
#include "draw/play_order.hpp"

namespace sparkfield {
class SceneView {
 public:
  // `visibility` is the picture's.
  Result<DrawList> plan(Picture picture, Visibility& visibility);

  // These are of the last plan. Its instances lie at the start of the buffer.
  OutputBuffer& buffer() { return buffer_; }
  std::span<const HostMeshes::Group> meshes() const { return meshes_.groups(); }
  std::span<const ParticleLights::Light> lights() const { return lights_.lights(); }

  SceneCamera camera;

 private:
  DrawList plan_slabs(const Instances& instances);

  OutputBuffer buffer_;
  PlayOrder order_;
  Packer packer_;
  DrawPlanner planner_;
  HostMeshes meshes_;
  ParticleLights lights_;
  List<List<std::uint32_t>> starts_;  // By batch, and then by rank.
  List<DrawPlanner::Share> shares_;
};

}  // namespace sparkfield
