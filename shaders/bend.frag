// Reads the picture, `first`, through the shifts in `second`. See Material::Role::shift.
in vec2 place;
out vec4 result;

const float farthest = .25;  // As limits::distortion.

void main() {
  vec4 ways = texelFetch(second, ivec2(gl_FragCoord.xy), 0);
  if (ways == vec4(0)) discard;
  vec2 size = vec2(textureSize(first, 0)), shift = clamp(ways.xy - ways.zw, -1., 1.) * farthest;
  result = textureLod(first, place - shift * size.y / size, 0.);
}
