// Runs the engine's submissions on one device.
import type { Engine } from '../../engine/load.js';
import type { EffectKernels } from './effect-kernels.js';
import { Guard } from './guard.js';
import type { Kernels } from './kernels.js';
import { block, heading, tasks } from './layout.js';
import { Memory } from './memory.js';
import { type Needs, needsOf } from './needs.js';
import { Passes } from './passes.js';
import { type Report, Reports } from './reports.js';
import { type Move, Residents } from './residents.js';
import type { Edit } from './wgsl/edits.js';

export interface RunnerOwner {
  readonly engine: Engine;
  readonly device: GPUDevice;
  readonly kernels: Kernels;
  kernelsOf(programs: number): EffectKernels;
  arrived(report: Report): void;
  failed(reason: string): void;
  released(): void;
}

/** Milliseconds for which an empty device keeps its memory, in case another effect follows. */
const patience = 5000;

const taskNames = Object.keys(tasks) as (keyof typeof tasks)[];

export class Runner {
  needs: Needs | undefined;
  /** The report that the last download asked for. */
  downloaded: Promise<Report> | undefined;
  readonly #guard: Guard;
  readonly #memory: Memory;
  readonly #reports: Reports;
  readonly #residents: Residents;
  /** The last submission, in the engine's memory. */
  #at = 0;
  #ticket = 0;
  #hasListeners = false;
  #isUnreported = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly owner: RunnerOwner) {
    this.#guard = new Guard(owner.device, (reason) => owner.failed(reason));
    this.#memory = new Memory(owner.device, this.#guard, owner.kernels);
    this.#residents = new Residents((programs) => owner.kernelsOf(programs));
    this.#reports = new Reports(this.#guard, this.#memory, (report) => {
      if (this.#isUnreported && this.#residents.all.length)
        this.#guard.run(() => this.#submit(undefined, false));
      owner.arrived(report);
    });
  }

  get bytes(): number {
    return this.#memory.bytes;
  }

  /** For the engine, which gives addresses. A pack waits for its view. */
  run(address: number, length: number, tables: number, tableCount: number): void {
    const heap = this.owner.engine.HEAPU32;
    const at = (this.#at = address / 4);
    const task = taskNames[heap[at + heading.task]!]!;
    const moves = this.#residents.update(heap, at);
    this.#ticket = heap[at + heading.ticket]!;
    clearTimeout(this.#timer);
    if (!this.#residents.all.length) return void (this.#timer = setTimeout(() => this.release(), patience));

    this.#guard.run(() => {
      const hasOrders = this.#prepare(heap, at, moves);
      this.#memory.writeData(heap, at, length);
      this.#memory.writeTables(heap, tables / 4, tableCount);
      if (task === 'pack' && !hasOrders) return;
      this.#isUnreported = true;
      this.#submit((passes) => {
        if (hasOrders) passes.obeyOrders();
        if (task === 'step') passes.step();
        else if (task !== 'pack' && task !== 'download') passes.edit(task satisfies Edit);
      }, task === 'download');
    });
  }

  /** Follows the submission of a pack. */
  pack(instances: GPUBindGroup): void {
    this.#guard.run(() => this.#submit((passes) => passes.pack(instances), false));
  }

  release(): void {
    clearTimeout(this.#timer);
    this.#residents.all = [];
    this.#memory.release();
    this.#reports.release();
    this.owner.released();
  }

  /** Makes room, and fills in the rest of the submission. Says whether that has any orders. */
  #prepare(heap: Uint32Array, at: number, moves: Move[] | undefined): boolean {
    const { all, words } = this.#residents;
    let [hasOrders, hasListeners] = [0, 0];
    for (const resident of all)
      resident.blocks.forEach((start, kind) => {
        resident.describe(heap, at + start, kind);
        hasOrders |= heap[at + start + block.hasOrders]!;
        hasListeners |= heap[at + start + block.hasListeners]!;
      });
    if (moves || (hasListeners && !this.#hasListeners))
      this.#fit(heap[at + heading.capacity]!, moves, !!hasListeners);

    const needs = this.needs!;
    for (const { blocks, kernels } of all) {
      if (!kernels.grid) continue;
      const count = kernels.members.reduce(
        (sum, { kind }) => sum + heap[at + blocks[kind]! + block.count]!,
        1,
      );
      // Any size is right, but one far too small for a late count would crowd its cells.
      const bits = Math.min(needs.cellBits, Math.max(12, needs.cellBits - 4, Math.ceil(Math.log2(count))));
      for (const start of blocks) heap[at + start + block.cellBits] = bits;
    }
    heap[at + heading.room] = needs.room;
    heap[at + heading.heapWords] = needs.heap;
    heap[at + heading.texels] = needs.texels;
    heap[at + heading.requests] = needs.heap / needs.request;
    heap[at + heading.requestWords] = needs.request;
    heap[at + heading.events] = words;
    heap[at + heading.eventWords] = needs.events;
    return !!hasOrders;
  }

  /** Events have room from the first listener on. Those that are not reported yet move with the counters. */
  #fit(capacity: number, moves: Move[] | undefined, hasListeners: boolean): void {
    const { all, words } = this.#residents;
    const effects = all.map(({ kernels }) => kernels);
    const needs = (this.needs = needsOf(this.owner.device, capacity, effects));
    const kept: Move[] = moves ?? [[0, 0, words]];
    if (this.#hasListeners && this.#memory.bytes)
      kept.push([this.#memory.counters.size / 4 - needs.events, words, needs.events]);
    this.#hasListeners ||= hasListeners;
    this.#memory.fit(needs, words + (this.#hasListeners ? needs.events : 0), kept);
  }

  #submit(work: ((passes: Passes) => void) | undefined, hasRecords: boolean): void {
    const { device, engine } = this.owner;
    const { all: residents, words: counterWords } = this.#residents;
    const encoder = device.createCommandEncoder();
    if (work) {
      const passes = new Passes(encoder, this.#memory, residents, engine.HEAPU32.subarray(this.#at));
      work(passes);
      passes.end();
    }
    const asks = hasRecords || (this.#isUnreported && this.#reports.hasRoom);
    const fetch =
      asks &&
      this.#reports.ask(encoder, {
        ticket: this.#ticket,
        residents,
        counterWords,
        hasEvents: this.#hasListeners,
        hasRecords,
      });
    device.queue.submit([encoder.finish()]);
    if (!fetch) return;
    this.#isUnreported = false;
    const report = fetch();
    report.catch(Boolean); // Whoever has the device hears of its loss.
    if (hasRecords) this.downloaded = report;
  }
}
