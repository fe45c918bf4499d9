// Paints a sprite, a ribbon or a mesh, with premultiplied alpha.
out vec4 result;

// How much of this pixel lies where `distance` is negative.
float inside(float distance, float pixel) {
  return clamp(.5 - distance / max(pixel, 1e-6), 0., 1.);
}

// The distance from a five-pointed star, after folding the plane onto half of one point.
float star(vec2 point) {
  float angle = abs(mod(atan(point.x, point.y + 1e-6) + .6283, 1.2566) - .6283);
  return dot(length(point) * vec2(sin(angle), cos(angle)) - vec2(0, 1), vec2(.915, .403));
}

float polygon(vec2 point, float sides) {
  float turn = 3.14159 / sides;
  return length(point) * cos(mod(atan(point.x, point.y + 1e-6), 2. * turn) - turn) - cos(turn);
}

// Each half is a band with a round end, which leans out from the tip.
float heart(vec2 point) {
  vec2 along = mat2(1, -1, 1, 1) * vec2(abs(point.x), point.y + .914) * .7071;
  return length(vec2(max(along.x - 1.172, 0.), along.y - .586)) - .586;
}

vec4 picture(vec2 inCell) {
  vec2 cell = vec2(textureSize(first, 0)) / draw.grid;
  float texelsInPixel = max(length(dFdx(inCell) * cell), length(dFdy(inCell) * cell));
  vec4 texel;
  if (draw.grid == vec2(1)) {
    texel = texture(first, inCell);
  } else {
    texel = flipbookAt(inCell, round(place.zw), texelsInPixel);
  }
  STYLED(texel = styledTexel(inCell, texelsInPixel);)
  if (!on(STENCIL)) return vec4(texel.rgb / max(texel.a, 1e-4), texel.a);
  // Enlarged, a shape's edge is a long ramp with the outline half way up. This makes it a pixel wide again.
  // The cube eases that in, so that thin lines do not vanish at once.
  float slope = max(length(vec2(dFdx(texel.a), dFdy(texel.a))), texelsInPixel * texelsInPixel * texelsInPixel);
  return vec4(1, 1, 1, inside(.5 - texel.a, min(slope, 1.)));
}

void main() {
  pick = int(picked + .5);
  vec2 point = FORM == STRIP ? vec2(place.x / place.y, 0) : place.xy;
  vec2 pixel = sqrt(dFdx(point) * dFdx(point) + dFdy(point) * dFdy(point));
  float square = dot(point, point), reach = sqrt(square);
  float radialPixel = length(pixel * (abs(point) + 1e-6)) / (reach + 1e-6);
  float dome = max(1. - square, 0.), cover, heat = 0.;
  // With multisampling, a pixel's centre can lie outside the triangle, where the tint runs on below zero.
  vec3 paint = max(tint.rgb, 0.);
  float opacity = clamp(tint.a, 0., 1.);

  ivec4 option = draw.options[PICKED ? pick : 0];
  int family = PICKED ? option.x : FAMILY, shape = family == DISC ? option.y : SQUARE;
  if (family == GLOW || family == RIBBON) {
    // A bright middle in a wide skirt that reaches zero with no slope.
    cover = dome * dome / (1. + square * (family == GLOW ? 3. : 1.));
    // A white core would look grey in a faint particle, and twinkle in one too small for the pixels.
    heat = pow(cover, 6.) * opacity * smoothstep(-.45, -.15, -max(pixel.x, pixel.y));
    if (on(LINEAR)) cover *= sqrt(cover);
  } else if (shape == DISC) {
    cover = inside(reach - 1., radialPixel);
  } else if (shape == STAR) {
    cover = inside(star(point), max(pixel.x, pixel.y));
  } else if (shape == RING) {
    cover = inside(reach - 1., radialPixel) - inside(reach - .84, radialPixel);
  } else if (shape == TRIANGLE || shape == POLYGON) {
    cover = inside(polygon(point, float(option.z)), max(pixel.x, pixel.y));
  } else if (shape == HEART) {
    cover = inside(heart(point), max(pixel.x, pixel.y));
  } else if (family == BUBBLE) {
    // A film reflects most where it is seen edge on, and its thickness there turns the colour.
    float edgeOn = 1. - sqrt(dome);
    vec3 turn = .5 + .5 * cos(3. * edgeOn + 2.2 * point.x + 2.6 * point.y * point.y + vec3(0, 2.1, 4.2));
    vec2 toLamp = mat2(8, 3.5, -8, 3.5) * (point - vec2(-.44, .5)), toEcho = mat2(10, 2, -10, 2) * (point - vec2(.54, -.54));
    float shine = min(1., 1.5 * exp(-dot(toLamp, toLamp))) + .4 * exp(-dot(toEcho, toEcho));
    paint = mix(mix(paint, turn * peak(paint), .4 * edgeOn), vec3(peak(paint)), shine);
    cover = inside(reach - 1., radialPixel) * min(1., .07 + edgeOn * edgeOn * 1.3 + shine);
    if (on(LINEAR)) cover *= sqrt(cover);
  } else if (family == SMOKE) {
    // Each puff has its own patch of noise, whose layers slide apart as it ages.
    vec2 at = point * 1.7 + place.z;
    float lumps = noise(at + place.w * .6);
    float billow = .5 * lumps + .32 * noise(at * 2.1 + lumps - place.w) + .18 * noise(at * 4.7 + lumps);
    cover = smoothstep(0., 1.1, dome * (.25 + billow)) * min(2. * dome, 1.);
    paint *= .78 + .3 * billow;
    if (on(LINEAR)) cover *= sqrt(cover);
  } else {
    cover = inside(abs(point.x) - 1., pixel.x) * inside(abs(point.y) - 1., pixel.y);
    if (FAMILY == IMAGE && family == IMAGE) {
      vec2 inCell = point * vec2(.5, -.5) + .5;
      STYLED(inCell = scrolled();)
      vec4 texel = picture(inCell);
      paint *= on(LINEAR) ? toLinear(texel.rgb) : texel.rgb;
      cover *= texel.a;
    }
  }

  STYLED(result = styled(paint, cover, opacity, heat); return;)
  cover *= opacity;
  if (draw.additive != 0) {
    paint = min(mix(paint, vec3(peak(paint)), heat * (on(LINEAR) ? .35 : .6)) * cover, 250.);
    // Light with no alpha would vanish on a white page.
    result = vec4(paint * draw.gain, min(peak(paint), 1.) * draw.lightAlpha);
  } else {
    result = vec4(min(paint, on(LINEAR) ? 250. : 1.) * draw.gain, 1) * cover;
  }
}
