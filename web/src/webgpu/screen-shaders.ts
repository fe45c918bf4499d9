// The passes over a whole picture. shaders/ has each in GLSL, with its reasons, and a test compares the two.

/** `settings` holds what the GLSL's uniform block does. A place runs from the top left. */
export const screenShaders = /* wgsl */ `
@group(0) @binding(0) var<uniform> settings: vec4f;
@group(0) @binding(1) var smoothly: sampler;
@group(0) @binding(2) var first: texture_2d<f32>;
@group(0) @binding(3) var second: texture_2d<f32>;

struct Pixel { @builtin(position) at: vec4f, @location(0) place: vec2f }

@vertex fn cover(@builtin(vertex_index) index: u32) -> Pixel {
  let place = vec2f(vec2u(index & 1, index >> 1)) * 2;
  return Pixel(vec4f(place * vec2f(2, -2) + vec2f(-1, 1), 0, 1), place);
}

fn read(picture: texture_2d<f32>, place: vec2f) -> vec4f { return textureSampleLevel(picture, smoothly, place, 0); }
fn peak(color: vec3f) -> f32 { return max(color.r, max(color.g, color.b)); }
fn toSrgb(color: vec3f) -> vec3f {
  return select(color * 12.92, 1.055 * pow(color, vec3f(1 / 2.4)) - .055, color >= vec3f(.0031308));
}

@fragment fn copy(pixel: Pixel) -> @location(0) vec4f { return read(first, pixel.place); }
@fragment fn fill() -> @location(0) vec4f { return settings; }

@fragment fn bend(pixel: Pixel) -> @location(0) vec4f {
  let ways = textureLoad(second, vec2u(pixel.at.xy), 0);
  if (all(ways == vec4f())) { discard; }
  let size = vec2f(textureDimensions(first));
  let shift = clamp(ways.xy - ways.zw, vec2f(-1), vec2f(1)) * vec2f(.25, -.25);
  return read(first, pixel.place - shift * size.y / size);
}

@fragment fn blur(pixel: Pixel) -> @location(0) vec4f {
  let texel = 1 / vec2f(textureDimensions(first));
  var sum = vec3f();
  for (var tap = 0; tap < 9; tap++) {
    let offset = vec2f(vec2i(tap % 3, tap / 3)) - 1;
    let weight = .5 - .25 * abs(offset);
    sum += min(read(first, pixel.place + offset * texel).rgb, vec3f(500)) * weight.x * weight.y;
  }
  let light = peak(sum) * peak(sum);
  return vec4f(sum * light / (light + settings.x * settings.x + 1e-12), 1) * settings.y;
}

fn toneMap(given: vec3f) -> vec3f {
  const knee = .6;
  let light = given + .04 * max(peak(given) - 1, 0);
  return min(light, vec3f(knee)) + (1 - knee) * (1 - exp(min(knee - light, vec3f()) / (1 - knee)));
}

fn hash(cell: vec2f) -> f32 {
  let bits = vec2u(cell) * vec2u(0x9e3779b1, 0x85ebca77);
  var mixed = bits.x ^ bits.y;
  mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6d;
  return f32(((mixed ^ (mixed >> 13)) * 0x297a2d39) >> 8) / 16777216;
}

@fragment fn composite(pixel: Pixel) -> @location(0) vec4f {
  let scene = clamp(read(first, pixel.place), vec4f(), vec4f(500));
  let matter = min(scene.a, 1);
  let edge = smoothstep(vec2f(), vec2f(1), min(pixel.place, 1 - pixel.place) / settings.zw);
  var halo = read(second, pixel.place).rgb * settings.x * edge.x * edge.y;
  halo *= max(1 - .0005 / (peak(halo) + 1e-9), 0);
  var light = (scene.rgb + halo * (1 - matter)) * settings.y;
  light = mix(toneMap(light), min(light, vec3f(1)), matter);
  let shown = toSrgb(light);
  let alpha = 1 + peak(shown) - toSrgb(vec3f(min(peak(light) + 1 - matter, 1))).x;
  let cell = vec2f(pixel.at.x, f32(textureDimensions(first).y) - pixel.at.y);
  let dither = (hash(cell) - .5) / 255 * step(.002, alpha) * (1 - matter);
  return saturate(vec4f(shown, alpha) + dither);
}`;
