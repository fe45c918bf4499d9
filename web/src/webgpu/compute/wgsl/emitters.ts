// As native/runtime/spawn/emitters.cpp: turns what a step has found due into spawn requests.
import { type KindSources, type Source, triggers } from '../sources.js';
import { lines, upTo } from './common.js';

/** Two atomic sums give a request a place of its own in the queue, and its newborn theirs among those of the wave. */
const enqueue = `
fn burstKey(salt: u32, before: u32) -> u32 { return scramble(scramble(p_key0 + salt) + before); }
fn dropMany(births: f32) {
  let high = floor(births * 0x1p-32f);
  addWide(own(B_ledger) + L_dropped, u32(births - high * 0x1p32f));
  add(own(B_ledger) + L_droppedHigh, u32(high));
}
fn enqueue(block: u32, births: f32, burst: f32, early: f32, spacing: f32, key: u32) -> u32 {
  if (!(births >= 1)) { return NONE; }
  let wave = max(data[block + B_firstWave], turn + 1);
  let capacity = f32(data[H_capacity]);
  var index = NONE;
  if (wave <= data[block + B_lastWave]) { index = add(G_requests, 1); }
  let kept = select(0, min(births, capacity), index < data[H_requests]);
  if (kept != births) { dropMany(min(births, 1e18) - kept); }
  if (kept == 0) { return NONE; }
  let at = index * data[H_requestWords];
  let first = add(data[block + B_state] + K_asked, u32(kept));
  if (first + u32(kept) > data[H_capacity]) { store(G_isOver, 1); }
  spare[at + R_wave] = wave;
  spare[at + R_block] = block;
  spare[at + R_count] = u32(kept);
  spare[at + R_burst] = u32(min(burst, capacity));
  spare[at + R_early] = bits(early);
  spare[at + R_spacing] = bits(select(spacing * (births / kept), spacing, kept == births));
  spare[at + R_play] = p_play0;
  spare[at + R_key] = key;
  spare[at + R_first] = first;
  return at;
}`;

function asking(
  { target, queue, generations, continuesLoop, isThinned, heritage }: Source,
  k: number,
): string {
  return `
fn emitted${k}() -> u32 { return siblingOf(own(B_start), ${target}); }
fn density${k}() -> f32 { return ${isThinned ? `num(data[emitted${k}() + B_density]) * num(field(FIELD_density, p_play0))` : 1}; }
fn ask${k}(births: f32, burst: f32, early: f32, spacing: f32, key: u32) {
  let generation = ${continuesLoop ? 'p_generation0' : '0u'} + ${Number(generations > 0)};
  ${generations ? `if (generation > ${generations}) { return; }` : ''}
  let at = enqueue(emitted${k}(), births, burst, early, spacing, key);
  if (at == NONE) { return; }
  spare[at + R_generation] = generation;
  spare[at + R_queue] = ${queue};
  ${lines(heritage, ({ from }, place) => `spare[at + R_heritage + ${place}] = ${from};`)}
}`;
}

function firing({ trigger, salt }: Source, k: number): string {
  const [due, times, early, spacing, number] = upTo(5).map((plane) => `p_timer${5 * k + plane}`);
  if (trigger === triggers.population) return '';
  if (trigger === triggers.stream)
    return `if (${due} != 0) { ask${k}(num(${times}), 1, num(${early}), num(${spacing}), scramble(p_key0 + ${salt}u) + ${number}); }`;
  const [flag, ...given] =
    trigger === triggers.timer
      ? [due, `num(${times})`, number, `num(${early})`, `num(${spacing})`]
      : trigger === triggers.death
        ? ['p_dead0', '1f', '0u', `num(${early})`, '0f']
        : ['p_collided0', '1f', number, '0f', '0f'];
  return `if (${flag} != 0) {
    ${lines(['times', 'before', 'early', 'spacing'], (name, place) => `let ${name} = ${given[place]};`)}
    run_size${k}();
    let isWalked = times <= 64;
    for (var k = 0u; k < select(1, u32(times), isWalked) && num(p_burst0) >= 1 && num(p_burst1) > 0; k++) {
      let key = burstKey(${salt}u, before + k);
      let fired = ceil(select(times, 1, isWalked) * num(p_burst1) - draw(~key));
      let size = select(num(p_burst0), floor(num(p_burst0) * density${k}() + draw(key ^ ${salt}u)), density${k}() < 1);
      if (fired < 1) { continue; }
      ask${k}(size * fired, size, max(0, early - spacing * f32(k)), select(spacing * times / fired, 0, isWalked), key);
    }
  }`;
}

/** The start particle steps after all others, and a play has one, so nothing else touches these counts meanwhile. */
function keeping({ trigger, salt }: Source, k: number): string {
  if (trigger !== triggers.population) return '';
  return `{
    run_size${k}();
    let wanted = ceil(num(p_burst0) * density${k}());
    let lack = wanted - f32(load(entryOf(emitted${k}(), p_play0) + E_live));
    if (lack < 0) { setLimit(emitted${k}(), p_play0, u32(max(0, wanted))); }
    if (lack > 0) {
      ${lines(upTo(6), (plane) => `p_travel${plane} = 0;`)}
      let before = ofOwnPlay(O_refills) + add(ownPlay() + P_refills, 1);
      ask${k}(lack, lack, 0, 0, burstKey(${salt}u, before));
    }
  }`;
}

export const emitters = ({ sources }: KindSources) => `${sources.length ? enqueue : ''}
${lines(sources, asking)}
fn requestDue() { ${lines(sources, firing)} }
fn keepPopulations() { ${lines(sources, keeping)} }`;
