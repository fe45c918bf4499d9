// What sprites, ribbons and meshes have in common. The locations follow Attribute in native/compiled/attribute.hpp.
// Some drivers count gl_VertexID and gl_InstanceID among the 16 attributes, so no program has more than that in all.
#if IS_RIBBON
vec4 position;  // See ribbon.vert.
#else
layout(location = 0) in vec4 position;
#endif
layout(location = 2) in float size;
layout(location = 3) in vec4 color;
layout(location = 5) in float seed;
layout(location = 6) in vec2 age;  // y: how much of it a tumbling particle has lain still.
layout(location = 15) in vec4 orientation;

out vec4 tint;   // Straight alpha, in the target's colour space.
out vec4 place;  // xy: -1 to 1 across the sprite. zw: its flipbook cell, or its offset in the noise.
// No varying is flat, for which D3D11 and Metal add a pass to each draw. Those that are constant come out so.
out float picked;
int pick;
// Toward the light, in the same axes as the normal, and `ambient`. Only a mesh gives a normal.
STYLED(out vec4 lamp; out vec3 normal;)

const vec4 hidden = vec4(2, 2, 2, 1);

// Gives the particle's radius in view space, whose scale differs from the world's under a scaled
// three.js object, and starts `tint` as its colour.
float beginAt(float phase, float ownSize, vec4 ownColor) {
  float diameter;
  overLife(clamp(phase, 0., 1.), diameter, tint.r, tint.g, tint.b, tint.a);
  if (on(HAS_COLOR)) tint *= ownColor;
  ivec4 option = draw.options[PICKED ? pick : 0];
  if (PICKED && option.x == IMAGE && (draw.untinted[option.z >> 5] >> (option.z & 31) & 1) != 0) tint.rgb = vec3(1);
  return .5 * diameter * (on(HAS_SIZE) ? ownSize : 1.) * length(draw.view[0].xyz);
}

float begin() {
  return beginAt(position.w, size, color);
}

// Sets `pick`, as native/compiler/systems/packing.cpp does for reading, and gives the family of that sprite.
int choose() {
  pick = PICKED ? int(fract(seed * 256.) * float(PICKS)) : 0;
  return PICKED ? draw.options[pick].x : FAMILY;
}

// How many frames of its flipbook it has been through.
float page() {
  return draw.fps < 0. ? min(position.w * draw.frames, draw.frames - 1.) : age.x * draw.fps;
}

// The column and row of its picture, or of a later frame.
vec2 cellAt(float later) {
  int cell = int(page() + later + floor(float(draw.randomStart) * seed * draw.frames)) % int(draw.frames);
  if (PICKED) cell = draw.options[pick].z;
  return vec2(cell % int(draw.grid.x), cell / int(draw.grid.x));
}

// In view space.
mat3 orientedAxes() {
  vec3 axis = orientation.xyz;
  mat3 axes;
  for (int i = 0; i < 3; i++) {
    axes[i] = normalize(mat3(draw.view) * (mat3(1)[i] + 2. * cross(axis, cross(axis, mat3(1)[i]) + orientation.w * mat3(1)[i])));
  }
  return axes;
}

float chance(float which) {
  return hash(vec2(seed * 16777216., which));
}

// The axis stays near a sprite's plane, or some would only spin.
vec3 tumbled(vec3 vector) {
  float heading = 6.283 * chance(1.), angle = draw.tumble * (age.x - age.y) + 6.283 * chance(2.);
  vec3 axis = normalize(vec3(cos(heading), sin(heading), chance(3.) - .5));
  return mix(axis * dot(axis, vector), vector, cos(angle)) + cross(axis, vector) * sin(angle);
}

// The length that one pixel covers at a point in view space.
float pixelAt(vec3 point) {
  float gain = length(vec2(draw.projection[0].y, draw.projection[1].y));  // It may turn or flip the picture.
  return abs(2. * (draw.projection * vec4(point, 1)).w / (gain * draw.viewportHeight));
}

// The way the camera looks at a point in view space, with z = -1.
vec3 rayTo(vec3 point) {
  return draw.projection[2].w == 0. ? vec3(0, 0, -1) : point / max(-point.z, 1e-6);
}

void finish(vec3 point, vec4 shade) {
  tint = max(shade * tint * draw.tint, 0.);
  if (draw.flicker > 0.) {
    float dip = noise(vec2(age.x * draw.flickerRate + seed * 64., floor(seed * 65536.)));
    tint.a *= 1. - draw.flicker * smoothstep(.2, .8, dip);
  }
  if (on(LINEAR)) tint.rgb = toLinear(tint.rgb);
  // Where the target is sRGB, the square root is close to multiplying the light itself.
  tint.rgb *= on(LINEAR) ? draw.intensity : sqrt(draw.intensity);

  picked = float(pick);
  gl_Position = draw.projection * vec4(point, 1);
  if (draw.logDepth > 0. && gl_Position.w > 0.) {
    gl_Position.z = (log2(1. + gl_Position.w) * draw.logDepth - 1.) * gl_Position.w;
  }
  if (position.w < 0.) gl_Position = hidden;
}
