// The start of a particle's fragment shader: its inputs, and how it reads a sheet of pictures.
in vec4 tint;
in vec4 place;
in float picked;
int pick;
STYLED(in vec4 lamp; in vec3 normal;)

// One level of a flipbook, as web/src/render/mipmaps.ts lays it out. Staying half a texel inside the cell
// keeps the neighbouring frames out.
vec4 frameAt(vec2 inCell, vec2 which, int level) {
  vec2 size = vec2(textureSize(first, 0) >> level), cell = floor((size + .5) / draw.grid);
  return textureLod(first, (which * cell + clamp(inCell * cell, vec2(.5), cell - .5)) / size, float(level));
}

vec4 flipbookAt(vec2 inCell, vec2 which, float texelsInPixel) {
  vec2 cell = vec2(textureSize(first, 0)) / draw.grid;
  float last = floor(log2(min(cell.x, cell.y) + .5)), level = clamp(log2(texelsInPixel + 1e-6), 0., last);
  return mix(frameAt(inCell, which, int(level)), frameAt(inCell, which, int(ceil(level))), fract(level));
}
