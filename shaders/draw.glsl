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
  // The family, the sprite, and its sides or its cell, for each option of a pick or for the one sprite.
  ivec4 options[PICKS + 1];
} draw;

// In the order of Sprite. A ribbon takes the place of `none`, and a stencil is a kind of image.
// FAMILY is the one that the program is for, or DISC for all the plain shapes.
const int GLOW = 0, DISC = 1, SQUARE = 2, STAR = 3, RING = 4, SMOKE = 5, RIBBON = 6, TRIANGLE = 7, HEART = 8;
const int IMAGE = 9, POLYGON = 10, TEXTURE = 11, STENCIL = 12;

const bool PICKED = PICKS > 0 && FAMILY != RIBBON;
