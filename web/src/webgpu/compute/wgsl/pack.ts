// The kernels that lay particles out as instances, in a view's texture. Its first texels say where each draw's lie.
import { texelsInRow } from '../../../scene/scene-table.js';
import { type KindSources, statementsOf } from '../sources.js';
import { common, kernel, lines, upTo, vector } from './common.js';
import { loadRecord, moduleOf, planesWritten } from './kind.js';
import { hasTrail, packingTrails } from './trails.js';

/** The texels that are set aside for so many. More take room from the instances. */
export const usualDraws = 1024;

const instances = `
@group(1) @binding(0) var instances: texture_storage_2d<rgba32uint, write>;
@group(1) @binding(1) var<storage, read_write> draws: array<u32>;
fn putTexel(texel: u32, words: vec4u) { textureStore(instances, vec2u(texel % ${texelsInRow}, texel / ${texelsInRow}), words); }`;

/**
 * One thread gives each row its texels. A row starts on a multiple of its size, so that a
 * vertex shader need only add to an index. One point before a row's and two after them may be read.
 */
const frame = kernel(
  'frame',
  `if (id.x != 0) { return; }
  var texel = arrayLength(&draws) / D_size;
  var left = less(data[H_texels], less(texel, ${usualDraws}));
  for (var row = 0u; row < data[H_rows]; row++) {
    let block = blockOf(row);
    let own = data[block + B_state];
    let size = data[block + B_instanceTexels];
    let pointSize = max(1u, data[block + B_pointTexels]);
    let points = data[block + B_points];
    if (size == 0) { continue; }
    let shown = min(totalOf(block), left / (size + points * pointSize));
    let first = (texel + size - 1) / size;
    let before = ((first + shown) * size + pointSize - 1) / pointSize;
    let after = before + 1 + shown * points;
    left -= shown * (size + points * pointSize);
    texel = (after + 2) * pointSize;
    for (var k = 0u; k < 3 * pointSize; k++) { putTexel(select(after - 1, before, k < pointSize) * pointSize + k, vec4u()); }
    
    store(own + K_shown, shown);
    store(own + K_firstInstance, first);
    store(own + K_firstPoint, before + 1);
  }
  `,
);

/** A sorted row has two lists in `spare`, each of a key and an index for every record. */
const lists = `
fn sortList(before: u32, total: u32, side: u32) -> u32 { return 4 * before + 2 * total * (side & 1); }
fn sortedList(before: u32, total: u32) -> u32 { return sortList(before, total, (33 - countLeadingZeros(total - 1)) / 2); }`;

/**
 * One turn of a merge sort, which makes runs of 4 ** turn into runs four times as long. Each item finds its own rank,
 * with ties in the order of their runs, so no two have one place. It reads one list and writes the other.
 */
const merge = kernel(
  'merge',
  `let block = blockOf(id.y);
  let total = totalOf(block);
  let width = 1u << (2 * turn);
  if (!hasTrait(block, TRAIT_isSorted) || width >= total || id.x >= total) { return; }
  let before = storedBefore(id.y);
  let list = sortList(before, total, turn);
  for (var i = id.x; i < total; i += threads) {
    let key = spare[list + 2 * i];
    let group = i - i % (4 * width);
    var rank = group + i % width;
    for (var run = group; run < min(total, group + 4 * width); run += width) {
      if (i - run < width) { continue; }
      var low = run;
      var high = min(total, run + width);
      while (low < high) {
        let middle = (low + high) / 2;
        let other = spare[list + 2 * middle];
        if (other < key || (other == key && run < i)) { low = middle + 1; } else { high = middle; }
      }
      rank += low - run;
    }
    let to = sortList(before, total, turn + 1) + 2 * rank;
    spare[to] = key;
    spare[to + 1] = spare[list + 2 * i + 1];
  }`,
);

