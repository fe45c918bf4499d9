// The parameters of one draw call of particles. DrawBlock in native/render/particles.cpp mirrors it.
layout(std140) uniform Draw {
  mat4 view, projection;
  vec2 proportions;  // The sprite's width and height, for a size of 1.
  vec2 grid;         // A flipbook's columns and rows.
  float viewportHeight, logDepth, lightAlpha, gain;
  float intensity, stretch, tumble, flicker, flickerRate;
  float frames, fps;
  int sprite, trailPoints;
  bool linear, additive, facesUp, randomStart, hasSize, hasColor, hasRotation;
  uvec4 overLifeNumbers[LIFE_VECTORS], alongTrailNumbers[TRAIL_VECTORS];  // See curve_shaders.hpp.
} draw;

// In the order of Look::Sprite. A ribbon takes the place of `none`, and a stencil is a kind of image.
// FAMILY is the one that the program is for, or DISC for all the plain shapes.
const int GLOW = 0, DISC = 1, SQUARE = 2, STAR = 3, RING = 4, SMOKE = 5, RIBBON = 6, IMAGE = 7, STENCIL = 8;
