// The kernels that a call asks for between steps. A thread writes only its own record, or takes an atomic maximum.
import { type KindSources, statementsOf } from '../sources.js';
import { hitLayersOf, transforms } from './colliders.js';
import { kernel, setVector, vector } from './common.js';
import { loadRecord, moduleOf, planesRead, planesWritten, storeRecord } from './kind.js';

export type Edit = 'shift' | 'refit' | 'carry' | 'measure';

/** As native/runtime/carrying.cpp. */
const carrying = (kind: KindSources) => `${transforms}
fn jumpVector(at: u32) -> vec4f { return bitcast<vec4f>(vec4u(data[at], data[at + 1], data[at + 2], data[at + 3])); }
fn carriedBy() -> vec3f {
  ${kind.planes.includes('p_velocity0') ? `if (length(${vector('velocity')}) > num(data[H_loadSpeed])) { return vec3f(); }` : ''}
  let place = ${vector('position')};
  let reach = num(data[H_loadReach]);
  for (var k = 0u; k < data[H_jumpCount]; k++) {
    let at = data[H_jumps] + 28 * k;
    let inside = toLocal(Transform(jumpVector(at).xyz, jumpVector(at + 4)), place);
    let isNear = all(inside + reach >= jumpVector(at + 16).xyz) && all(inside - reach <= jumpVector(at + 20).xyz);
    if (isNear && (data[at + 24] & ${hitLayersOf(kind)}u) != 0) {
      return toWorld(Transform(jumpVector(at + 8).xyz, jumpVector(at + 12)), inside) - place;
    }
  }
  return vec3f();
}`;

const measuring = `
fn include(at: u32, radius: f32) {
  let place = ${vector('travel')};
  for (var k = 0u; k < 6; k++) {
    let key = rising(radius + select(place[k % 3], -place[k % 3], k < 3));
    if (key > load(at + k)) { atomicMax(&counters[at + k], key); }
  }
}`;

/** Undefined if the kind has no use for it. */
export function editKernel(kind: KindSources, edit: Edit): string | undefined {
  const statements = statementsOf(kind, edit);
  if (!statements) return undefined;

  const extent = 'ownPlay() + P_extent';
  const body = `for (var i = id.x; i < totalOf(own(B_start)); i += threads) {
    let at = recordOf(own(B_start), i);
    ${edit === 'measure' ? 'if (heap[at] != STATE_alive) { continue; }' : ''}
    ${loadRecord(kind, planesRead(statements))}
    ${edit === 'carry' ? setVector('travel', 0, 'carriedBy()') : ''}
    run_${edit}();
    ${storeRecord(kind, planesWritten(statements))}
    ${edit === 'measure' ? `include(${extent}, num(p_travel3)); include(${extent} + 6, num(p_travel4));` : ''}
  }`;
  return moduleOf(
    kind,
    (edit === 'carry' ? carrying(kind) : edit === 'measure' ? measuring : '') + kernel('main', body),
  );
}
