// STYLED(code) is that code in a styled program (style.glsl), and nothing in a plain one.

// The parameters of one draw call of particles. DrawBlock in native/render/particles.cpp mirrors it.
layout(std140) uniform Draw {
  mat4 view, projection;
  vec4 tint;         // The host's, for all particles.
  vec2 proportions;  // The sprite's width and height, for a size of 1.
  vec2 grid;         // A flipbook's columns and rows.
  float viewportHeight, logDepth, lightAlpha, gain;
  float intensity, stretch, tumble, flicker, flickerRate;
  float frames, fps;
  int sprite, trailPoints;
  bool linear, additive, oriented, randomStart, hasSize, hasColor, hasRotation;
  uvec4 overLifeNumbers[LIFE_VECTORS], alongTrailNumbers[TRAIL_VECTORS];  // See curve_shaders.hpp.
  // For each option of a pick, or for the one sprite: its family, itself, its sides or its cell, and
  // whether it keeps its own colours.
  ivec4 options[PICKS + 1];
  STYLED(Style style;)
} draw;

// In the order of Sprite. A ribbon takes the place of `none`, and a stencil is a kind of image.
// FAMILY is the one that the program is for, or DISC for all the plain shapes.
const int GLOW = 0, DISC = 1, SQUARE = 2, STAR = 3, RING = 4, SMOKE = 5, RIBBON = 6, TRIANGLE = 7, HEART = 8;
const int BUBBLE = 9, IMAGE = 10, POLYGON = 11, TEXTURE = 12, STENCIL = 13;

// What FORM may be: the program draws sprites, ribbons, meshes or the lines of links.
const int FLAT = 0, BAND = 1, MESH = 2, LINE = 3;
const bool PICKED = PICKS > 0;

// Which of a sheet's pictures an option has.
int frameOf(int option) {
  return draw.options[option].x == IMAGE ? draw.options[option].z : PICKS;
}
