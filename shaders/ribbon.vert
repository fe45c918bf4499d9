// One instance is the piece of a ribbon between two points of a particle's past: a strip that follows
// a cubic through them. Neighbouring pieces agree on the direction at the point they share.
layout(location = 7) in vec4 before;
layout(location = 8) in vec4 from;
layout(location = 9) in vec4 to;
layout(location = 10) in vec4 after;

const float steps = 3.;  // As ribbon_steps in native/render/particles.cpp.

vec3 unit(vec3 vector) {
  return vector / max(length(vector), 1e-12);
}

void main() {
  int index = gl_InstanceID % draw.trailPoints;
  vec3 chord = to.xyz - from.xyz;
  float span = length(chord), t = float(gl_VertexID >> 1) / steps, s = 1. - t;

  // Tangents as long as the chord cannot overshoot, however unevenly the points are spaced.
  vec3 start = span * unit(index == 0 ? chord : to.xyz - before.xyz);
  vec3 end = span * unit(index == draw.trailPoints - 2 ? chord : after.xyz - from.xyz);
  vec3 point = from.xyz + chord * t * t * (3. - 2. * t) + (start * s - end * t) * s * t;
  vec3 tangent = chord * 6. * s * t + start * s * (1. - 3. * t) + end * t * (3. * t - 2.);

  point = (draw.view * vec4(point, 1)).xyz;
  vec3 across = unit(cross(unit(mat3(draw.view) * tangent), draw.facesUp ? draw.view[1].xyz : rayTo(point)));

  float along = mix(from.w, to.w, t), side = float(gl_VertexID & 1) * 2. - 1.;
  float width;
  vec4 shade;
  alongTrail(along, width, shade.r, shade.g, shade.b, shade.a);
  float extent = begin() * width;
  float drawn = max(extent, 1.6 * pixelAt(point));
  place = vec4(side, 0, 0, 0);
  finish(point + across * side * drawn, shade * vec4(1, 1, 1, extent / drawn));

  // The last point's instance would join one particle to the next.
  if (index == draw.trailPoints - 1 || span == 0.) gl_Position = hidden;
}
