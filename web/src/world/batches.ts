import { SparkfieldError } from '../errors.js';
import type { Link } from './link.js';
import type { Batch, BatchAttribute, Vec3 } from './types.js';

/** In the order of `Attribute` in native/world/batch.hpp, with the entries a particle. */
const attributeSizes = Object.entries({
  position: 4,
  velocity: 3,
  size: 1,
  color: 4,
  rotation: 1,
  seed: 1,
  age: 1,
  trail: 4,
});
const headerLength = 6;
const recordLength = headerLength + attributeSizes.length;
const curveSamples = 256;

/** The records of one call of `batches`. They hold addresses, not views, so memory may grow meanwhile. */
interface Frame {
  readonly link: Link;
  readonly epoch: number;
  readonly records: Float64Array;
}

class BatchView implements Batch {
  readonly count: number;
  readonly blend: 'alpha' | 'add';
  readonly #frame: Frame;
  readonly #first: number;

  constructor(frame: Frame, first: number) {
    this.#frame = frame;
    this.#first = first;
    this.count = this.#field(2);
    this.blend = this.#field(3) ? 'add' : 'alpha';
  }

  get particle(): string {
    return this.#frame.link.text(this.#field(1));
  }

  get attributes(): Record<string, BatchAttribute> {
    const { link } = this.#frame;
    const attributes: Record<string, BatchAttribute> = {};
    attributeSizes.forEach(([name, entries], index) => {
      const address = this.#field(headerLength + index);
      if (!address) return;
      const size = name === 'trail' ? entries * this.#field(5) : entries;
      const length = size * this.count;
      const data =
        name === 'color'
          ? link.engine.HEAPU8.subarray(address, address + length)
          : link.floats(address, length);
      attributes[name] = { data, size };
    });
    return attributes;
  }

  get curves(): Batch['curves'] {
    const samples = this.#frame.link.floats(this.#field(4), 5 * curveSamples);
    return { size: samples.subarray(0, curveSamples), color: samples.subarray(curveSamples) };
  }

  #field(index: number): number {
    const { link, epoch, records } = this.#frame;
    if (link.epoch !== epoch) {
      throw new SparkfieldError(
        'stale-view',
        'The world has moved on from this batch. Call batches() again.',
      );
    }
    return records[this.#first + index]!;
  }
}

export function packBatches(link: Link, viewDirection: Vec3): Batch[] {
  const native = link.idle;
  const epoch = ++link.epoch;
  const frame = {
    link,
    epoch,
    records: link.expect(native.pack(viewDirection[0], viewDirection[1], viewDirection[2])).copy(),
  };
  const batches: Batch[] = [];
  for (let first = 0; first < frame.records.length; first += recordLength)
    batches.push(new BatchView(frame, first));
  return batches;
}
