// Moves the plays and colliders that are attached to a host's objects. Their matrices cross in one array, with one call.
import type { Load, ParentTable, Status } from '#engine';
import type { Bridge } from './bridge.js';
import { failure } from './status.js';

/** Column-major, 4 x 4. */
export type Matrix = ArrayLike<number>;

/** The places in a matrix of the numbers of a ParentMatrix in native/runtime/plays/attachment.hpp. */
const affine = [0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14];

export const wireParent = (matrix: Matrix | undefined) => (matrix ? affine.map((k) => matrix[k]!) : []);

/** Where a parent is. */
export interface Whereabouts {
  readonly matrix: Matrix;
  /** It got there with no path, as when it is respawned. */
  readonly jumps: boolean;
}

export class Parents {
  #table: ParentTable | undefined;
  #first = 0;
  #rows = 0;

  constructor(private readonly bridge: Bridge) {}

  /** Makes room for so many calls of `add`. */
  begin(most: number): void {
    this.#table ??= new this.bridge.engine.ParentTable();
    this.#first = this.#table.reserve(most) / 8;
    this.#rows = 0;
    if (!this.#first) throw failure('outOfMemory');
  }

  add(id: number, { matrix, jumps }: Whereabouts): void {
    const heap = this.bridge.engine.HEAPF64;
    const at = this.#first + this.#rows++ * (2 + affine.length);
    heap[at] = id;
    heap[at + 1 + affine.length] = jumps ? 1 : 0;
    for (let column = 0, to = at + 1; column < 16; column += 4, to += 3) {
      heap[to] = matrix[column]!;
      heap[to + 1] = matrix[column + 1]!;
      heap[to + 2] = matrix[column + 2]!;
    }
  }

  sendPlays(): Status {
    return this.#table!.follow(this.bridge.change(), this.#rows);
  }

  sendColliders(load: Load | undefined): Status {
    return this.#table!.followColliders(this.bridge.change(), this.#rows, load);
  }

  dispose(): void {
    this.#table?.delete();
  }
}
