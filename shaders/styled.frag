// Erosion, ramps, light, softness, blending and the host's fog and tones. styled.vert explains the inputs.
in vec4 spot, grain;
in vec4 drift, softBlend;
in vec3 nextFrame;

vec2 inPicture() {
  return grain.xy / grain.z;
}

vec2 scrolled() {
  return inPicture() + drift.xy * vec2(-1, 1);
}

vec3 inTarget(vec3 srgb) {
  return on(LINEAR) ? toLinear(srgb) : srgb;
}

// As our own pictures are held: sRGB, premultiplied.
vec4 hostTexel(vec2 inCell, vec2 cell, mat2 change) {
  vec4 corner = draw.style.frames[2 * frameOf(pick)];
  mat2 edges = mat2(corner.zw / draw.grid.x, draw.style.frames[2 * frameOf(pick) + 1].xy / draw.grid.y);
  // Staying half a texel inside keeps the rest of the atlas out.
  vec2 size = vec2(textureSize(first, 0)), margin = .5 / vec2(length(edges[0] * size), length(edges[1] * size));
  vec2 at = corner.xy + edges * ((PICKED ? vec2(0) : cell) + clamp(inCell, margin, 1. - margin));
  vec4 texel = textureGrad(first, at, edges * change[0], edges * change[1]);
  if (!on(STRAIGHT)) texel.rgb /= max(texel.a, 1e-4);
  return vec4((on(DECODED) ? toSrgb(texel.rgb) : texel.rgb) * texel.a, texel.a);
}

vec4 cellTexel(vec2 inCell, vec2 cell, mat2 change, float texelsInPixel) {
  if (has(HOSTED)) return hostTexel(inCell, cell, change);
  if (draw.grid == vec2(1)) return textureGrad(first, inCell, change[0], change[1]);
  return flipbookAt(inCell, cell, texelsInPixel);
}

vec4 styledTexel(vec2 inCell, float texelsInPixel) {
  mat2 change = mat2(dFdx(inCell), dFdy(inCell));
  // A sprite's margin lies just outside its picture, and must not show the far side.
  if (has(SCROLLS) || draw.style.tile > 0. || FORM == MESH) inCell -= floor(inCell * .99999);
  vec4 texel = cellTexel(inCell, round(place.zw), change, texelsInPixel);
  return has(SMOOTH) ? mix(texel, cellTexel(inCell, round(nextFrame.xy), change, texelsInPixel), nextFrame.z) : texel;
}

// As `noise`, but the same again after `period` along x, so that it meets itself around a mesh.
float ringNoise(vec2 point, float period) {
  vec2 cell = floor(point), blend = smoothstep(0., 1., point - cell);
  vec2 columns = floor(mod(cell.x + vec2(.5, 1.5), period));
  return mix(mix(hash(vec2(columns.x, cell.y)), hash(vec2(columns.y, cell.y)), blend.x),
             mix(hash(vec2(columns.x, cell.y + 1.)), hash(vec2(columns.y, cell.y + 1.)), blend.x), blend.y);
}

// The share of a pixel that erosion leaves.
float uneaten(float cover) {
  vec2 at = scrolled() * vec2(draw.style.across, draw.style.along) + fract(drift.w * vec2(1, 64)) * 200.;
  float period = draw.style.period, lumps = ringNoise(at + drift.z * vec2(.3, .5), period);
  float field = .55 * lumps + .3 * ringNoise(at * 2. + lumps - drift.z * vec2(1.1, .8), 2. * period) +
                .15 * ringNoise(at * 4. + lumps + drift.z * vec2(-.9, 1.7), 4. * period);
  field = clamp(field * 1.7 - .35, 0., 1.) * sqrt(cover);
  float softness = max(draw.style.softness, max(fwidth(field), 1e-3));
  return clamp((field - grain.w * (1. + softness)) / softness + 1., 0., 1.);
}

// The share of a mesh's pixel that its edges leave.
float meshCover(vec3 ray) {
  float facing = -dot(normalize(normal), ray), feather = draw.style.feather;
  if (has(CLOSED) && facing < -.1) discard;
  if (has(SOLID)) return 1.;
  facing = abs(facing);
  float cover = mix(1., (1. - facing) * (1. - facing), draw.style.rim);
  if (feather > 0. && has(EDGED)) cover *= smoothstep(0., feather, 1. - abs(2. * inPicture().y - 1.));
  if (feather > 0. && has(CURVED)) cover *= smoothstep(0., feather, facing);
  return cover;
}

