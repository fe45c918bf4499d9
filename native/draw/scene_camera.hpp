// What a host says about one camera of its scene.
#pragma once

#include <cmath>

#include "base/list.hpp"
#include "math/arrays.hpp"
#include "runtime/plays/play.hpp"

namespace sparkfield {
// Which cameras see something, as a mask, and when it is drawn: the lowest order comes first.
struct Layering {
  std::uint32_t layers = 1;
  float order = 0;

  bool operator==(const Layering&) const = default;
};

// Where some draws stand among the host's own transparent objects.
struct Slab {
  Layering layering{};
  float depth = 0;
};

struct SceneCamera {
  // What the host takes for an object's depth.
  enum class Sorting : std::uint8_t { none, along_view, by_distance };

  Matrix view{}, projection{};
  Sorting sorting = Sorting::along_view;
  bool culls = true;
  bool casts_shadows = false;  // The world's solids do.
  std::uint32_t layers = 1;
  Layering usual{};          // Of a play that has none of its own.
  std::uint32_t lights = 0;  // How many particles may light the scene.
  List<float> dividers{};    // The depths of its transparent objects, in rising order.

  Layering layering_of(const PlaySettings& play) const {
    return {std::isnan(play.layers) ? usual.layers : static_cast<std::uint32_t>(play.layers),
            std::isnan(play.render_order) ? usual.order : static_cast<float>(play.render_order)};
  }
  bool sees(const PlaySettings& play) const { return (layering_of(play).layers & layers) != 0; }

  Vec3 in_view(const float* point) const {
    Vec3 seen;
    for (std::size_t row = 0; row < 3; ++row)
      seen[row] = view[row] * point[0] + view[4 + row] * point[1] + view[8 + row] * point[2] + view[12 + row];
    return seen;
  }
  Vec3 direction() const { return {-view[2], -view[6], -view[10]}; }
};

}  // namespace sparkfield
