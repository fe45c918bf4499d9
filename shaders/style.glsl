// What a styled program has beyond a plain one: all that a look or a host may add to a tinted sprite.
// StyleBlock in native/compiler/style.hpp mirrors it, up to the frames.
struct Style {
  vec4 ramp[16];
  float across, along, softness, nearCamera;
  float feather, rim, tile, period;
  int rampColors, blend;
  // For each picture in a texture of the host's: its top left corner and its top edge, then its left edge
  // and its proportions.
  vec4 frames[2 * PICKS + 2];
};

// In the order of Blend.
const int ALPHA = 0, ADD = 1, MULTIPLY = 2, SCREEN = 3, MIXED = 4;

// The bits of FLAGS, in the order of `style_flags`.
const int UPRIGHT = 0, PIVOTED = 1, SCALED = 2, TURNED = 3, LIT = 4, SCROLLS = 5, SURFACE = 6, SOFT = 7;
const int ERODES = 8, SMOOTH = 9, SOLID = 10, CLOSED = 11, EDGED = 12, CURVED = 13;
const int HOSTED = 14, RAMPED = 15;

bool has(int flag) {
  return (FLAGS >> flag & 1) != 0;
}
