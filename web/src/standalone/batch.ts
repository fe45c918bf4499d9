// The instances of one pool, in drawing order.
import type { Look } from './compiled.js';
import type { Pool } from './pool.js';

/** Types that are sorted among each other take turns in at most this many layers of depth. */
const mostLayers = 64;

export class Batch {
  instances = new Float32Array();
  count = 0;
  /** Its uniforms, as in native/standalone/shaders.hpp. */
  readonly block: Float32Array;

  constructor(
    private readonly pool: Pool,
    readonly look: Look,
  ) {
    this.block = new Float32Array(4 * Math.ceil((look.numbersAt + look.numbers.length) / 4));
    this.block.set(look.numbers, look.numbersAt);
  }

  pack(): void {
    const { pack, floats, isSorted, isNewestBehind } = this.look;
    const count = (this.count = this.pool.count);
    if (this.instances.length < count * floats) this.instances = new Float32Array(2 * count * floats);
    this.pool.run(pack, 0, count, this.instances);
    if (!isSorted && !isNewestBehind) return;
    const order = Array.from({ length: count }, (_, k) => k);
    order.sort((a, b) => (isSorted ? this.depthOf(a) - this.depthOf(b) : b - a));
    const packed = this.instances.slice(0, count * floats);
    order.forEach((from, to) =>
      this.instances.set(packed.subarray(from * floats, (from + 1) * floats), to * floats),
    );
  }

  /** The farther, the lower: the camera looks along -z. */
  depthOf(instance: number): number {
    return this.instances[instance * this.look.floats + 2]!;
  }
}

/** Packs them, and calls `draw` for each stretch in turn. The sorted types go together, in the place of the last. */
export function drawInOrder(
  batches: readonly Batch[],
  draw: (batch: Batch, from: number, to: number) => void,
): void {
  for (const batch of batches) batch.pack();
  const sorted = batches.filter(({ look, count }) => look.isSorted && count);
  for (const batch of batches) {
    if (sorted.length > 1 && sorted.includes(batch)) {
      if (batch === sorted.at(-1)) interleave(sorted, draw);
    } else if (batch.count) {
      draw(batch, 0, batch.count);
    }
  }
}

function interleave(batches: Batch[], draw: (batch: Batch, from: number, to: number) => void): void {
  const depths = batches.flatMap((batch) => Array.from({ length: batch.count }, (_, k) => batch.depthOf(k)));
  depths.sort((a, b) => a - b);
  const layer = Math.ceil(depths.length / mostLayers);
  const drawn = batches.map(() => 0);
  for (let end = layer; end < depths.length + layer; end += layer) {
    const nearest = depths[end - 1] ?? Infinity;
    batches.forEach((batch, k) => {
      const from = drawn[k]!;
      while (drawn[k]! < batch.count && batch.depthOf(drawn[k]!) <= nearest) drawn[k]!++;
      if (from < drawn[k]!) draw(batch, from, drawn[k]!);
    });
  }
}
