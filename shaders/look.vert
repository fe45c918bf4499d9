// The frame around a material's `vertex`. native/webgl/material_cache.cpp writes what comes before.
#ifdef ATMOSPHERE
out float depth;
#endif

void main() {
  Corner corner = vertex(draw.view, draw.projection, fetch());
  send(corner.varyings);
#ifdef ATMOSPHERE
  depth = -corner.position.z;
#endif
  gl_Position = draw.projection * vec4(corner.position, 1);
  if (draw.logDepth > 0. && gl_Position.w > 0.) {
    gl_Position.z = (log2(1. + gl_Position.w) * draw.logDepth - 1.) * gl_Position.w;
  }
  if (corner.isHidden) gl_Position = vec4(2, 2, 2, 1);
}
