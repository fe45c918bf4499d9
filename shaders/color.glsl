// What the fragment shaders around the looks know of colour.
float peak(vec3 color) {
  return max(color.r, max(color.g, color.b));
}

vec3 toLinear(vec3 color) {
  return mix(color / 12.92, pow((color + .055) / 1.055, vec3(2.4)), step(.04045, color));
}

vec3 toSrgb(vec3 color) {
  return mix(color * 12.92, 1.055 * pow(color, vec3(1. / 2.4)) - .055, step(.0031308, color));
}
