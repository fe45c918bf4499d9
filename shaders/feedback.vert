// The start of a shader that steps or packs records. native/webgl/feedback/feedback_shader.cpp writes the rest.
uint fromTable(int index) {
  return floatBitsToUint(texelFetch(first, ivec2(index % 2048, index / 2048), 0).r);
}
