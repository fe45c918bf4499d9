// The kernels that end particles on request, and close ranks. They know no kind. Each step starts by copying what is
// still wanted to the other heap, in order, with what the CPU has sent up. So kinds share one heap, and keep birth order.
import { common, kernel, prefixSum } from './common.js';

/**
 * Turn 0 carries out the CPU's orders, and turn 1 the limits that this step has set. A thread writes only its own record.
 * It ends one only if its own subtraction left the count at the limit or above, so exactly the surplus ends.
 */
const cull = kernel(
  'cull',
  `let block = blockOf(id.y);
  let own = data[block + B_state];
  if (select(load(own + K_limitTicket) != data[H_ticket], data[block + B_hasOrders] == 0, turn == 0)) { return; }
  for (var i = id.x; i < totalOf(block); i += threads) {
    let at = recordOf(block, i);
    let state = heap[at];
    if (state == STATE_gone) { continue; }
    let slot = heap[at + 1];
    let entry = entryOf(block, slot);
    var order = ofPlay(block, slot, O_order);
    var most = ofPlay(block, slot, O_most);
    if (turn != 0) {
      order = select(ORDER_none, ORDER_limit, load(entry + E_limitTicket) == data[H_ticket]);
      most = load(entry + E_limit);
    }
    if (state != STATE_alive && order == ORDER_clear) {
      heap[at] = STATE_gone;
      if (state != STATE_fading) { take(playOf(block, slot) + P_lingering, 1); }
    }
    if (state != STATE_alive || order == ORDER_none || i32(load(entry + E_live)) <= i32(most)) { continue; }
    if (i32(take(entry + E_live, 1)) <= i32(most)) {
      add(entry + E_live, 1);
      continue;
    }
    take(own + K_live, 1);
    let lingers = order == ORDER_stop && hasTrait(block, TRAIT_hasTrail);
    heap[at] = select(STATE_gone, bits(TINY), lingers);
    if (lingers) { add(playOf(block, slot) + P_lingering, 1); }
  }`,
);

/** A chunk is 32 records, with two words in `scratch`: a bit for each that stays, and how many stay before it. */
const chunks = `
fn chunksBefore(row: u32, total: u32) -> u32 {
  var before = 0u;
  for (var other = 0u; other < row; other++) { before += (load(data[blockOf(other) + B_state] + total) + 31) / 32; }
  return before;
}`;

/** Each thread writes only its own chunks. */
const mark = kernel(
  'mark',
  `let block = blockOf(id.y);
  let total = totalOf(block);
  if (32 * id.x >= total) { return; }
  let first = chunksBefore(id.y, K_total);
  for (var chunk = id.x; 32 * chunk < total; chunk += threads) {
    var mask = 0u;
    for (var k = 0u; k < min(32u, total - 32 * chunk); k++) {
      let state = heap[recordOf(block, 32 * chunk + k)];
      mask |= u32(state != STATE_gone && state != STATE_fading) << k;
    }
    scratch[2 * (first + chunk)] = mask;
    scratch[2 * (first + chunk) + 1] = countOneBits(mask);
  }`,
);

/** One workgroup a row. */
const count = kernel(
  'count',
  `let block = blockOf(id.y);
  let survivors = prefixSum(id.x, 2 * chunksBefore(id.y, K_total) + 1, 2, (totalOf(block) + 31) / 32);
  if (id.x == 0) { store(data[block + B_state] + K_survivors, survivors); }`,
);

/** One thread gives each kind its run in the other heap. */
const place = kernel(
  'place',
  `if (id.x != 0) { return; }
  var room = data[H_room];
  var words = data[H_heapWords];
  for (var row = 0u; row < data[H_rows]; row++) {
    let block = blockOf(row);
    let survivors = load(data[block + B_state] + K_survivors);
    room = less(room, survivors);
    words = less(words, survivors * data[block + B_stride]);
  }
  var top = 0u;
  var stored = 0u;
  var texels = 0u;
  for (var row = 0u; row < data[H_rows]; row++) {
    let block = blockOf(row);
    let own = data[block + B_state];
    let stride = data[block + B_stride];
    let admitted = min(data[block + B_uploadCount], min(room, words / stride));
    let total = load(own + K_survivors) + admitted;
    room -= admitted;
    words -= admitted * stride;
    for (var k = 0u; k < 2 * runsOf(block); k++) {
      store(own + K_runs + 2 * runsOf(block) + k, atomicExchange(&counters[own + K_runs + k], 0));
    }
    store(own + K_runs, top);
    store(own + K_runs + 1, total);
    store(own + K_oldTotal, atomicExchange(&counters[own + K_total], total));
    store(own + K_admitted, admitted);
    add(own + K_live, admitted);
    countDropped(block, data[block + B_uploadCount] - admitted);
    top += total * stride;
    stored += total;
    texels += total * texelsOf(block);
  }
  store(G_top, top);
  store(G_stored, stored);
  store(G_texels, texels);
  store(G_requests, 0);
  store(G_isOver, 0);`,
);

/** A start particle may come to a slot that another play has had. */
const startAfresh = `
fn startAfresh(play: u32) {
  for (var k = P_refills; k < P_size; k++) { store(play + k, 0); }
}`;

/** It reads one heap and writes the other, where the ranks give each record a place of its own. */
const copy = kernel(
  'copy',
  `let block = blockOf(id.y);
  let own = data[block + B_state];
  let stride = data[block + B_stride];
  let start = load(own + K_runs);
  let total = load(own + K_oldTotal);
  var first = 0u;
  if (id.x < total) { first = chunksBefore(id.y, K_oldTotal); }
  for (var i = id.x; i < total; i += threads) {
    let chunk = 2 * (first + i / 32);
    if (((scratch[chunk] >> (i % 32)) & 1) == 0) { continue; }
    let rank = scratch[chunk + 1] + countOneBits(scratch[chunk] & ((1u << (i % 32)) - 1));
    let at = recordIn(own + K_runs + 2 * runsOf(block), stride, i) / 4;
    for (var k = 0u; k < stride / 4; k++) { spare[(start + rank * stride) / 4 + k] = heap[at + k]; }
  }
  for (var i = id.x; i < data[block + B_uploadCount]; i += threads) {
    let at = data[block + B_uploads] + i * stride;
    let slot = data[at + 1];
    add(entryOf(block, slot) + E_added, 1);
    if (i >= load(own + K_admitted)) { continue; }
    add(entryOf(block, slot) + E_live, 1);
    if (hasTrait(block, TRAIT_isRoot)) { startAfresh(playOf(block, slot)); }
    let to = start + (load(own + K_survivors) + i) * stride;
    for (var k = 0u; k < stride; k += 4) {
      spare[(to + k) / 4] = vec4u(data[at + k], data[at + k + 1], data[at + k + 2], data[at + k + 3]);
    }
  }`,
);

/** Before a measure. Each thread has its own slots. */
const forgetExtents = kernel(
  'forgetExtents',
  `let block = blockOf(id.y);
  if (data[block + B_isActive] == 0 || data[block + B_kind] != 0) { return; }
  for (var slot = id.x; slot < data[block + B_slots]; slot += threads) {
    for (var k = P_extent; k < P_size; k++) { store(playOf(block, slot) + k, 0); }
  }`,
);

const shared = common() + chunks + prefixSum + cull + mark + count + place + forgetExtents;

export const arrangeKernels = {
  ...{ cull: shared, mark: shared, count: shared, place: shared, forgetExtents: shared },
  copy: common('vec4u') + chunks + startAfresh + copy,
};
