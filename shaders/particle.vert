// What sprites and ribbons have in common. The locations follow Attribute in native/effect/attribute.hpp.
layout(location = 0) in vec4 position;
layout(location = 2) in float size;
layout(location = 3) in vec4 color;
layout(location = 5) in float seed;
layout(location = 6) in float age;

out vec4 tint;   // Straight alpha, in the target's colour space.
out vec4 place;  // xy: -1 to 1 across the sprite. zw: its flipbook cell, or its offset in the noise.
flat out int pick;

const vec4 hidden = vec4(2, 2, 2, 1);

// Gives the particle's radius in view space, whose scale differs from the world's under a scaled
// three.js object, and starts `tint` as its colour.
float begin() {
  float diameter;
  overLife(clamp(position.w, 0., 1.), diameter, tint.r, tint.g, tint.b, tint.a);
  if (draw.hasColor) tint *= color;
  return .5 * diameter * (draw.hasSize ? size : 1.) * length(draw.view[0].xyz);
}

// The length that one pixel covers at a point in view space.
float pixelAt(vec3 point) {
  return abs(2. * (draw.projection * vec4(point, 1)).w / (draw.projection[1].y * draw.viewportHeight));
}

// The way the camera looks at a point in view space, with z = -1.
vec3 rayTo(vec3 point) {
  return draw.projection[2].w == 0. ? vec3(0, 0, -1) : point / max(-point.z, 1e-6);
}

void finish(vec3 point, vec4 shade) {
  tint = max(shade * tint, 0.);
  if (draw.flicker > 0.) {
    float dip = noise(vec2(age * draw.flickerRate + seed * 64., floor(seed * 65536.)));
    tint.a *= 1. - draw.flicker * smoothstep(.2, .8, dip);
  }
  if (draw.linear) tint.rgb = toLinear(tint.rgb);
  tint.rgb *= draw.intensity;

  gl_Position = draw.projection * vec4(point, 1);
  if (draw.logDepth > 0. && gl_Position.w > 0.) {
    gl_Position.z = (log2(1. + gl_Position.w) * draw.logDepth - 1.) * gl_Position.w;
  }
  if (position.w < 0.) gl_Position = hidden;
}
