// The fog and the tone mapping of a host's scene.
in float depth;

// Its colour, and the share of this pixel that it takes.
vec4 sceneFog() {
  vec3 color = vec3(draw.fogRed, draw.fogGreen, draw.fogBlue);
  float thickness = draw.fogDensity * depth;
  return vec4(draw.isLinear > 0. ? toLinear(color) : color,
              draw.fogFar > draw.fogNear ? smoothstep(draw.fogNear, draw.fogFar, depth) : 1. - exp(-thickness * thickness));
}

vec3 withTones(vec3 color) {
  if (draw.toneMapping == 0.) return color;
  bool isLinear = draw.isLinear > 0.;
  vec3 light = toneMapped((isLinear ? color : toLinear(color)) * draw.exposure, int(draw.toneMapping));
  return isLinear ? light : toSrgb(light);
}
