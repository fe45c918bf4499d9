// How a particle finds the world's colliders, as native/runtime/contact_finder.cpp has it. They are only read.
import type { KindSources } from '../sources.js';
import { lines, setVector, upTo, vector } from './common.js';
import { meshes, noMeshes } from './meshes.js';
import { bodies, colliderTypes, solids } from './solids.js';

export const transforms = `
struct Transform { center: vec3f, rotation: vec4f }
fn turned(v: vec3f, q: vec4f) -> vec3f {
  let twice = cross(q.xyz, v) * 2;
  return v + twice * q.w + cross(q.xyz, twice);
}
fn toWorld(transform: Transform, point: vec3f) -> vec3f { return transform.center + turned(point, transform.rotation); }
fn toLocal(transform: Transform, point: vec3f) -> vec3f {
  return turned(point - transform.center, transform.rotation * vec4f(1, 1, 1, -1));
}`;

/** A driver takes long over each type, so a kernel has only those that its world has had. */
const library = (types: number) =>
  transforms + bodies + solids(types) + (types & colliderTypes.mesh ? meshes : noMeshes);

export const hitLayersOf = ({ responses }: KindSources) =>
  responses.reduce((all, { layers }) => all | layers, 0) >>> 0;

/** Runs `work` for each `body` in some layers whose bounds touch a box. */
const forEachBody = (low: string, high: string, layers: number, work: string) => `
    for (var node = 0u; node < tables[data[H_colliders]];) {
      let at = data[H_colliders] + 1 + 8 * node;
      let isNear = all(table3(at) <= ${high}) && all(table3(at + 4) >= ${low});
      node = select(tables[at + 3], node + 1, isNear);
      let body = data[H_colliders] + tables[at + 7];
      if (!isNear || tables[at + 7] == 0 || (layersOf(body) & ${layers}u) == 0) { continue; }
      ${work}
    }`;

