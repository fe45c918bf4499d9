// The frame around a material's `surface` and `blend`.
out vec4 written;

void main() {
  Surface shaded = surface(draw.view, draw.projection, receive());
  if (shaded.isDiscarded) discard;
  written = blend(shaded, vec4(0));
#ifdef SCREEN
  gl_FragDepth = shaded.matter;
#endif
}
