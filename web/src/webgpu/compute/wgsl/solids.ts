// Where a straight path first meets a solid, as native/spatial/solids.cpp and mask.cpp have it. A `body` is where its row
// of native/runtime/compute/collider_table.cpp starts.

/** A bit for each type of collider. The first four are cheap, and go together. */
export const colliderTypes = { simple: 15, ground: 16, mesh: 32, mask: 64 };

export const bodies = `
const PLANE = 0u; const SPHERE = 1u; const BOX = 2u; const CAPSULE = 3u; const GROUND = 4u; const MESH = 5u; const MASK = 6u;
const NEVER = 2f;
const UP = vec3f(0, 1, 0);
struct Touch { share: f32, point: vec3f, normal: vec3f }
const MISS = Touch(NEVER, vec3f(), vec3f());
fn table3(at: u32) -> vec3f { return num3(tables[at], tables[at + 1], tables[at + 2]); }
fn transformAt(at: u32) -> Transform { return Transform(table3(at), vec4f(table3(at + 4), num(tables[at + 7]))); }
fn layersOf(body: u32) -> u32 { return tables[body + 1]; }
fn idOf(body: u32) -> u32 { return tables[body + 2]; }
fn isMoving(body: u32) -> bool { return tables[body + 3] != 0; }
fn wasOf(body: u32) -> Transform { return transformAt(body + 4); }
fn nowOf(body: u32) -> Transform { return transformAt(body + 12); }
fn oldSizeOf(body: u32) -> vec3f { return table3(body + 20); }
fn sizeOf(body: u32) -> vec3f { return table3(body + 24); }
fn normalOf(body: u32) -> vec3f { return table3(body + 28); }
fn lowOf(body: u32) -> vec3f { return table3(body + 32); }
fn highOf(body: u32) -> vec3f { return table3(body + 36); }
fn radiusOf(body: u32) -> f32 { return num(tables[body + 40]); }
fn halfLengthOf(body: u32) -> f32 { return select(0, num(tables[body + 41]) / 2, tables[body] == CAPSULE); }
fn widestOf(body: u32) -> f32 { return num(tables[body + 42]); }
fn shapeOf(body: u32) -> vec2u { return vec2u(tables[body + 44], tables[body + 45]); }
fn gridOf(body: u32) -> vec2u { return vec2u(tables[body + 46], tables[body + 47]); }

fn directionOf(v: vec3f) -> vec3f { return select(UP, v / max(TINY, length(v)), length(v) > TINY); }
fn enterBall(start: vec3f, path: vec3f, radius: f32) -> f32 {
  let outside = dot(start, start) - radius * radius;
  if (outside <= 0) { return 0; }
  let miss = cross(start, path);
  let discriminant = radius * radius * dot(path, path) - dot(miss, miss);
  let closing = -dot(start, path);
  if (discriminant > 0 && closing > 0) { return outside / (closing + sqrt(discriminant)); }
  return NEVER;
}`;

const heightFields = `
fn groundAt(body: u32, place: vec3f) -> Touch {
  let spans = vec2f(gridOf(body) - 1);
  let size = sizeOf(body);
  let cell = max(size.xz, vec2f(1e-6)) / spans;
  let inGrid = clamp(place.xz / cell + spans * 0.5, vec2f(), spans);
  let corner = min(floor(inGrid), spans - 1);
  let part = inGrid - corner;
  let near = shapeOf(body).x + u32(corner.y) * gridOf(body).x + u32(corner.x);
  let far = near + gridOf(body).x;
  let h = bitcast<vec4f>(vec4u(tables[near], tables[near + 1], tables[far], tables[far + 1]));
  let along = select(vec2f(h.w - h.z, h.w - h.y), vec2f(h.y - h.x, h.z - h.x), part.x + part.y < 1);
  let slope = along * size.y / cell;
  let height = (h.y + along.x * (part.x - 1) + along.y * part.y) * size.y;
  return Touch(0, vec3f(place.x, height, place.z), directionOf(vec3f(-slope.x, 1, -slope.y)));
}
fn isUnder(body: u32, place: vec3f) -> bool { return place.y < groundAt(body, place).point.y; }
fn touchGround(body: u32, start: vec3f, path: vec3f, thinnest: f32) -> Touch {
  var leave = 1f;
  let wall = touchBox(lowOf(body) - thinnest, highOf(body) + thinnest, start, path, &leave);
  if (wall.share > 1 || (wall.share > 0 && isUnder(body, start + path * wall.share))) { return wall; }
  let crossed = min(vec2f(1), abs(path.xz) * (leave - wall.share) / max(sizeOf(body).xz, vec2f(1e-6)));
  let strides = i32(1 + 4 * dot(crossed, vec2f(gridOf(body))));
  var above = wall.share;
  for (var stride = 1; stride <= strides; stride++) {
    var under = wall.share + (leave - wall.share) * f32(stride) / f32(strides);
    if (!isUnder(body, start + path * under)) {
      above = under;
      continue;
    }
    for (var halving = 0; halving < 8; halving++) {
      let middle = (above + under) / 2;
      if (isUnder(body, start + path * middle)) { under = middle; } else { above = middle; }
    }
    let ground = groundAt(body, start + path * under);
    return Touch(above, ground.point, ground.normal);
  }
  return MISS;
}`;