/** Defines `advance`, which takes a particle through its step. Its sweep planes are those of native/compiled/slots.hpp. */
export function movingAmongColliders(kind: KindSources, types: number, isNewborn: boolean): string {
  const [predict, move] = isNewborn ? ['run_firstPredict', 'run_firstMove'] : ['run_predict', 'run_move'];
  if (!types || !kind.responses.length) return `fn advance() { ${move}(); }`;
  const layers = hitLayersOf(kind);
  const contact = (k: number, first = 7 + 11 * k) => `
  ${setVector('sweep', first, `contacts[${k}].normal`)}
  ${setVector('sweep', first + 3, `contacts[${k}].point`)}
  ${setVector('sweep', first + 6, `contacts[${k}].oldPoint`)}
  p_sweep${first + 9} = bits(contacts[${k}].response);
  p_sweep${first + 10} = contacts[${k}].id;`;

  return `${library(types)}
struct Contact { normal: vec3f, point: vec3f, oldPoint: vec3f, response: f32, id: u32 }
fn roundingAt(body: u32, place: vec3f) -> f32 { return 1e-6 * (1 + length(place) + length(nowOf(body).center)); }
fn startIn(body: u32, place: vec3f) -> vec3f {
  if (${isNewborn} || !isMoving(body)) { return toLocal(nowOf(body), place); }
  return toLocal(wasOf(body), place) / oldSizeOf(body);
}
fn responseTo(body: u32) -> vec2u {
  ${lines(kind.responses, (each, k) => `if ((layersOf(body) & ${each.layers}u) != 0) { return vec2u(${k}, ${each.kills}); }`)}
  return vec2u();
}

fn findContacts(contacts: ptr<function, array<Contact, 3>>) -> bool {
  var start = ${vector('sweep', 0)};
  var end = ${vector('sweep', 3)};
  let radius = num(p_sweep6);
  var touched = vec3u();
  for (var k = 0u; k < 3; k++) {
    var first = MISS;
    var met = 0u;
    ${forEachBody(
      'min(start, end) - 1.75 * radius',
      'max(start, end) + 1.75 * radius',
      layers,
      `if (tables[body] < GROUND && any(touched == vec3u(body))) { continue; }
      let path = mat2x3f(startIn(body, start), toLocal(nowOf(body), end));
      var touch: Touch;
      if (tables[body] == MESH) {
        touch = touchMesh(body, path[0], path[1], radius, marginOf(body, roundingAt(body, start)), ${isNewborn});
      } else {
        touch = touchSolid(body, path[0], path[1], radius, roundingAt(body, start));
      }
      if (touch.share <= 1 && (touch.share < first.share || (touch.share == first.share && idOf(body) < idOf(met)))) {
        first = touch;
        met = body;
      }`,
    )}
    if (met == 0) { break; }
    touched[k] = met;
    let normal = turned(first.normal, nowOf(met).rotation);
    let point = toWorld(nowOf(met), first.point);
    let oldPoint = toWorld(wasOf(met), first.point * oldSizeOf(met));
    (*contacts)[k] = Contact(normal, point - normal * radius, oldPoint - normal * radius, f32(responseTo(met).x), idOf(met));
    if (k == 0 && responseTo(met).y != 0) { return false; }
    let skin = roundingAt(met, start);
    start += normal * max(0, skin - dot(start - oldPoint, normal));
    end += normal * (skin - dot(end - point, normal));
  }
  return touched.x != 0;
}

fn confine() {
  let start = ${vector('sweep', 0)};
  let end = ${vector('sweep', 3)};
  var back = vec4f();
  ${forEachBody(
    'min(start, end)',
    'max(start, end)',
    layers,
    `if (tables[body] != MESH) { continue; }
      let inside = startIn(body, start);
      let margin = 0.7 * marginOf(body, roundingAt(body, start));
      if (touchMesh(body, inside, toLocal(nowOf(body), end), 0, margin, ${isNewborn}).share > 1) { continue; }
      if (back.w == 0 || !isMoving(body)) { back = vec4f(select(start, toWorld(nowOf(body), inside), isMoving(body)), 1); }`,
  )}
  if (back.w != 0) ${setVector('position', 0, `back.xyz + (${vector('position')} - end)`)}
}

fn advance() {
  ${predict}();
  var contacts: array<Contact, 3>;
  let mayLeak = findContacts(&contacts);
  ${lines(upTo(3), (k) => contact(k))}
  ${move}();
  ${types & colliderTypes.mesh ? 'if (mayLeak && rate() != 0) { confine(); }' : ''}
}`;
}

/** Defines `findWalls`, which turns the place and reach of a probe into the three nearest surfaces. */
export const findingWalls = (kind: KindSources, types: number) => `${library(types)}
fn findWalls() {
  let place = ${vector('wall')};
  let reach = num(p_wall3);
  var heights = vec3f(reach);
  var walls = array(vec4f(0, 0, 0, -1e12), vec4f(0, 0, 0, -1e12), vec4f(0, 0, 0, -1e12));
  if (${types > 0}) { ${forEachBody(
    'place - reach',
    'place + reach',
    kind.wallLayers,
    `let inside = toLocal(nowOf(body), place);
      var earlier = array(MISS, MISS);
      for (var k = 0u; k < select(1u, 3u, tables[body] == MESH); k++) {
        var touch: Touch;
        if (tables[body] == MESH) { touch = nearestOfMesh(body, inside, reach, earlier); } else { touch = nearestOfSolid(body, inside, reach); }
        if (touch.share > 1) { break; }
        earlier[k % 2] = touch;
        let normal = turned(touch.normal, nowOf(body).rotation);
        var wall = vec4f(normal, dot(toWorld(nowOf(body), touch.point), normal));
        var height = dot(place, normal) - wall.w;
        for (var kept = 0; kept < 3; kept++) {
          if (height >= heights[kept]) { continue; }
          let pushed = walls[kept];
          let pushedHeight = heights[kept];
          walls[kept] = wall;
          heights[kept] = height;
          wall = pushed;
          height = pushedHeight;
        }
      }`,
  )} }
  ${lines(upTo(12), (k) => `p_wall${k} = bits(walls[${k >> 2}][${k & 3}]);`)}
}`;
