// What every kernel starts with.
//
// WebGPU finishes each dispatch before the next begins, so races can only lie within one. Each kernel says why it has
// none. A dispatch's size is only a guess, from a late count: its threads stride over however much there is.
import * as layout from '../layout.js';

const groups = {
  H: layout.heading,
  B: layout.block,
  TRAIT: layout.traits,
  O: layout.ofPlay,
  ORDER: layout.orders,
  STATE: layout.states,
  G: layout.globals,
  K: layout.ofKind,
  L: layout.ledger,
  P: layout.play,
  E: layout.entry,
  R: layout.request,
  D: layout.drawArguments,
  FIELD: layout.fields,
};

const constants = Object.entries(groups)
  .flatMap(([prefix, names]) =>
    Object.entries(names).map(([name, value]) => `const ${prefix}_${name} = ${value}u;`),
  )
  .join('');

/** `heap` has the records, and `spare` is the other heap, which serves as room to work in until the next step. */
export const common = (heapWord = 'u32') => `${constants}
const NONE = 0xffffffffu;
const TINY = 1e-18f;
const LANES = ${layout.workgroupSize}u;
@group(0) @binding(1) var<uniform> turn: u32;
@group(0) @binding(2) var<storage> data: array<u32>;
@group(0) @binding(3) var<storage> tables: array<u32>;
@group(0) @binding(4) var<storage, read_write> counters: array<atomic<u32>>;
@group(0) @binding(5) var<storage, read_write> heap: array<${heapWord}>;
@group(0) @binding(6) var<storage, read_write> spare: array<${heapWord}>;
@group(0) @binding(7) var<storage, read_write> scratch: array<u32>;
@group(0) @binding(8) var<storage, read_write> cells: array<atomic<u32>>;

fn num(word: u32) -> f32 { return bitcast<f32>(word); }
fn bits(number: f32) -> u32 { return bitcast<u32>(number); }
fn num3(x: u32, y: u32, z: u32) -> vec3f { return bitcast<vec3f>(vec3u(x, y, z)); }
fn less(a: u32, b: u32) -> u32 { return a - min(a, b); }
fn rising(number: f32) -> u32 { return select(bits(number) | 0x80000000u, ~bits(number), bits(number) >= 0x80000000u); }
fn scramble(key: u32) -> u32 {
  var x = (key ^ (key >> 16)) * 0x7feb352du;
  x = (x ^ (x >> 15)) * 0x846ca68bu;
  return x ^ (x >> 16);
}
fn draw(key: u32) -> f32 { return f32(scramble(key) >> 8) * 0x1p-24f; }

fn load(at: u32) -> u32 { return atomicLoad(&counters[at]); }
fn store(at: u32, word: u32) { atomicStore(&counters[at], word); }
fn add(at: u32, count: u32) -> u32 { return atomicAdd(&counters[at], count); }
fn take(at: u32, count: u32) -> u32 { return atomicSub(&counters[at], count); }
fn addWide(at: u32, count: u32) { if (add(at, count) + count < count) { add(at + 1, 1); } }

fn blockOf(row: u32) -> u32 { return data[data[H_directory] + row]; }
fn siblingOf(block: u32, kind: u32) -> u32 { return blockOf(data[block + B_firstRow] + kind); }
fn hasTrait(block: u32, bit: u32) -> bool { return (data[block + B_traits] & bit) != 0; }
fn totalOf(block: u32) -> u32 { return load(data[block + B_state] + K_total); }
fn texelsOf(block: u32) -> u32 {
  return data[block + B_instanceTexels] + data[block + B_points] * data[block + B_pointTexels];
}
fn runsOf(block: u32) -> u32 { return 2 + data[block + B_lastWave] - data[block + B_firstWave]; }
fn runOf(block: u32, wave: u32) -> u32 { return data[block + B_state] + K_runs + 2 * (1 + wave - data[block + B_firstWave]); }
fn playOf(block: u32, slot: u32) -> u32 { return data[block + B_ledger] + L_size + slot * data[block + B_pitch]; }
fn entryOf(block: u32, slot: u32) -> u32 { return playOf(block, slot) + P_size + E_size * data[block + B_kind]; }
fn ofPlay(block: u32, slot: u32, word: u32) -> u32 { return data[data[block + B_ofPlays] + slot * O_size + word]; }
fn countDropped(block: u32, count: u32) { addWide(data[block + B_ledger] + L_dropped, count); }

fn recordIn(runs: u32, stride: u32, index: u32) -> u32 {
  var run = runs;
  var i = index;
  for (; i >= load(run + 1); run += 2) { i -= load(run + 1); }
  return load(run) + i * stride;
}
fn recordOf(block: u32, index: u32) -> u32 {
  return recordIn(data[block + B_state] + K_runs, data[block + B_stride], index);
}
fn storedBefore(row: u32) -> u32 {
  var before = 0u;
  for (var other = 0u; other < row; other++) { before += totalOf(blockOf(other)); }
  return before;
}
fn setLimit(block: u32, slot: u32, most: u32) {
  store(entryOf(block, slot) + E_limit, most);
  store(entryOf(block, slot) + E_limitTicket, data[H_ticket]);
  store(data[block + B_state] + K_limitTicket, data[H_ticket]);
}
`;

/** `id.x` is the thread, of `threads`, and `id.y` the row where a kernel takes all. */
export const kernel = (name: string, body: string) => `
@compute @workgroup_size(LANES)
fn ${name}(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let threads = groups.x * LANES;
  ${body}
}`;

/**
 * For one workgroup: turns `count` numbers, `pitch` apart in `scratch`, into the sums of those before, and gives the
 * sum of all. Each lane has a stretch to itself, and a barrier lies between writing and reading their totals.
 */
export const prefixSum = `
var<workgroup> stretchSums: array<u32, LANES>;
fn prefixSum(lane: u32, start: u32, pitch: u32, count: u32) -> u32 {
  let each = (count + LANES - 1) / LANES;
  let end = min(count, (lane + 1) * each);
  var sum = 0u;
  for (var i = lane * each; i < end; i++) { sum += scratch[start + i * pitch]; }
  stretchSums[lane] = sum;
  workgroupBarrier();
  var all = 0u;
  for (var other = 0u; other < LANES; other++) {
    if (other == lane) { sum = all; }
    all += stretchSums[other];
  }
  for (var i = lane * each; i < end; i++) {
    let own = scratch[start + i * pitch];
    scratch[start + i * pitch] = sum;
    sum += own;
  }
  return all;
}`;

export const lines = <Item>(items: readonly Item[], line: (item: Item, k: number) => string) =>
  items.map(line).join('\n');

export const upTo = (count: number) => Array.from({ length: count }, (_, k) => k);

/** The planes `name + first` and the next two, as a vector. */
export const vector = (name: string, first = 0) =>
  `num3(${upTo(3)
    .map((k) => `p_${name}${first + k}`)
    .join()})`;

export const setVector = (name: string, first: number, value: string) =>
  `{ let given = ${value}; ${lines(upTo(3), (k) => `p_${name}${first + k} = bits(given[${k}]);`)} }`;
