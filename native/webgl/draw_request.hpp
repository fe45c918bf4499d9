// What the host says about one picture.
#pragma once

#include "math/arrays.hpp"

namespace sparkfield::render {

struct View {
  Matrix view{};
  Matrix projection{};
  float width = 0, height = 0;      // Of the viewport, in pixels.
  bool linear = false;              // The target holds linear light, not sRGB.
  std::uint32_t depth_texture = 0;  // The name of the caller's, or 0.

  Vec3 direction() const { return {-view[2], -view[6], -view[10]}; }
};

struct BloomSettings {
  float strength = 0;
  float radius = 0;     // 0 to 1: the share of the halo that each level leaves to the wider ones.
  float threshold = 0;  // The brightness at which half of the light blooms.
  float exposure = 0;   // 0 turns bloom off, along with linear blending and tone mapping.
};

// What is done around the particles.
struct Backdrop {
  std::array<float, 4> background{};  // sRGB, premultiplied.
  BloomSettings bloom{};
  bool float_targets = false;  // The context can render to RGBA16F.

  [[nodiscard]] bool blooms() const { return bloom.exposure > 0; }
};

struct DrawRequest {
  View view{};
  // The rest is for a host that hands over its whole drawing buffer.
  bool blank = false;  // It shows the background alone, so a picture with no particles needs no work.
  Backdrop backdrop{};
};

}  // namespace sparkfield::render
