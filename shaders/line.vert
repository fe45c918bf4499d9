// One instance is one line of `look.links`: a strip of four corners, from `position` along `span`.
layout(location = 1) in vec3 span;

void main() {
  vec3 along = mat3(draw.view) * span;
  vec3 point = (draw.view * vec4(position.xyz, 1)).xyz + along * float(gl_VertexID >> 1);
  vec3 across = cross(along, rayTo(point));
  // One thinner than a pixel is drawn fainter instead. The margin leaves room for a smooth edge.
  float extent = begin(), pixel = pixelAt(point), drawn = max(extent, .5 * pixel);
  float offset = (float(gl_VertexID & 1) * 2. - 1.) * (drawn + .5 * pixel);
  point += across * offset / max(length(across), 1e-12);
  place = vec4(offset / drawn, 0, 0, 0);
  pick = 0;
  finish(point, vec4(1, 1, 1, extent / drawn));
  STYLED(dress(point, vec3(0, 0, 1));)
}
