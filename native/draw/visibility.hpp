// Which plays are left out of a picture: the hidden, and those outside the camera's view. What it remembers
// is only a cache, so it is no part of the world's state.
#pragma once

#include "draw/scene_camera.hpp"
#include "runtime/effects.hpp"
#include "spatial/frustum.hpp"

namespace sparkfield {

struct Culling {
  const Frustum* frustum = nullptr;
  const SceneCamera* scene =
      nullptr;  // Its layers leave plays out too, and its shadows and lights keep some in.
};

class Visibility {
 public:
  // A play is measured only while its origin is out of view, and then only as often as it takes to be sure
  // that it has not come in.
  void choose(WorldContext& world, Culling culling);
  // As in a Selection. Valid until the next call of the other two.
  std::span<const std::uint8_t> left_out(const PlayingEffect& playing) const;

  // Of a play's visible particles at the last step.
  Result<Box> bounds(WorldContext& world, PlayingEffect& playing, std::size_t slot);
  // Of all that is drawn of the plays that are not hidden, with room to spare.
  Result<Box> reach(WorldContext& world);

 private:
  // A play, as it was when it was measured.
  struct Extent {
    PlayId play = 0;
    std::uint32_t revision = 0, step = 0, live = 0;
    Box bounds{};
    Box reach{};  // With all that is drawn, and all that it can cover in `lasts` seconds.
    Pose pose{};
    double time = 0;
    float lasts = 0;

    bool is_of(const Play& now) const { return play == now.id && revision == now.revision; }
    Box reach_from(const Pose& now) const;
  };
  struct OfEffect {
    List<Extent> extents;  // By slot, once any is measured.
    List<std::uint8_t> left_out;
    std::optional<std::uint32_t> all_measured;  // In this step.
  };

  OfEffect& of(const PlayingEffect& playing);
  void choose(WorldContext& world, PlayingEffect& playing, Culling culling);
  // False when memory has run out.
  bool measure(WorldContext& world, PlayingEffect& playing, const Selection& selection);

  List<OfEffect> by_place_;
};

}  // namespace sparkfield
