// The kernels that turn a wave's spawn requests into places in the heap. `turn` is the wave, and the requests lie in `spare`.
import { common, kernel } from './common.js';

const requests = `
fn requestCount() -> u32 { return min(load(G_requests), data[H_requests]); }
fn isInWave(block: u32) -> bool { return data[block + B_firstWave] <= turn && turn <= data[block + B_lastWave]; }
fn roomLeft() -> u32 {
  var room = less(data[H_room], load(G_stored));
  for (var row = 0u; row < data[H_rows]; row++) {
    let block = blockOf(row);
    if (!isInWave(block)) { continue; }
    room = min(room, less(data[H_heapWords], load(G_top)) / data[block + B_stride]);
    if (texelsOf(block) != 0) { room = min(room, less(data[H_texels], load(G_texels)) / texelsOf(block)); }
  }
  return room;
}`;

const forEachPlay = (body: string) => `
  for (var row = 0u; row < data[H_rows]; row += data[blockOf(row) + B_kinds]) {
    let block = blockOf(row);
    for (var slot = lane; slot < data[block + B_slots]; slot += LANES) {
      let play = playOf(block, slot);
      ${body}
    }
  }`;

const forEachRequest = (body: string) => `
  for (var index = lane; index < requestCount(); index += LANES) {
    let at = index * data[H_requestWords];
    if (spare[at + R_wave] != turn) { continue; }
    let block = spare[at + R_block];
    let play = playOf(block, spare[at + R_play]);
    ${body}
  }`;

/**
 * As native/runtime/spawn/fair_share.cpp, in one workgroup. A play and a request each belong to one lane, and a
 * barrier lies between each pass over the one and the next over the other.
 */
const shareFairly = `
const HELD = 0u; const WANTED = 1u; const NEEDED = 2u; const EXCESS = 3u;
var<workgroup> sum: atomic<u32>;
var<workgroup> leftOver: atomic<i32>;

fn demandOf(play: u32) -> f32 { return f32(load(play + P_demand)) + 0x1p32f * f32(load(play + P_demandHigh)); }
fn amount(play: u32, what: u32, level: u32) -> u32 {
  let held = load(play + P_held);
  let demand = u32(min(demandOf(play), 0x1p25f));
  switch (what) {
    case HELD: { return held; }
    case WANTED: { return min(level, held + demand); }
    case NEEDED: { return min(less(level, held), demand); }
    default: { return less(held, max(level, 16u)); }
  }
}
fn sumOfPlays(lane: u32, what: u32, level: u32) -> u32 {
  var own = 0u;
  ${forEachPlay('own = min(own + amount(play, what, level), 1u << 25);')}
  atomicAdd(&sum, own);
  workgroupBarrier();
  let all = atomicLoad(&sum);
  workgroupBarrier();
  atomicSub(&sum, own);
  return all;
}
fn highestLevel(lane: u32, what: u32, budget: u32) -> u32 {
  var level = 0u;
  for (var stride = 1u << firstLeadingBit(data[H_capacity]); stride != 0; stride /= 2) {
    level += select(0u, stride, sumOfPlays(lane, what, level + stride) <= budget);
  }
  return level;
}
fn keptOf(block: u32, slot: u32) -> u32 {
  let entry = entryOf(block, slot);
  return min(load(entry + E_live), select(NONE, load(entry + E_limit), load(entry + E_limitTicket) == data[H_ticket]));
}
fn giveUp(first: u32, slot: u32, count: u32) {
  var left = count;
  for (var emits = 0u; emits <= TRAIT_emits && left != 0; emits += TRAIT_emits) {
    for (var kind = 0u; kind < data[first + B_kinds]; kind++) {
      let block = siblingOf(first, kind);
      let taken = min(left, keptOf(block, slot));
      if (taken == 0 || (data[block + B_traits] & (TRAIT_emits | TRAIT_isRoot)) != emits) { continue; }
      setLimit(block, slot, keptOf(block, slot) - taken);
      left -= taken;
    }
  }
  take(playOf(first, slot) + P_held, count - left);
}

fn shareFairly(lane: u32) {
  ${forEachPlay(`var held = 0u;
      for (var kind = 0u; kind < data[block + B_kinds]; kind++) { held += keptOf(siblingOf(block, kind), slot); }
      store(play + P_held, held);
      store(play + P_demand, 0);
      store(play + P_demandHigh, 0);`)}
  for (var row = lane; row < data[H_rows]; row += LANES) {
    if (isInWave(blockOf(row))) { store(data[blockOf(row) + B_state] + K_asked, 0); }
  }
  storageBarrier();
  ${forEachRequest('addWide(play + P_demand, spare[at + R_count]);')}
  storageBarrier();

  let budget = data[H_budget];
  let least = data[H_capacity] / 256;
  let fair = highestLevel(lane, WANTED, less(budget, least));
  let lacking = less(sumOfPlays(lane, NEEDED, fair / 2) + sumOfPlays(lane, HELD, 0), budget);
  let part = min(1, f32(max(lacking, least)) / f32(max(1u, sumOfPlays(lane, EXCESS, fair))));
  ${forEachPlay('if (lacking != 0) { giveUp(block, slot, u32(ceil(f32(amount(play, EXCESS, fair)) * part))); }')}

  let free = min(less(budget, sumOfPlays(lane, HELD, 0)), roomLeft());
  let level = highestLevel(lane, NEEDED, free);
  let unshared = free - sumOfPlays(lane, NEEDED, level);
  ${forEachPlay(`var share = amount(play, NEEDED, level);
      if (amount(play, NEEDED, level + 1) > share) { share += u32(atomicAdd(&leftOver, 1) < i32(unshared)); }
      store(play + P_share, share);
      store(play + P_shareLeft, share);`)}
  storageBarrier();

  ${forEachRequest(`let count = spare[at + R_count];
    let portion = f32(load(play + P_share)) / demandOf(play);
    var kept = select(min(count, u32(f32(count) * portion + draw(spare[at + R_key] + data[H_stepNumber]))), count,
                      f32(load(play + P_share)) >= demandOf(play));
    kept = u32(clamp(i32(take(play + P_shareLeft, kept)), 0, i32(kept)));
    countDropped(block, count - kept);
    spare[at + R_spacing] = bits(num(spare[at + R_spacing]) * (f32(count) / f32(max(1u, kept))));
    spare[at + R_burst] = min(spare[at + R_burst], max(1u, kept));
    spare[at + R_count] = kept;
    spare[at + R_first] = add(data[block + B_state] + K_asked, kept);`)}
  storageBarrier();
}`;

