// The tone curves that a host may ask for, from linear light to linear light. Each is its author's published fit.

// Narkowicz and Hill's fit of ACES, with the gain that three.js gives it.
vec3 aces(vec3 light) {
  vec3 x = mat3(.59719, .076, .0284, .35458, .90834, .13383, .04823, .01566, .83777) * light / .6;
  x = (x * (x + .0245786) - .000090537) / (x * (.983729 * x + .432951) + .238081);
  return mat3(1.60475, -.10208, -.00327, -.53108, 1.10813, -.07276, -.07367, -.00605, 1.07602) * x;
}

// Sobotka's AgX in Rec. 2020, with Wrensch's polynomial.
vec3 agx(vec3 light) {
  vec3 x = mat3(.6274, .0691, .0164, .3293, .9195, .088, .0433, .0113, .8956) * light;
  x = mat3(.85663, .13732, .1119, .09512, .76124, .0768, .04825, .10144, .8113) * x;
  x = clamp((log2(max(x, 1e-10)) + 12.47393) / 16.5, 0., 1.);
  x = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + .4298) * x + .1191) * x - .00232;
  x = mat3(1.1271, -.14133, -.14133, -.11061, 1.15782, -.11061, -.01649, -.01649, 1.25194) * x;
  return mat3(1.6605, -.1246, -.0182, -.5876, 1.1329, -.1006, -.0728, -.0083, 1.1187) * pow(max(x, 0.), vec3(2.2));
}

// Khronos PBR Neutral.
vec3 neutral(vec3 light) {
  float least = min(light.r, min(light.g, light.b));
  light -= least < .08 ? least - 6.25 * least * least : .04;
  float top = peak(light), eased = 1. - .0576 / (top - .52);
  if (top < .76) return light;
  return mix(vec3(eased), light * eased / top, 1. / (.15 * (top - eased) + 1.));
}

// `mode` counts from 1, through `toneMappings` in web/src/render/draw-request.ts.
vec3 toneMapped(vec3 light, int mode) {
  if (mode == 2) light /= 1. + light;
  if (mode == 3) {
    // Hejl and Burgess-Dawson's filmic curve, which gives a gamma of 2.2.
    vec3 x = max(light - .004, 0.);
    light = pow(x * (6.2 * x + .5) / (x * (6.2 * x + 1.7) + .06), vec3(2.2));
  }
  if (mode == 4) light = aces(light);
  if (mode == 5) light = agx(light);
  if (mode == 6) light = neutral(light);
  return clamp(light, 0., 1.);
}
