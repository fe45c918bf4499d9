#version 300 es
// The start of every shader.
precision highp float;
precision highp int;

uniform highp sampler2D first, second;

float peak(vec3 color) {
  return max(color.r, max(color.g, color.b));
}

vec3 toLinear(vec3 color) {
  return mix(color / 12.92, pow((color + .055) / 1.055, vec3(2.4)), step(.04045, color));
}

vec3 toSrgb(vec3 color) {
  return mix(color * 12.92, 1.055 * pow(color, vec3(1. / 2.4)) - .055, step(.0031308, color));
}

// Whole-number arithmetic, because the usual fract(sin(x)) differs between GPUs.
float hash(vec2 cell) {
  uvec2 bits = uvec2(ivec2(cell)) * uvec2(0x9e3779b1u, 0x85ebca77u);
  uint mixed = bits.x ^ bits.y;
  mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6du;
  return float((mixed ^ mixed >> 13) * 0x297a2d39u >> 8) / 16777216.;
}

// Smooth value noise, 0 to 1, with features one unit apart.
float noise(vec2 point) {
  vec2 cell = floor(point), blend = smoothstep(0., 1., point - cell);
  return mix(mix(hash(cell), hash(cell + vec2(1, 0)), blend.x),
             mix(hash(cell + vec2(0, 1)), hash(cell + 1.), blend.x), blend.y);
}
