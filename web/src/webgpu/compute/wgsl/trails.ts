// As native/runtime/cpu/trails.cpp and dead_trails.cpp. Each function touches only the record at `at`.
import type { KindSources } from '../sources.js';
import { vector } from './common.js';
import { isOfTrail } from './kind.js';

export const hasTrail = ({ planes }: KindSources) => planes.some(isOfTrail);

const ring = ({ planes, look }: KindSources) => `
const SAMPLES = ${look!.points - 1}u;
const DURATION = f32(${look!.duration});
fn sampleAge(k: u32) -> f32 {
  return num(ofOwnPlay(O_newestAge)) + DURATION / f32(SAMPLES - 1) * f32(k);
}
fn sampleWord(at: u32, k: u32) -> u32 {
  let slot = (ofOwnPlay(O_newestSample) + SAMPLES - k) % SAMPLES;
  return at + ${1 + planes.findIndex(isOfTrail)} + 3 * slot;
}
fn sampleAt(at: u32, k: u32) -> vec3f {
  let word = sampleWord(at, k);
  return num3(heap[word], heap[word + 1], heap[word + 2]);
}`;

export const recordingTrails = (kind: KindSources) => `${ring(kind)}
fn setSample(at: u32, k: u32, place: vec3f) {
  let word = sampleWord(at, k);
  for (var axis = 0u; axis < 3; axis++) { heap[word + axis] = bits(place[axis]); }
}
fn isDue(k: u32, dt: f32) -> bool { return dt > 0 && k < SAMPLES && sampleAge(k) <= dt * 1.001; }
fn startTrail(at: u32) {
  for (var k = 0u; k < SAMPLES; k++) { setSample(at, k, ${vector('previous')}); }
}
fn teleportTrail(at: u32) {
  let jump = num3(field(FIELD_jump, p_play0), field(FIELD_jump + 1, p_play0), field(FIELD_jump + 2, p_play0));
  for (var k = 0u; k < SAMPLES && any(jump != vec3f()); k++) { setSample(at, k, sampleAt(at, k) + jump); }
}
fn recordTrail(at: u32) {
  let dt = num(data[H_dt]) * rate();
  let lived = max(TINY, min(dt, num(p_age0)));
  let now = ${vector('position')};
  let chord = ${vector('previous')} - now;
  let bulge = ${kind.look!.isPathSmooth ? `chord + ${vector('velocity')} * lived` : 'vec3f()'};
  for (var k = 0u; isDue(k, dt); k++) {
    let share = min(1, sampleAge(k) / lived);
    setSample(at, k, now + (chord - bulge * (1 - share)) * share);
  }
}
fn outlivesParticle() -> bool {
  return data[H_isPrewarm] == 0${kind.look!.fadesOut && kind.planes.includes('p_life0') ? ' && num(p_life0) >= num(p_age0) * 1.00001' : ''};
}
fn runOut(at: u32) {
  let dt = num(data[H_dt]) * rate();
  for (var k = 0u; isDue(k, dt); k++) { setSample(at, k, ${vector('position')}); }
  let deadFor = max(TINY, select(num(heap[at]), 0, heap[at] == STATE_fadingWithTrail) + dt);
  heap[at] = select(bits(deadFor), STATE_gone, deadFor > DURATION);
  if (deadFor > DURATION) { take(ownPlay() + P_lingering, 1); }
}`;

/** Each point is its place, and with two texels also the length of trail before it and before the next. */
export const packingTrails = (kind: KindSources) => `${ring(kind)}
fn trailPoint(at: u32, k: u32, head: vec3f, isDead: bool) -> vec4f {
  let lag = num(data[H_lag]) * rate();
  if (sampleAge(k) < lag) { return vec4f(head, 0); }
  let span = clamp(sampleAge(SAMPLES - 1) - lag, TINY, DURATION);
  let along = min(1, (sampleAge(k) - lag) / clamp(num(p_age0) - select(lag, 0, isDead), TINY, span));
  if (k != SAMPLES - 1) { return vec4f(sampleAt(at, k), along); }
  let old = min(sampleAge(k), num(p_age0));
  let excess = saturate((old - lag - span) / max(TINY, old - sampleAge(k - 1)));
  return vec4f(mix(sampleAt(at, k), sampleAt(at, k - 1), excess), along);
}
fn packTrail(at: u32, first: u32, head: vec4f, isDead: bool) {
  var point = vec4f(head.xyz, 0);
  var before = 0f;
  for (var k = 0u; k <= SAMPLES; k++) {
    var next = point;
    if (k < SAMPLES) { next = trailPoint(at, k, head.xyz, isDead); }
    let after = before + distance(point.xyz, next.xyz);
    let texel = (first + k) * ${kind.look!.pointTexels};
    putTexel(texel, bitcast<vec4u>(point));
    ${kind.look!.pointTexels > 1 ? 'putTexel(texel + 1, bitcast<vec4u>(vec4f(before, head.w, after, head.w)));' : ''}
    point = next;
    before = after;
  }
}`;
