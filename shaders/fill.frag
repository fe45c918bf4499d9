// One colour, premultiplied.
out vec4 result;

void main() {
  result = u[0];
}
