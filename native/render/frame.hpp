// What the host says about one picture. It is all floats, so that JavaScript can write it in place:
// web/src/stage/frame.ts has the same layout. A flag is 0 or 1.
#pragma once

#include <array>

namespace sparkfield::render {

struct View {
  std::array<float, 16> view;  // Column-major, as is the projection.
  std::array<float, 16> projection;
  float height;     // Of the viewport, in pixels.
  float linear;     // The target holds linear light, not sRGB.
  float log_depth;  // 2 / log2(far + 1) for a logarithmic depth buffer; otherwise 0.
};

struct BloomSettings {
  float strength;
  float radius;     // 0 to 1: the share of the halo that each level leaves to the wider ones.
  float threshold;  // The brightness at which half of the light blooms.
  float exposure;   // 0 turns bloom off, along with linear blending and tone mapping.
};

// For a host that hands over its whole drawing buffer.
struct Screen {
  float width;
  float float_targets;              // The context can render to RGBA16F.
  float blank;                      // It shows the background alone, so an empty frame needs no work.
  std::array<float, 4> background;  // sRGB, premultiplied.
  BloomSettings bloom;
};

struct Frame {
  View view;
  Screen screen;
};

}  // namespace sparkfield::render
