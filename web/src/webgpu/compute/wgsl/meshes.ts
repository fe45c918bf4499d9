// As native/spatial/triangle_mesh.cpp, over its own tree and triangles, one lane at a time.

/** Runs `body` for each `triangle` near a path, in the mesh's own scale. It may lower `reached`, the share that still matters. */
const forEachTriangle = (start: string, path: string, radius: string, body: string) => `
  let scale = sizeOf(body);
  let origin = ${start} / scale;
  let slowness = 1 / select(${path} / scale, vec3f(1e-20), abs(${path} / scale) < vec3f(1e-20));
  let half = ${radius} / abs(scale);
  var reached = 1f;
  var waiting: array<u32, 121>;
  for (var left = gridOf(body).y; left != 0;) {
    left--;
    let next = waiting[left];
    for (var lane = 0u; lane < 4; lane++) {
      if (next >= 0x80000000u) {
        let at = shapeOf(body).y + 48 * (next - 0x80000000u) + lane;
        let triangle = mat3x3f(inLane(at, 4) * scale, inLane(at + 12, 4) * scale, inLane(at + 24, 4) * scale);
        let normal = normalize(inLane(at + 36, 4) * scale.yzx * scale.zxy);
        ${body}
        continue;
      }
      let node = shapeOf(body).x + 28 * next + lane;
      let low = inLane(node, 8);
      let high = inLane(node + 4, 8);
      if (low.x > high.x) { continue; }
      let sides = mat2x3f((low - half - origin) * slowness, (high + half - origin) * slowness);
      let enter = min(sides[0], sides[1]);
      let leave = max(sides[0], sides[1]);
      if (max(max(0, enter.x), max(enter.y, enter.z)) <= min(min(reached, leave.x), min(leave.y, leave.z))) {
        waiting[left] = tables[node + 24];
        left++;
      }
    }
  }`;

export const meshes = `
fn inLane(at: u32, pitch: u32) -> vec3f { return num3(tables[at], tables[at + pitch], tables[at + 2 * pitch]); }
fn marginOf(body: u32, rounding: f32) -> f32 {
  let scale = abs(sizeOf(body));
  return 4 * rounding + 2e-6 * widestOf(body) * max(scale.x, max(scale.y, scale.z));
}
fn nearestOnEdge(a: vec3f, b: vec3f, place: vec3f) -> vec3f {
  return a + (b - a) * saturate(dot(place - a, b - a) / dot(b - a, b - a));
}
fn touchEdge(a: vec3f, b: vec3f, start: vec3f, path: vec3f, radius: f32, margin: f32) -> Touch {
  let along = directionOf(b - a);
  var share = enterBall(start - a - along * dot(start - a, along), path - along * dot(path, along), radius);
  if (share > 1) { return MISS; }
  if (dot(start + path * share - a, along) < 0 || dot(start + path * share - b, along) > 0) {
    share = min(enterBall(start - a, path, radius), enterBall(start - b, path, radius));
  }
  let at = start + path * share;
  let core = nearestOnEdge(a, b, at);
  let normal = directionOf(at - core);
  if (share > 1 || dot(start + path - core, normal) >= radius) { return MISS; }
  return Touch(select(distance(at, core) - radius, share, share > 0), core + normal * (radius + margin), normal);
}

fn touchMesh(body: u32, start: vec3f, end: vec3f, radius: f32, least: f32, isNew: bool) -> Touch {
  let path = end - start;
  let margin = least + 1e-6 * length(path);
  let slab = radius + 0.75 * margin;
  var first = MISS;
  ${forEachTriangle(
    'start',
    'path',
    '(radius + margin)',
    `let front = select(1f, -1f, scale.x * scale.y * scale.z < 0);
        let over = dot(normal, start - triangle[0]);
        let side = select(front, -front, over * front < select(0, -0.25 * least, isNew));
        let height = over * side;
        let fall = -dot(normal, path) * side;
        if (min(height, height - fall) >= slab) { continue; }
        var enter = max(0, (height - slab) / max(1e-30, fall));
        var leave = min(1, (height + 0.75 * margin) / max(1e-30, fall));
        for (var k = 0u; k < 3; k++) {
          if (radius > 0) {
            let touch = touchEdge(triangle[k], triangle[(k + 1) % 3], start, path, radius, margin);
            if (touch.share < first.share) { first = touch; }
          }
          let edge = triangle[(k + 1) % 3] - triangle[k];
          let inward = cross(normal, edge);
          let outside = dot(inward, triangle[k] - start) - length(edge) * 0.25 * margin;
          let closing = dot(inward, path);
          if (closing < 0) { leave = min(leave, outside / closing); } else { enter = max(enter, outside / max(1e-30, closing)); }
        }
        let rank = select(height - slab, enter, enter > 0);
        if (height - fall < slab && enter <= leave && rank < first.share) {
          first = Touch(rank, start + path * enter + normal * side * (radius + margin - height + fall * enter), normal * side);
        }
        reached = saturate(first.share);`,
  )}
  first.share = max(0, first.share);
  return first;
}

fn nearestOfMesh(body: u32, place: vec3f, reach: f32, earlier: array<Touch, 2>) -> Touch {
  let slack = 1e-3 * reach + marginOf(body, 1e-6 * length(place));
  var nearest = reach;
  var best = MISS;
  ${forEachTriangle(
    'place',
    'vec3f()',
    'reach',
    `var point = place - normal * dot(place - triangle[0], normal);
        var toEdge = 1e30f;
        for (var k = 0u; k < 3; k++) {
          let end = triangle[(k + 1) % 3];
          let onEdge = nearestOnEdge(triangle[k], end, place);
          if (dot(cross(normal, end - triangle[k]), place - end) >= 0 || distance(place, onEdge) >= toEdge) { continue; }
          toEdge = distance(place, onEdge);
          point = onEdge;
        }
        var isNearest = distance(place, point) < nearest && distance(place, point) > 0;
        for (var k = 0; k < 2; k++) {
          isNearest &= earlier[k].share > 1 || dot(point - earlier[k].point, earlier[k].normal) > slack;
        }
        if (isNearest) {
          nearest = distance(place, point);
          best = Touch(0, point, directionOf(place - point));
        }`,
  )}
  return best;
}`;

export const noMeshes = `
fn marginOf(body: u32, rounding: f32) -> f32 { return 0; }
fn touchMesh(body: u32, start: vec3f, end: vec3f, radius: f32, least: f32, isNew: bool) -> Touch { return MISS; }
fn nearestOfMesh(body: u32, place: vec3f, reach: f32, earlier: array<Touch, 2>) -> Touch { return MISS; }`;
