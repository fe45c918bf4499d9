// The frame around a material's `vertex`. native/webgl/material_cache.cpp writes what comes before.
void main() {
  Corner corner = vertex(draw.view, draw.projection, fetch());
  send(corner.varyings);
  gl_Position = vec4(corner.position, 1);
#ifndef SCREEN
  gl_Position = corner.isHidden ? vec4(2, 2, 2, 1) : draw.projection * gl_Position;
#endif
}
