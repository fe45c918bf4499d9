// One step down or up the bloom pyramid: a 3 x 3 tent filter.
layout(std140) uniform Blur {
  float threshold, share;
} blur;

in vec2 place;
out vec4 result;

void main() {
  vec2 texel = 1. / vec2(textureSize(first, 0));
  vec3 sum = vec3(0);
  for (int tap = 0; tap < 9; tap++) {
    vec2 offset = vec2(tap % 3, tap / 3) - 1., weight = .5 - .25 * abs(offset);
    // The cap keeps a pixel that overflowed from spreading infinity over the picture.
    sum += min(textureLod(first, place + offset * texel, 0.).rgb, 500.) * weight.x * weight.y;
  }
  // A soft threshold: a hard one would make halos switch on and off.
  float light = peak(sum);
  light *= light;
  result = vec4(sum * light / (light + blur.threshold * blur.threshold + 1e-12), 1) * blur.share;
}