// A sprite is taken for a dome, with bumps where it is denser.
vec3 puffNormal(float cover) {
  mat2 change = mat2(dFdx(place.xy), dFdy(place.xy));
  vec2 slope = vec2(dFdx(cover), dFdy(cover)) * mat2(change[1].y, -change[0].y, -change[1].x, change[0].x);
  float area = determinant(change);
  slope *= area / (area * area + 1e-30);
  return vec3(place.xy * 1.3 - .12 * slope / max(1., .4 * length(slope)), .6);
}

// How far behind this pixel the host's scene is, in view space.
float clearance() {
  vec4 clip = draw.projection * vec4(spot.xyz, 1), z = draw.projection[2], w = draw.projection[3];
  ivec2 size = textureSize(SCENE_DEPTH, 0);
  float depth = texelFetch(SCENE_DEPTH, min(ivec2((clip.xy / clip.w * .5 + .5) * vec2(size)), size - 1), 0).r;
  if (draw.logDepth > 0.) return spot.z + exp2(2. * depth / draw.logDepth) - 1.;
  if (!on(ZERO_TO_ONE)) depth = 2. * depth - 1.;
  return spot.z - (w.z - depth * w.w) / (depth * z.w - z.z);
}

// The share of a pixel's light that the host's fog takes.
float fog() {
  float thickness = draw.fogDensity * spot.z;
  if (draw.fogFar > draw.fogNear) return smoothstep(draw.fogNear, draw.fogFar, -spot.z);
  return 1. - exp(-thickness * thickness);
}

vec4 blended(vec3 paint, float cover, float heat) {
  float matter = softBlend.y, haze = FOGGED ? fog() : 0.;
  int blend = draw.style.blend;
  paint = mix(paint, vec3(peak(paint)), heat * (on(LINEAR) ? .35 : .6) * (1. - matter));
  if (FOGGED && draw.toneMapping > 0 && blend != MULTIPLY) {
    paint = toneMapped((on(LINEAR) ? paint : toLinear(paint)) * draw.exposure, draw.toneMapping);
    if (!on(LINEAR)) paint = toSrgb(paint);
  }
  if (blend == MULTIPLY) {
    paint = mix(vec3(1), min(paint, 1.), cover * (1. - haze));
    // What shows through a transparent canvas can only be dimmed, not tinted.
    return vec4(paint, 1. - dot(paint, vec3(.2126, .7152, .0722)));
  }
  if (!on(LINEAR) || blend == SCREEN) paint = mix(paint, min(paint, 1.), blend == SCREEN ? 1. : matter);
  // Fog takes light away, and lends matter its colour.
  vec3 light = min(mix(paint, inTarget(draw.fogColor.rgb) * matter, haze) * cover, 250.);
  float shown = min(peak(light), 1.) * draw.lightAlpha;
  if (on(LIGHT_PASS)) return vec4(0, 0, 0, shown * (1. - matter));
  return vec4(light * draw.gain, blend == ADD || blend == SCREEN ? shown : cover * matter);
}

vec4 styled(vec3 paint, float cover, float opacity, float heat) {
  vec3 ray = draw.projection[2].w == 0. ? vec3(0, 0, -1) : normalize(spot.xyz);
  if (FORM == MESH) cover *= meshCover(ray);
  float whole = cover;
  if (has(ERODES)) cover *= uneaten(cover);
  if (has(LIT) && FORM != STRIP) {
    vec3 outward = FORM == MESH ? faceforward(normal, ray, has(CLOSED) ? -ray : normal) : puffNormal(whole);
    float sun = dot(normalize(outward), lamp.xyz);
    // Light wraps around what is not solid.
    paint *= inTarget(vec3(mix(has(SOLID) ? max(sun, 0.) : smoothstep(-.4, 1., sun), 1., lamp.w)));
  }
  if (has(RAMPED)) {
    float at = clamp(cover, 0., 1.) * float(draw.style.rampColors - 1);
    vec4 color = mix(draw.style.ramp[int(at)], draw.style.ramp[min(int(ceil(at)), 15)], fract(at));
    paint *= inTarget(color.rgb);
    cover *= color.a;
  }
  // A hole in a solid must not hide what is behind it.
  if (FORM == MESH && has(SOLID)) {
    if (cover < .5 || opacity < .01) discard;
    cover = 1.;
  }
  if (has(SOFT)) {
    opacity *= smoothstep(0., 1., READS_DEPTH ? clearance() / softBlend.x : spot.w);
    float near = draw.style.nearCamera * length(draw.view[0].xyz);
    if (near > 0.) opacity *= smoothstep(0., near, -spot.z);
  }
  // Only a plain glow has a white core.
  return blended(paint, cover * opacity, has(RAMPED) || FORM == MESH ? 0. : heat * cover / max(whole, 1e-6));
}
