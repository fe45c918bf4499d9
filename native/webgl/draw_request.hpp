// What the host says about one picture.
#pragma once

#include "math/arrays.hpp"

namespace sparkfield::render {

// How particles belong to a host's scene. All are floats, since the host writes them in place, in this order.
struct Scene {
  std::array<float, 4> tint{1, 1, 1, 1};  // sRGB, straight alpha.
  std::array<float, 3> fog_color{};       // sRGB.
  float fog_near = 0, fog_far = 0;        // Linear fog, if the second is greater.
  float fog_density = 0;                  // Otherwise, fog that grows with the square of the depth.
  float tone_mapping = 0;                 // As `mode` in shaders/tones.frag; 0 is none.
  float exposure = 1;
  float depth_texture = 0;      // The name of the scene's, or 0.
  float depth_zero_to_one = 0;  // It holds depth as the projection gives it, and not mapped from -1 to 1.
};

struct View {
  Matrix view{};
  Matrix projection{};
  float height = 0;     // Of the viewport, in pixels.
  bool linear = false;  // The target holds linear light, not sRGB.
  float log_depth = 0;  // 2 / log2(far + 1) for a logarithmic depth buffer; otherwise 0.
  Scene scene{};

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
  float width = 0;
  bool blank = false;  // It shows the background alone, so a picture with no particles needs no work.
  Backdrop backdrop{};
};

}  // namespace sparkfield::render
