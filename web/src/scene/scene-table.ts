// Reads the tables of native/bindings/scene_table.cpp.
import type { SceneTable as NativeTable, World as NativeWorld } from '#engine';
import type { Engine } from '../engine/load.js';
import { checkStatus } from '../world/status.js';
import type { Matrices } from './draw.js';

/** Of a texture of instances, each of four whole numbers. */
export const texelsInRow = 2048;

const sortings = ['none', 'alongView', 'byDistance'] as const;

/** What a host says about one camera. native/draw/scene_camera.hpp says what the fields mean. */
export interface SceneCamera extends Matrices {
  sorting: (typeof sortings)[number];
  culls: boolean;
  castsShadows: boolean;
  layers: number;
  usualLayers: number;
  usualOrder: number;
  lights: number;
  readonly dividers: number[];
}

/** Where each list stands in the summary, and the numbers in one of its rows. */
const lists = { draws: [3, 76], copies: [5, 3], meshes: [7, 6], lights: [9, 8] } as const;

export class SceneTable {
  readonly #native: NativeTable;
  readonly #summary: number;

  constructor(private readonly engine: Engine) {
    this.#native = new engine.SceneTable();
    this.#summary = this.#native.summary() / 4;
  }

  /** That the instances take on the CPU, and on the GPU. */
  get rows(): number {
    return this.engine.HEAPU32[this.#summary + 1]!;
  }

  get gpuRows(): number {
    return this.engine.HEAPU32[this.#summary + 2]!;
  }

  plan(world: NativeWorld, camera: SceneCamera): void {
    const { dividers } = camera;
    let at = this.#native.camera(dividers.length) / 8;
    const heap = this.engine.HEAPF64;
    heap.set(camera.view, at);
    heap.set(camera.projection, (at += 16));
    heap[(at += 16)] = sortings.indexOf(camera.sorting);
    heap[++at] = Number(camera.culls);
    heap[++at] = Number(camera.castsShadows);
    heap[++at] = camera.layers >>> 0;
    heap[++at] = camera.usualLayers >>> 0;
    heap[++at] = camera.usualOrder;
    heap[++at] = camera.lights;
    heap.set(dividers, ++at);
    if (dividers.length > 1) heap.subarray(at, at + dividers.length).sort();
    checkStatus(this.engine, this.#native.plan(world));
  }

  /** Makes the instances fill a texture of so many rows. */
  fill(rows: number): void {
    checkStatus(this.engine, this.#native.fillRows(rows));
  }

  /** Good until the engine is next called, which may grow its memory. */
  words(rows: number): Uint32Array<ArrayBuffer> {
    const heap = this.engine.HEAPU32;
    const first = heap[this.#summary]! / 4;
    return heap.subarray(first, first + 4 * texelsInRow * rows);
  }

  count(list: keyof typeof lists): number {
    return this.engine.HEAPU32[this.#summary + lists[list][0] + 1]!;
  }

  /** Where a row starts in `HEAPU32` and `HEAPF32`. */
  row(list: keyof typeof lists, index: number): number {
    return this.engine.HEAPU32[this.#summary + lists[list][0]]! / 4 + index * lists[list][1];
  }

  dispose(): void {
    this.#native.delete();
  }
}
