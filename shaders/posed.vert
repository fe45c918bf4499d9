// What styled sprites and meshes have in common.
layout(location = 8) in vec3 pivot;
layout(location = 9) in vec3 scale;
layout(location = 10) in vec3 angles;
layout(location = 11) in vec4 light;

// Multiplies a particle's width, height and depth.
vec3 scaling() {
  vec2 ofPicture = has(HOSTED) && FORM == FLAT ? draw.style.frames[2 * frameOf(pick) + 1].zw : vec2(1);
  return (has(SCALED) ? scale : vec3(1)) * vec3(ofPicture, 1);
}

// The axes that its facing gives it, once it has turned to the viewer and by its own angles.
mat3 posed(mat3 axes, vec3 center) {
  if (has(UPRIGHT)) {
    vec3 side = cross(rayTo(center), axes[1]);
    // From straight above, any side is as good.
    if (dot(side, side) > 1e-8) axes[0] = normalize(side);
    axes[2] = cross(axes[0], axes[1]);
  }
  if (!has(TURNED)) return axes;
  vec3 s = sin(angles), c = cos(angles);
  return axes * mat3(c.z, s.z, 0, -s.z, c.z, 0, 0, 0, 1) * mat3(c.y, 0, -s.y, 0, 1, 0, s.y, 0, c.y) *
         mat3(1, 0, 0, 0, c.x, s.x, 0, -s.x, c.x);
}

vec3 towardLight() {
  return has(LIT) ? normalize(mat3(draw.view) * light.xyz) : vec3(0, 0, 1);
}
