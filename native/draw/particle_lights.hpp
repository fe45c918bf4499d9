// Chooses the few particles that light a host's scene: bright, near the camera, and apart from each other.
#pragma once

#include "draw/batch.hpp"
#include "draw/scene_camera.hpp"

namespace sparkfield {
class ParticleLights {
 public:
  // All floats, so that a host can read them as one array.
  struct Light {
    Vec3 position;
    float range;
    Vec3 color;  // sRGB.
    float intensity;
  };

  // The brightest comes first.
  void choose(const Instances& instances, float* data, const SceneCamera& camera);
  std::span<const Light> lights() const { return lights_; }

 private:
  struct Candidate {
    Light light;
    float score;
  };

  void add_candidates(const Batch& batch, float* data, const SceneCamera& camera);

  List<Candidate> candidates_;
  List<Light> lights_;
};

}  // namespace sparkfield
