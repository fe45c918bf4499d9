// Views of what a world has packed, read from the table of native/bindings/batch_table.cpp.
import type { BatchColumns, BatchTable } from '#engine';
import { SparkfieldError } from '../errors.js';
import type { Bridge } from './bridge.js';
import type { Batch, BatchAttribute } from './output.js';
import type { Vec3 } from './types.js';

/** The entries of each attribute for a particle, or for one point of its trail, as native/compiled/attribute.hpp lists them. */
const attributeSizes = {
  position: 4,
  velocity: 3,
  size: 1,
  color: 4,
  rotation: 1,
  seed: 1,
  age: 1,
  trail: 4,
  pivot: 3,
  scale: 3,
  turn: 3,
  light: 4,
  scroll: 3,
  surface: 4,
  floor: 4,
  orientation: 4,
};
const attributeNames = Object.keys(attributeSizes) as (keyof typeof attributeSizes)[];
const blends = ['alpha', 'add', 'multiply', 'screen', 'mixed'] as const;

/** It holds no view until asked for one, so memory may grow meanwhile. */
class BatchView implements Batch {
  readonly count: number;
  readonly blend: Batch['blend'];
  readonly links: boolean;
  readonly #bridge: Bridge;
  readonly #epoch: number;
  readonly #columns: BatchColumns;
  /** Where its row starts in `HEAPU32`. */
  readonly #row: number;

  constructor(bridge: Bridge, columns: BatchColumns, row: number) {
    this.#bridge = bridge;
    this.#epoch = bridge.epoch;
    this.#columns = columns;
    this.#row = row;
    this.count = this.#cell(columns.count);
    this.blend = blends[this.#cell(columns.blend)]!;
    this.links = this.#cell(columns.links) !== 0;
  }

  get particle(): string {
    const bytes = this.#bridge.engine.HEAPU8;
    const start = this.#cell(this.#columns.particle);
    return new TextDecoder().decode(bytes.subarray(start, bytes.indexOf(0, start)));
  }

  get attributes(): Record<string, BatchAttribute> {
    const attributes: Record<string, BatchAttribute> = {};
    for (let index = 0; index < attributeNames.length; index++) {
      const name = attributeNames[index]!;
      const address = this.#cell(this.#columns.attributes + index);
      if (!address) continue;
      const size = attributeSizes[name] * (name === 'trail' ? this.#cell(this.#columns.trailPoints) : 1);
      const length = size * this.count;
      const data =
        name === 'color'
          ? this.#bridge.engine.HEAPU8.subarray(address, address + length)
          : this.#bridge.floats(address, length);
      attributes[name] = { data, size };
    }
    return attributes;
  }

  get curves(): Batch['curves'] {
    const { curveSamples } = this.#bridge.engine;
    return {
      size: this.#bridge.floats(this.#cell(this.#columns.sizeCurve), curveSamples),
      color: this.#bridge.floats(this.#cell(this.#columns.colorCurve), 4 * curveSamples),
    };
  }

  #cell(column: number): number {
    if (this.#bridge.epoch !== this.#epoch) {
      throw new SparkfieldError(
        'stale-view',
        'The world has moved on from this batch. Call batches() again.',
      );
    }
    return this.#bridge.engine.HEAPU32[this.#row + column]!;
  }
}

export class Batches {
  readonly #bridge: Bridge;
  readonly #table: BatchTable;
  readonly #columns: BatchColumns;

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
    this.#table = new bridge.engine.BatchTable();
    this.#columns = bridge.engine.batchColumns();
  }

  pack(viewDirection: Vec3): Batch[] {
    const bridge = this.#bridge;
    const table = this.#table;
    bridge.check(table.pack(bridge.change(), viewDirection[0], viewDirection[1], viewDirection[2]));
    const first = table.address() / Uint32Array.BYTES_PER_ELEMENT;
    const batches: Batch[] = [];
    for (let i = 0, rows = table.rows(); i < rows; i++) {
      batches.push(new BatchView(bridge, this.#columns, first + i * bridge.engine.batchRowLength));
    }
    return batches;
  }

  dispose(): void {
    this.#table.delete();
  }
}
