// A kind's step and its births, as native/runtime/tile_step.cpp and spawn/spawn.cpp have them.
//
// A thread writes only its own record, and reads no other. All else that it changes is an atomic counter, or a
// place that such a counter gave it.
import { type EffectSources, type KindSources, sourcesInto, statementsOf } from '../sources.js';
import { movingAmongColliders } from './colliders.js';
import { kernel, lines, upTo } from './common.js';
import { emitters } from './emitters.js';
import { isOfTrail, loadRecord, moduleOf, planesRead, planesWritten, storeRecord } from './kind.js';
import { neighborResults } from './neighbors.js';
import { hasTrail, recordingTrails } from './trails.js';

const hitPlanes = 12;

/** As `ComputePool::hear` reads it. Those that find no room come after all that did, so the list has no gap. */
function reporting(kind: KindSources): string {
  const collider = kind.responses.length
    ? 'array(0u, p_sweep17, p_sweep28, p_sweep39)[min(3u, u32(num(p_hit0)))]'
    : '0u';
  const words = [
    ...['own(B_kind)', 'event', 'data[H_timeLow]', 'data[H_timeHigh]', 'data[H_dt]', 'p_birth0', collider],
    ...upTo(kind.stride)
      .map((k) => kind.planes[k - 1])
      .map((plane) => (!plane || isOfTrail(plane) ? '0u' : plane)),
    ...upTo(hitPlanes).map((k) => (kind.collides ? `p_hit${k}` : '0u')),
  ];
  const size = 2 + words.length;
  return `const BIRTH = 0u; const DEATH = 1u; const COLLISION = 2u;
fn report(event: u32) {
  if (own(B_hasListeners) == 0 || ((ofOwnPlay(O_events) >> event) & 1) == 0) { return; }
  var start = load(G_eventsAsked);
  if (start <= data[H_eventWords]) { start = add(G_eventsAsked, ${size}); }
  if (start + ${size} > data[H_eventWords]) {
    add(G_eventsLost, 1);
    return;
  }
  atomicMax(&counters[G_eventsEnd], start + ${size});
  var words = array(own(B_pool), ${words.length}u, ${words.join()});
  for (var k = 0u; k < ${size}; k++) { store(data[H_events] + start + k, words[k]); }
}`;
}

function moving(kind: KindSources, colliderTypes: number, isNewborn: boolean): string {
  const trails = hasTrail(kind);
  return `${reporting(kind)}${emitters(kind)}${trails ? recordingTrails(kind) : ''}
${movingAmongColliders(kind, colliderTypes, isNewborn)}
fn finish(at: u32) {
  ${kind.collides ? 'if (p_collided0 != 0) { report(COLLISION); }' : ''}
  ${trails ? 'recordTrail(at);' : ''}
  if (p_dead0 != 0) {
    let lingers = ${trails ? 'outlivesParticle()' : 'false'};
    heap[at] = select(STATE_fading, STATE_fadingWithTrail, lingers);
    if (lingers) { add(ownPlay() + P_lingering, 1); }
    take(ownEntry() + E_live, 1);
    take(own(B_state) + K_live, 1);
    report(DEATH);
  }
  requestDue();
}`;
}

export function stepKernel(effect: EffectSources, index: number, colliderTypes: number): string {
  const kind = effect.kinds[index]!;
  const trails = hasTrail(kind);
  const written = [
    ...planesWritten(statementsOf(kind, 'move')),
    ...(kind.responses.length ? upTo(3).map((k) => `p_position${k}`) : []),
  ];
  // A jump takes the trail along.
  const ofTrail = planesRead(statementsOf(kind, 'move')).filter(isOfTrail);
  const body = `let start = load(own(B_state) + K_runs);
  let count = load(own(B_state) + K_runs + 1);
  for (var i = id.x; i < count; i += threads) {
    let at = start + i * ${kind.stride};
    ${loadRecord(kind)}
    if (own(B_only) != NONE && own(B_only) != p_play0) { continue; }
    ${trails ? 'if (heap[at] != STATE_alive) { runOut(at); continue; }' : ''}
    ${trails && kind.isLocal ? 'teleportTrail(at);' : ''}
    ${ofTrail.length ? loadRecord(kind, ofTrail) : ''}
    takeResults(i);
    advance();
    ${storeRecord(kind, written)}
    finish(at);
    if (p_dead0 == 0) { keepPopulations(); }
  }`;
  return moduleOf(
    kind,
    moving(kind, colliderTypes, false) + neighborResults(effect, index) + kernel('main', body),
  );
}

/** The requests that it reads were written by earlier dispatches, and those that it makes lie after them. */
export function birthKernel(effect: EffectSources, index: number, colliderTypes: number): string {
  const kind = effect.kinds[index]!;
  const launches = lines(
    sourcesInto(effect, index),
    ({ queue, heritage }) => `case ${queue}: {
      ${lines(heritage, ({ place }, k) => `p_heritage${place} = spare[request + R_heritage + ${k}];`)}
      run_launch${queue}();
    }`,
  );
  const body = `let run = runOf(own(B_start), turn);
  let count = load(run + 1);
  for (var i = id.x; i < count; i += threads) {
    let at = load(run) + i * ${kind.stride};
    let request = heap[at];
    let number = i - spare[request + R_first];
    let size = spare[request + R_burst];
    let early = num(spare[request + R_early]);
    ${lines(kind.planes, (plane) => (isOfTrail(plane) ? '' : `${plane} = 0;`))}
    p_birth0 = bits(early - min(early, f32(number / size) * num(spare[request + R_spacing])));
    p_birth1 = spare[request + R_key] + number;
    p_birth2 = bits(f32(number % size));
    p_birth3 = bits(f32(size));
    p_play0 = spare[request + R_play];
    p_generation0 = spare[request + R_generation];
    switch (spare[request + R_queue]) { ${launches} default: {} }
    run_start();
    run_settle();
    report(BIRTH);
    advance();
    heap[at] = STATE_alive;
    ${storeRecord(kind)}
    ${hasTrail(kind) ? 'startTrail(at);' : ''}
    finish(at);
  }`;
  return moduleOf(kind, moving(kind, colliderTypes, true) + kernel('main', body));
}
