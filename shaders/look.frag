// The frame around a material's `surface` and `blend`.
out vec4 written;

void main() {
  Surface shaded = surface(draw.view, draw.projection, receive());
  if (shaded.isDiscarded) discard;
#ifdef ATMOSPHERE
  shaded.color = withTones(shaded.color);
  written = blend(shaded, sceneFog());
#else
  written = blend(shaded, vec4(0));
#endif
}
