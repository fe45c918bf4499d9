// STYLED(code) is that code in a styled program (style.glsl), and nothing in a plain one.

// The parameters of one draw call of particles. It has no bool, for which Metal would convert it in each draw.
layout(std140) uniform Draw {
  // The host's part. SceneBlock in native/webgl/scene_block.hpp mirrors it.
  mat4 view, projection;
  vec4 tint, fogColor;  // For all particles.
  vec2 sides;           // The picture's width and height, for a size of 1.
  vec2 grid;            // A flipbook's columns and rows.
  float viewportHeight, logDepth, lightAlpha, gain;
  float fogNear, fogFar, fogDensity, exposure;
  ivec2 untinted;  // A bit for each cell of a pick that keeps its own colours.
  int toneMapping, switches;

  // The material's part, from native/compiler/materials.cpp.
  float aspect, intensity, stretch, tumble;
  float flicker, flickerRate, frames, fps;
  int stripPoints, additive, oriented, randomStart;
  uvec4 overLifeNumbers[LIFE_VECTORS], alongStripNumbers[STRIP_VECTORS];
  // For each option of a pick, or for the one sprite: its family, itself, and its sides or its cell.
  ivec4 options[PICKS + 1];
  STYLED(Style style;)
} draw;

// The bits of `switches`. A light pass writes only the alpha of a mixture's light.
const int LINEAR = 0, HAS_SIZE = 1, HAS_COLOR = 2, HAS_ROTATION = 3, STENCIL = 4, STRAIGHT = 5, DECODED = 6;
const int ZERO_TO_ONE = 7, LIGHT_PASS = 8;

bool on(int bit) {
  return (draw.switches >> bit & 1) != 0;
}

// In the order of Sprite. A ribbon takes the place of `none`.
// FAMILY is the one that the program is for, or DISC for all the plain shapes.
const int GLOW = 0, DISC = 1, SQUARE = 2, STAR = 3, RING = 4, SMOKE = 5, RIBBON = 6, TRIANGLE = 7, HEART = 8;
const int BUBBLE = 9, IMAGE = 10, POLYGON = 11, TEXTURE = 12;

// What FORM may be: the program draws sprites, ribbons, meshes or the lines of links.
const int FLAT = 0, STRIP = 1, MESH = 2, LINE = 3;
const bool PICKED = PICKS > 0;

// Which of a sheet's pictures an option has.
int frameOf(int option) {
  return draw.options[option].x == IMAGE ? draw.options[option].z : PICKS;
}