/** One workgroup. A request has its place among the newborn already, unless the world is full. */
const share = `var<workgroup> isFull: bool;${kernel(
  'share',
  `if (id.x == 0) {
    var live = 0u;
    var asked = 0u;
    for (var row = 0u; row < data[H_rows]; row++) {
      let own = data[blockOf(row) + B_state];
      live += load(own + K_live);
      if (isInWave(blockOf(row))) { asked = min(asked + min(load(own + K_asked), 1u << 25), 1u << 25); }
    }
    isFull = load(G_isOver) != 0 || asked > roomLeft() || (live + asked > data[H_budget] && (asked != 0 || turn == 1));
  }
  storageBarrier();
  if (workgroupUniformLoad(&isFull)) { shareFairly(id.x); }
  if (id.x != 0) { return; }
  for (var row = 0u; row < data[H_rows]; row++) {
    let block = blockOf(row);
    let own = data[block + B_state];
    if (!isInWave(block)) { continue; }
    let count = atomicExchange(&counters[own + K_asked], 0);
    store(runOf(block, turn), add(G_top, count * data[block + B_stride]));
    store(runOf(block, turn) + 1, count);
    add(own + K_total, count);
    add(own + K_live, count);
    add(data[block + B_ledger] + L_born, count);
    add(G_stored, count);
    add(G_texels, count * texelsOf(block));
  }`,
)}`;

/** Tells each new record which request it is of. Requests have stretches of their own. */
const deal = kernel(
  'deal',
  `for (var index = id.x; index < requestCount(); index += threads) {
    let at = index * data[H_requestWords];
    if (spare[at + R_wave] != turn) { continue; }
    let block = spare[at + R_block];
    let stride = data[block + B_stride];
    let count = spare[at + R_count];
    let start = load(runOf(block, turn)) + spare[at + R_first] * stride;
    add(entryOf(block, spare[at + R_play]) + E_live, count);
    for (var k = 0u; k < count; k++) { heap[start + k * stride] = at; }
  }`,
);

export const spawnKernels = {
  share: common() + requests + shareFairly + share,
  deal: common() + requests + deal,
};
