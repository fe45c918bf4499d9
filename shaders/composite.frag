// Adds the bloom to the scene, maps both into the display's range and encodes them for the page.
layout(std140) uniform Composite {
  float strength, exposure;
  vec2 edgeFade;
} composite;

in vec2 place;
out vec4 result;

// Unchanged up to the knee, then each channel eases toward 1, so that orange burns through yellow.
// Light far past white spills into the other channels.
vec3 toneMap(vec3 light) {
  const float knee = .6;
  light += .04 * max(peak(light) - 1., 0.);
  return min(light, knee) + (1. - knee) * (1. - exp(min(knee - light, 0.) / (1. - knee)));
}

// Whole-number arithmetic, because the usual fract(sin(x)) differs between GPUs.
float hash(vec2 cell) {
  uvec2 bits = uvec2(ivec2(cell)) * uvec2(0x9e3779b1u, 0x85ebca77u);
  uint mixed = bits.x ^ bits.y;
  mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6du;
  return float((mixed ^ mixed >> 13) * 0x297a2d39u >> 8) / 16777216.;
}

void main() {
  vec4 scene = clamp(texture(first, place), 0., 500.);
  float matter = min(scene.a, 1.);

  // A halo cut off by the edge of a transparent canvas would show the canvas as a box.
  vec2 edge = smoothstep(0., 1., min(place, 1. - place) / composite.edgeFade);
  vec3 halo = texture(second, place).rgb * composite.strength * edge.x * edge.y;
  // The faintest light is dropped, so that empty pixels stay clear.
  halo *= max(1. - .0005 / (peak(halo) + 1e-9), 0.);

  // Opaque particles keep their exact colours.
  vec3 light = (scene.rgb + halo * (1. - matter)) * composite.exposure;
  light = mix(toneMap(light), min(light, 1.), matter);

  // The page blends in sRGB. This alpha gives what linear blending would over both black and white.
  vec3 shown = toSrgb(light);
  float alpha = 1. + peak(shown) - toSrgb(vec3(min(peak(light) + 1. - matter, 1.))).x;

  // Noise of one level hides the bands in dark halos.
  float dither = (hash(gl_FragCoord.xy) - .5) / 255. * step(.002, alpha) * (1. - matter);
  result = clamp(vec4(shown, alpha) + dither, 0., 1.);
}
