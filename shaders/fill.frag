// One colour, premultiplied.
layout(std140) uniform Fill {
  vec4 color;
} fill;

out vec4 result;

void main() {
  result = fill.color;
}
