// The loop around an effect's sums. It imports nothing, and only a module that has sums holds it.
import type { NeighborPlan } from './compiled.js';
import type { Inputs } from './inputs.js';
import type { Pool } from './pool.js';

/** Of one type, for one particle. Past that, an even sample stands for all. */
const mostSeen = 2048;
/** So few are quicker to try one by one. They then need not widen the cells, however far they see or are seen. */
const few = 16;

/** A member's part of the shared records, and those by cell. */
interface Block {
  readonly first: number;
  readonly count: number;
  readonly sorted: Int32Array;
  readonly ends: Int32Array;
}

// No step is within another, so all plays use these.
let shared = new Float64Array();
/** For each particle in turn: how many candidates it has, and the index of each one's record. */
let lists = new Int32Array(1024);

function largest({ first, count }: Block, words: number, word: number): number {
  let most = 0;
  for (let k = 0; k < count; k++) most = Math.max(most, shared[first + k * words + word]!);
  return most;
}

/** Cells that are neighbours along x have buckets that are. */
const bucketOf = ({ ends }: Block, x: number, y: number, z: number) =>
  (x + 73 * y + 5333 * z) & (ends.length - 1);
const cellOf = (at: number, side: number) => Math.floor(shared[at]! / side) | 0;

function sort(block: Block, words: number, side: number): void {
  const { first, count, sorted, ends } = block;
  const bucket = (at: number) =>
    bucketOf(block, cellOf(at, side), cellOf(at + 1, side), cellOf(at + 2, side));
  for (let k = 0; k < count; k++) ends[bucket(first + k * words)]!++;
  for (let k = 0, start = 0; k < ends.length; k++) {
    const size = ends[k]!;
    ends[k] = start;
    start += size;
  }
  for (let k = 0; k < count; k++) sorted[ends[bucket(first + k * words)]!++] = first + k * words;
}

/** Adds those of `target` that the particle at an index reaches to the lists, and gives their new end. */
function findNear(
  at: number,
  reach: number,
  target: Block,
  extent: number,
  side: number,
  depth: number,
  end: number,
): number {
  const { sorted, ends } = target;
  const [x, y, z] = [cellOf(at, side), cellOf(at + 1, side), cellOf(at + 2, side)];
  const around = side < Infinity ? 1 : 0;
  for (let dz = -around * depth; dz <= around * depth; dz++) {
    for (let dy = -around; dy <= around; dy++) {
      for (let dx = -around; dx <= around; dx++) {
        const bucket = bucketOf(target, x + dx, y + dy, z + dz);
        const [from, to] = around ? [bucket && ends[bucket - 1]!, ends[bucket]!] : [0, target.count];
        const stride = around ? Math.ceil(((to - from) * 9) / mostSeen) : 1;
        for (let k = from; k < to; k += stride) {
          const other = sorted[k]!;
          let square = 0;
          for (let axis = 0; axis < 3; axis++) square += (shared[other + axis]! - shared[at + axis]!) ** 2;
          if (square < (1.0001 * reach + shared[other + extent]!) ** 2) lists[end++] = other;
        }
      }
    }
  }
  return end;
}

export default function sumNeighbors(
  { members, words, extent }: NeighborPlan,
  pools: readonly Pool[],
  inputs: Inputs,
): void {
  let size = 0;
  const blocks = members.map(({ kind }): Block => {
    const { count } = pools[kind]!;
    // At least so many buckets keep the 27 cells around one apart.
    const ends = new Int32Array(2 ** Math.ceil(Math.log2(Math.max(4096, 2 * count))));
    return { first: (size += count * words) - count * words, count, sorted: new Int32Array(count), ends };
  });
  if (shared.length < size) shared = new Float64Array(2 * size);
  members.forEach(({ kind, gather }, k) =>
    pools[kind]!.run(gather, 0, blocks[k]!.count, shared, blocks[k]!.first),
  );

  const usesCells = (a: number, b: number) => blocks[a]!.count > few && blocks[b]!.count > few;
  const sides = members.flatMap(({ targets }, k) =>
    targets.map(([other, reach]) =>
      usesCells(k, other) ? largest(blocks[k]!, words, reach) + largest(blocks[other]!, words, extent) : 0,
    ),
  );
  const side = 1.001 * Math.max(1e-6, ...sides);
  let depth = 0;
  for (let at = 0; at < size; at += words) if (shared[at + 2] !== shared[2]) depth = 1;
  for (const block of blocks) sort(block, words, side);

  let end = 0;
  const starts = members.map(({ targets }, k) => {
    const { first, count } = blocks[k]!;
    const start = end;
    const room = 1 + targets.reduce((sum, [other]) => sum + blocks[other]!.count, 0);
    for (let at = first; at < first + count * words; at += words) {
      if (end + room > lists.length) {
        const shorter = lists;
        (lists = new Int32Array(2 * (end + room))).set(shorter);
      }
      const head = end++;
      for (const [other, reach] of targets)
        end = findNear(
          at,
          shared[at + reach]!,
          blocks[other]!,
          extent,
          usesCells(k, other) ? side : Infinity,
          depth,
          end,
        );
      lists[head] = end - head - 1;
    }
    return start;
  });

  members[0]!.passes.forEach((_, pass) =>
    members.forEach(({ passes }, k) =>
      passes[pass]!(inputs, shared, blocks[k]!.first, blocks[k]!.count, words, lists, starts[k]),
    ),
  );
  members.forEach(({ kind, deliver }, k) => {
    const { records, count, kind: own } = pools[kind]!;
    for (let i = 0; i < count; i++) deliver(records, i * own.words, shared, blocks[k]!.first + i * words);
  });
}
