// One instance is one particle: the triangles of native/compiler/mesh_geometry.cpp.
layout(location = 1) in vec4 cornerU;
layout(location = 4) in float rotation;
layout(location = 7) in vec4 normalV;

void main() {
  int family = choose();
  vec3 center = (draw.view * vec4(position.xyz, 1)).xyz;
  vec3 sides = 2. * begin() * scaling() * vec3(1, draw.sides.y * draw.aspect, 1);
  mat3 axes = posed(orientedAxes(), center);
  float s = on(HAS_ROTATION) ? sin(rotation) : 0., c = on(HAS_ROTATION) ? cos(rotation) : 1.;
  axes *= mat3(c, 0, -s, 0, 1, 0, s, 0, c);
  if (draw.tumble > 0.) axes = mat3(tumbled(axes[0]), tumbled(axes[1]), tumbled(axes[2]));

  vec3 point = center + axes * ((cornerU.xyz - (has(PIVOTED) ? pivot : vec3(0))) * sides);
  // A normal takes the inverse of the scale, here without dividing.
  sides = max(sides / max(peak(sides), 1e-30), 1e-4);
  normal = axes * (normalV.xyz * sides.yzx * sides.zxy);
  lamp = vec4(towardLight(), light.w);

  vec2 uv = vec2(cornerU.w, normalV.w);
  // The middle of a square has no edge, so these cover the whole surface.
  int sprite = draw.options[pick].y;
  bool fills = family == IMAGE || sprite == SQUARE || sprite == GLOW;
  place = vec4(fills ? vec2(0) : uv * vec2(2, -2) + vec2(-1, 1), seed * 200., position.w);
  if (family == IMAGE) place.zw = cellAt(0.);
  finish(point, vec4(1));
  dress(point, vec3(uv, 1), surface);
  if (family == RIBBON) gl_Position = hidden;
}