/** Gives each draw its start and its count, once the rows are sorted. Each thread has draws of its own. */
const aim = `
fn farther(row: u32, before: u32, key: u32) -> u32 {
  var high = totalOf(blockOf(row));
  let list = sortedList(before, high);
  var low = 0u;
  while (low < high) {
    let middle = (low + high) / 2;
    if (spare[list + 2 * middle] < key) { low = middle + 1; } else { high = middle; }
  }
  return low;
}
fn allFarther(key: u32) -> u32 {
  var count = 0u;
  var before = 0u;
  for (var row = 0u; row < data[H_rows]; row++) {
    if (hasTrait(blockOf(row), TRAIT_isSorted)) { count += farther(row, before, key); }
    before += totalOf(blockOf(row));
  }
  return count;
}
fn startOfRange(row: u32, range: u32, ranges: u32) -> u32 {
  if (range == 0 || range == ranges) { return select(NONE, 0, range == 0); }
  let wanted = u32(f32(allFarther(NONE)) * f32(range) / f32(ranges));
  var key = 0u;
  for (var bit = 0x80000000u; bit != 0; bit /= 2) { key += select(0, bit, allFarther(key + bit) <= wanted); }
  return farther(row, storedBefore(row), key);
}${kernel(
  'aim',
  `for (var index = id.x; index < arrayLength(&draws) / D_size; index += threads) {
    let at = index * D_size;
    let points = draws[at + D_points];
    if (points == 0) { continue; }
    let row = draws[at + D_row];
    let own = data[blockOf(row) + B_state];
    var ends = vec2u();
    for (var k = 0u; k < 2; k++) { ends[k] = min(load(own + K_shown), startOfRange(row, draws[at + D_range] + k, draws[at + D_ranges])); }
    draws[at + D_instances] = (ends.y - ends.x) * points;
    putTexel(index, vec4u(load(own + K_firstInstance) + ends.x, load(own + K_firstPoint) - 1 + ends.x * points, 0, 0));
  }`,
)}`;

export const packKernels = {
  frame: common() + instances + frame,
  merge: common() + lists + merge,
  aim: common() + instances + lists + aim,
};

export const mergeTurns = (count: number) => Math.ceil(Math.log2(Math.max(1, count)) / 2);

const ownList = `let total = totalOf(own(B_start));
  if (id.x >= total) { return; }
  let before = storedBefore(own(B_firstRow) + own(B_kind));`;

const drawnPlace = 'num3(p_plane0_0, p_plane0_1, p_plane0_2)';

/** The farther, the lower. Each thread writes its own items. */
export function depthKernel(kind: KindSources): string {
  const body = `${ownList}
  for (var i = id.x; i < total; i += threads) {
    let at = recordOf(own(B_start), i);
    ${loadRecord(kind)}
    run_pack();
    let depth = dot(${drawnPlace}, num3(data[H_directionX], data[H_directionY], data[H_directionZ]));
    spare[sortList(before, total, 0) + 2 * i] = rising(select(-depth, 0, depth == 0));
    spare[sortList(before, total, 0) + 2 * i + 1] = i;
  }`;
  return moduleOf(kind, lists + kernel('main', body));
}

/** One that died in the last step shows until the picture has passed its death. Each thread writes its own texels. */
export function packKernel(kind: KindSources): string {
  const { offsets, instanceTexels, points, isSorted, isNewestBehind } = kind.look!;
  const trails = hasTrail(kind);
  const words: string[] = [];
  for (const plane of planesWritten(statementsOf(kind, 'pack'))) {
    const [attribute = 0, part = 0] = plane.match(/\d+/g)!.map(Number);
    words[offsets[attribute]! / 4 + part] = plane;
  }
  const texel = (k: number) =>
    `putTexel(first + ${k}, vec4u(${upTo(4)
      .map((part) => words[4 * k + part] ?? '0u')
      .join()}));`;
  const trail = `let isDead = !shows && state >= STATE_fadingWithTrail && !isHidden;
    let head = select(vec4f(${drawnPlace}, num(p_plane0_3)), vec4f(${vector('position')}, saturate(phase)), isDead);
    putTexel(first + ${instanceTexels - 1}, bitcast<vec4u>(head));
    packTrail(at, load(own(B_state) + K_firstPoint) + i * ${points}, head, isDead);`;

  const body = `${isSorted ? ownList : 'let total = totalOf(own(B_start));'}
  let shown = load(own(B_state) + K_shown);
  let firstInstance = load(own(B_state) + K_firstInstance);
  for (var i = id.x; i < shown; i += threads) {
    var index = ${isNewestBehind ? 'total - 1 - i' : 'i'};
    ${isSorted ? 'index = spare[sortedList(before, total) + 2 * index + 1];' : ''}
    let at = recordOf(own(B_start), index);
    let state = heap[at];
    ${loadRecord(kind)}
    run_pack();
    let phase = num(p_plane0_3);
    let isHidden = num(field(FIELD_hidden, p_play0)) > 1;
    let isFading = (state == STATE_fading || state == STATE_fadingWithTrail) && num(data[H_lag]) > 0 && phase <= 1;
    let shows = (state == STATE_alive || isFading) && !isHidden;
    p_plane0_3 = bits(select(-1, phase, shows));
    let first = (firstInstance + i) * ${instanceTexels};
    ${lines(upTo(instanceTexels - Number(trails)), texel)}
    ${trails ? trail : ''}
  }`;
  return moduleOf(kind, instances + lists + (trails ? packingTrails(kind) : '') + kernel('main', body));
}