const masks = `
fn maskCell(body: u32) -> vec2f { return max(sizeOf(body).xy, vec2f(1e-6)) / vec2f(gridOf(body) - 2); }
fn maskSide(body: u32) -> f32 { return min(maskCell(body).x, maskCell(body).y); }
fn maskDistance(body: u32, place: vec2f) -> f32 {
  let last = vec2f(gridOf(body) - 1);
  let at = place / maskCell(body) * vec2f(1, -1) + last * 0.5;
  let inGrid = clamp(at, vec2f(), last);
  let corner = max(vec2f(), min(floor(inGrid), last - 1));
  let part = inGrid - corner;
  let upper = shapeOf(body).x + u32(corner.y) * gridOf(body).x + u32(corner.x);
  let lower = upper + gridOf(body).x;
  let within = mix(mix(num(tables[upper]), num(tables[upper + 1]), part.x), mix(num(tables[lower]), num(tables[lower + 1]), part.x), part.y);
  let beyond = dot(at - inGrid, at - inGrid);
  return select(within, sqrt(within * within + beyond), beyond > 0) * maskSide(body);
}
fn maskTouch(body: u32, share: f32, place: vec3f, gap: f32) -> Touch {
  let cell = maskCell(body);
  var slope = vec2f();
  for (var k = 0u; k < 4; k++) {
    let way = select(vec2f(1, 0), vec2f(0, 1), k >= 2) * select(-1f, 1f, k % 2 == 0);
    slope += way * maskDistance(body, place.xy + way * cell * 0.5);
  }
  let outward = directionOf(vec3f(slope / cell, 0));
  return Touch(share, place - outward * gap, outward);
}
fn nearestOfMask(body: u32, place: vec3f, reach: f32) -> Touch {
  let gap = maskDistance(body, place.xy);
  if (gap > reach || gap < -1.5 * maskSide(body)) { return MISS; }
  return maskTouch(body, 0, place, gap);
}
fn touchMask(body: u32, start: vec3f, path: vec3f, radius: f32) -> Touch {
  let side = maskSide(body);
  var share = 0f;
  for (var stride = 0; stride < 512; stride++) {
    let at = start + path * share;
    let gap = maskDistance(body, at.xy) - radius;
    if (gap + radius < -max(radius, 1.5 * side)) { break; }
    if (gap < 0.05 * side && 2 * abs(at.z) <= sizeOf(body).z) {
      let touch = maskTouch(body, share, at, gap);
      if (dot(start + path - touch.point, touch.normal) < 0) { return touch; }
    }
    if (share == 1) { break; }
    share = min(1, share + max(gap, 0.25 * side) / max(1e-30, length(path.xy)));
  }
  return MISS;
}`;

const noHeightFields = `
fn groundAt(body: u32, place: vec3f) -> Touch { return MISS; }
fn touchGround(body: u32, start: vec3f, path: vec3f, thinnest: f32) -> Touch { return MISS; }`;

const noMasks = `
fn touchMask(body: u32, start: vec3f, path: vec3f, radius: f32) -> Touch { return MISS; }
fn nearestOfMask(body: u32, place: vec3f, reach: f32) -> Touch { return MISS; }`;

