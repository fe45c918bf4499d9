// The buffers that all kernels bind. They only grow, and go together once nothing plays.
import type { Guard } from './guard.js';
import { blockBytes, type Kernels, turnBytes } from './kernels.js';
import type { Needs } from './needs.js';
import type { Move } from './residents.js';
import { mostWaves } from './waves.js';

/** In the order of their bindings, from the third on. */
const names = ['data', 'tables', 'counters', 'heap', 'spare', 'scratch', 'cells'] as const;
type Name = (typeof names)[number];

export class Memory {
  readonly #buffers: Partial<Record<Name | 'turns', GPUBuffer>> = {};
  /** With the heaps as they are, and the other way round. */
  #groups: GPUBindGroup[] = [];
  /** The version of each table that is there. */
  #tables: number[] = [];

  constructor(
    private readonly device: GPUDevice,
    private readonly guard: Guard,
    private readonly kernels: Kernels,
  ) {}

  get bytes(): number {
    return Object.values(this.#buffers).reduce((sum, { size }) => sum + size, 0);
  }

  get counters(): GPUBuffer {
    return this.#buffers.counters!;
  }

  get heap(): GPUBuffer {
    return this.#buffers.heap!;
  }

  get group(): GPUBindGroup {
    return (this.#groups[0] ??= this.#bind());
  }

  swapHeaps(): void {
    const buffers = this.#buffers;
    [buffers.heap, buffers.spare] = [buffers.spare, buffers.heap];
    this.#groups = [this.#groups[1]!, this.#groups[0]!];
  }

  /** Lays the counters out anew, and makes the rest large enough. */
  fit(needs: Needs, counterWords: number, moves: Move[]): void {
    this.#replace('counters', counterWords, moves);
    if (this.#words('heap') < needs.heap) this.#replace('heap', needs.heap, [[0, 0, this.#words('heap')]]);
    for (const name of ['spare', 'scratch', 'cells'] as const) {
      const words = Math.max(4, needs[name === 'spare' ? 'heap' : name]);
      if (this.#words(name) < words) this.#replace(name, words);
    }
  }

  /** The last block is bound as if it were of the largest size. */
  writeData(heap: Uint32Array<ArrayBuffer>, at: number, length: number): void {
    const words = length + blockBytes / 4;
    const size = this.#words('data');
    if (size < words || size > 2 ** 20 + 4 * words) this.#replace('data', words + Math.min(words, 2 ** 18));
    this.device.queue.writeBuffer(this.#buffers.data!, 0, heap, at, length);
  }

  /** Each is its address, its length and its version. Those before the first that differs are there already. */
  writeTables(heap: Uint32Array<ArrayBuffer>, at: number, count: number): void {
    let words = 4;
    for (let k = 0; k < count; k++) words += heap[at + 3 * k + 1]!;
    if (this.#words('tables') < words) {
      this.#replace('tables', words + (words >> 2));
      this.#tables = [];
    }
    for (let k = 0, start = 0; k < count; start += heap[at + 3 * k++ + 1]!) {
      if (this.#tables[k] === heap[at + 3 * k + 2]) continue;
      this.#tables.length = k;
      this.#tables.push(heap[at + 3 * k + 2]!);
      this.device.queue.writeBuffer(
        this.#buffers.tables!,
        4 * start,
        heap,
        heap[at + 3 * k]! / 4,
        heap[at + 3 * k + 1],
      );
    }
  }

  release(): void {
    for (const name of [...names, 'turns'] as const) {
      this.#buffers[name]?.destroy();
      delete this.#buffers[name];
    }
    this.#groups = [];
  }

  #words(name: Name): number {
    return (this.#buffers[name]?.size ?? 0) / 4;
  }

  #replace(name: Name, words: number, kept: Move[] = []): void {
    const { STORAGE, UNIFORM, COPY_SRC, COPY_DST } = GPUBufferUsage;
    const old = this.#buffers[name];
    const next = this.guard.createBuffer(
      words,
      STORAGE | COPY_SRC | COPY_DST | (name === 'data' ? UNIFORM : 0),
    );
    if (old && kept.length) {
      const encoder = this.device.createCommandEncoder();
      for (const [from, to, count] of kept)
        encoder.copyBufferToBuffer(old, 4 * from, next, 4 * to, 4 * count);
      this.device.queue.submit([encoder.finish()]);
    }
    old?.destroy();
    this.#buffers[name] = next;
    this.#groups = [];
  }

  #bind(): GPUBindGroup {
    const buffers = this.#buffers;
    if (!buffers.turns) {
      const pitch = turnBytes / 4;
      const turns = Uint32Array.from({ length: (mostWaves + 1) * pitch }, (_, k) => k / pitch);
      buffers.turns = this.guard.createBuffer(turns.length, GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST);
      this.device.queue.writeBuffer(buffers.turns, 0, turns);
    }
    const resources = [
      { buffer: buffers.data!, size: blockBytes },
      { buffer: buffers.turns, size: 16 },
      ...names.map((name) => ({ buffer: buffers[name]! })),
    ];
    return this.device.createBindGroup({
      layout: this.kernels.memoryLayout,
      entries: resources.map((resource, binding) => ({ resource, binding })),
    });
  }
}
