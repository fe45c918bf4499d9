// Shades the body that particles melt into. See native/compiler/shading/melting.cpp.
layout(std140) uniform Finish {
  float edge, highlight, refraction;
  float up;  // -1 where the picture is upside down.
  float gain, lightAlpha;
} finish;
uniform highp sampler2D texture2, texture3;
#define picture first
#define body second
#define relief texture2
#define front texture3

in vec2 place;
out vec4 result;

const float threshold = .42;  // The weight at the radius of a lone particle.

// How much nearer the surface is at `to` than at `from`, which are depths as directions.
float rise(vec2 from, vec2 to) {
  return atan(from.x * to.y - from.y * to.x, dot(from, to) + 1e-9) / 6.2832;
}

vec2 around(float k) { return vec2(cos(k * .7854), sin(k * .7854)); }

// Between particles, a pixel takes the depth of one beside it.
float depthAt(vec2 reach) {
  float depth = textureLod(front, place, 0.).r;
  for (float k = 0.; k < 8. && fract(depth) == 0.; k++) {
    depth = textureLod(front, place + reach * around(k), 0.).r;
  }
  return depth;
}

void main() {
  vec4 sums = textureLod(body, place, 0.);
  if (sums.a < .5 * threshold) discard;
  vec4 traits = textureLod(relief, place, 0.);
  vec2 pixels = vec2(textureSize(body, 0));
  float opacity = min(traits.x / sums.a, 1.), size = max(traits.y / sums.a, 2. / pixels.y);
  vec2 oneSize = size * pixels.y / pixels;

  // Toward the inside: of the weight, for each size, and of the depth.
  vec2 thickening, slope;
  for (int axis = 0; axis < 2; axis++) {
    vec2 along = oneSize * vec2(1 - axis, axis);
    thickening[axis] = (textureLod(body, place + .15 * along, 0.).a - textureLod(body, place - .15 * along, 0.).a) / .3;
    slope[axis] = (rise(textureLod(relief, place - .7 * along, 0.).zw, traits.zw) +
                   rise(traits.zw, textureLod(relief, place + .7 * along, 0.).zw)) / (1.4 * size);
  }
  float cover = clamp(.5 + (sums.a - threshold) * size * pixels.y / max(length(thickening), 1e-3), 0., 1.);
  if (cover == 0.) discard;

  // It is rounded toward its outline, and deeper in the single particles must not show.
  float rim = 1. - smoothstep(threshold, 1.5, sums.a);
  vec2 outward = -thickening / max(length(thickening), 1.6) * (1.6 * rim * rim);
  for (float k = 0.; k < 8.; k++) {
    outward -= .3 * around(k) * smoothstep(0., 1.6, textureLod(body, place + oneSize * around(k), 0.).a);
  }

  vec3 normal = normalize(vec3(outward - clamp(slope, -3., 3.), 1));

  vec3 toLight = normalize(vec3(-.45, .7 * finish.up, .55));
  float presence = smoothstep(0., .15, opacity), glancing = 1. - normal.z;
  vec3 color = sums.rgb / sums.a * (1. + .35 * (dot(normal, toLight) - toLight.z));
  float edge = min(abs(finish.edge) * glancing * 2.5, 1.) * presence;
  vec4 own = mix(vec4(color, 1) * opacity, vec4(vec3(finish.edge > 0. ? finish.gain : 0.), 1), edge);
  float gloss = pow(max(dot(normal, normalize(toLight + vec3(0, 0, 1))), 0.), 90.) * finish.highlight * presence;

  vec2 shifted = gl_FragCoord.xy - normal.xy * finish.refraction * presence * pixels.y;
  vec4 inside = own + textureLod(picture, shifted / vec2(textureSize(picture, 0)), 0.) * (1. - own.a);
  inside += vec4(vec3(gloss * finish.gain), min(gloss, 1.) * finish.lightAlpha * (1. - inside.a));
  result = mix(texelFetch(picture, ivec2(gl_FragCoord.xy), 0), inside, cover);
  gl_FragDepth = depthAt(.6 * oneSize);
}