/** Of any solid but a mesh. */
export const solids = (types: number) => `${types & colliderTypes.ground ? heightFields : noHeightFields}
${types & colliderTypes.mask ? masks : noMasks}
fn touchCapsule(radius: f32, half: f32, start: vec3f, path: vec3f) -> Touch {
  let end = UP * half;
  var share = enterBall(start * (1 - UP), path * (1 - UP), radius);
  if (!(abs(start.y + path.y * share) < half)) {
    share = min(enterBall(start - end, path, radius), enterBall(start + end, path, radius));
  }
  let at = start + path * share;
  let core = clamp(at, -end, end);
  return Touch(share, core + directionOf(at - core) * radius, directionOf(at - core));
}
fn touchBox(low: vec3f, high: vec3f, origin: vec3f, path: vec3f, leave: ptr<function, f32>) -> Touch {
  let half = (high - low) / 2;
  let start = origin - (low + high) / 2;
  var best = -1e30f;
  var face = 0u;
  for (var axis = 0u; axis < 3; axis++) {
    let gap = abs(start[axis]) - half[axis];
    let closing = select(-path[axis], path[axis], start[axis] < 0);
    var rank = gap;
    if (gap > 0) { rank = select(NEVER, gap / max(1e-30, closing), closing > 0); }
    if (closing != 0) { *leave = min(*leave, select(gap, gap + 2 * half[axis], closing > 0) / closing); }
    face = select(face, axis, rank > best);
    best = max(best, rank);
  }
  let normal = vec3f(vec3u(0, 1, 2) == vec3u(face)) * select(1f, -1f, start[face] < 0);
  let share = max(0, best);
  let at = start + path * min(share, NEVER);
  return Touch(select(NEVER, share, share <= *leave + 1e-6), (low + high) / 2 + at + normal * (half[face] - dot(at, normal)), normal);
}

fn touchSolid(body: u32, start: vec3f, end: vec3f, radius: f32, rounding: f32) -> Touch {
  let path = end - start;
  var touch: Touch;
  switch (tables[body]) {
    case MASK: { return touchMask(body, start, path, radius); }
    case PLANE: {
      let up = normalOf(body);
      let height = dot(start, up) - radius;
      let share = select(0, height / max(1e-30, -dot(path, up)), height > 0);
      let at = start + path * min(share, 1);
      touch = Touch(share, at + up * (radius - dot(at, up)), up);
    }
    case BOX: {
      let half = max(sizeOf(body) / 2 + radius, vec3f(8 * rounding));
      var leave = 1f;
      touch = touchBox(-half, half, start, path, &leave);
    }
    case GROUND: {
      touch = touchGround(body, start - UP * radius, path, 8 * rounding);
      touch.point += touch.normal * radius;
    }
    default: { touch = touchCapsule(radiusOf(body) + radius, halfLengthOf(body), start, path); }
  }
  if (touch.share <= 1 && dot(end - touch.point, touch.normal) < 0) { return touch; }
  return MISS;
}

fn nearestOfSolid(body: u32, place: vec3f, reach: f32) -> Touch {
  let sort = tables[body];
  if (sort == PLANE) { return Touch(0, vec3f(), normalOf(body)); }
  if (sort == MASK) { return nearestOfMask(body, place, reach); }
  if (sort == SPHERE || sort == CAPSULE) {
    let core = clamp(place, -UP * halfLengthOf(body), UP * halfLengthOf(body));
    return Touch(0, core + directionOf(place - core) * radiusOf(body), directionOf(place - core));
  }
  let center = (lowOf(body) + highOf(body)) / 2;
  let gap = abs(place - center) - (highOf(body) - lowOf(body)) / 2;
  if (sort == GROUND && gap.x < 0 && gap.z < 0) { return groundAt(body, place); }
  let face = select(select(1u, 2u, gap.z > gap.y), 0u, gap.x > max(gap.y, gap.z));
  let outward = vec3f(vec3u(0, 1, 2) == vec3u(face)) * select(1f, -1f, place[face] < center[face]);
  return Touch(0, place - outward * gap[face], outward);
}`;
