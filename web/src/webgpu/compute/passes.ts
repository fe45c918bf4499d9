// The order of the kernels in each task.
import type { SharedKernels } from './effect-kernels.js';
import { turnBytes } from './kernels.js';
import { block, heading, workgroupSize } from './layout.js';
import type { Memory } from './memory.js';
import type { Resident } from './residents.js';
import type { Edit } from './wgsl/edits.js';
import { mergeTurns } from './wgsl/pack.js';

/** A late count may be far too low, so even an empty kind gets this many workgroups. */
const [leastGroups, mostGroups] = [16, 16384];

const groupsFor = (count: number) =>
  Math.min(mostGroups, leastGroups + Math.ceil((1.25 * count) / workgroupSize));

/** One compute pass, over the words of a submission. */
export class Passes {
  readonly #pass: GPUComputePassEncoder;
  readonly #shared: SharedKernels;
  readonly #rows: number;
  /** The most particles of any kind, as last reported. */
  readonly #most: number = 0;
  readonly #offsets = new Uint32Array(2);
  #group: GPUBindGroup | undefined;

  constructor(
    encoder: GPUCommandEncoder,
    private readonly memory: Memory,
    private readonly residents: readonly Resident[],
    private readonly words: Uint32Array,
  ) {
    this.#pass = encoder.beginComputePass();
    this.#shared = residents[0]!.kernels.shared;
    this.#rows = words[heading.rows]!;
    for (const { blocks } of residents)
      for (const at of blocks) this.#most = Math.max(this.#most, this.#count(at));
  }

  end(): void {
    this.#pass.end();
  }

  obeyOrders(): void {
    this.#run(this.#shared.cull, groupsFor(this.#most), this.#rows);
  }

  /** As native/runtime/step.cpp. */
  step(): void {
    const { mark, count, place, copy, share, deal, cull } = this.#shared;
    const types = this.words[heading.colliderTypes]!;
    const active = this.residents.filter(this.#isActive);
    this.#run(mark, groupsFor(this.#most / 32), this.#rows);
    this.#run(count, 1, this.#rows);
    this.#run(place, 1);
    this.#run(copy, groupsFor(this.#most), this.#rows);
    this.memory.swapHeaps();

    let waves = 1;
    for (const resident of active) {
      this.#sumNeighbors(resident, types);
      // The start particle comes last, to see what its populations lack.
      for (const isRoot of [0, 1])
        resident.kernels.kinds.forEach((kind, k) => {
          if (kind.sources.isRoot === isRoot) this.#runOn(resident.blocks[k]!, kind.step(types));
          waves = Math.max(waves, kind.waves[1]);
        });
    }
    for (let wave = 1; wave <= waves; wave++) {
      this.#run(share, 1, 1, wave);
      this.#run(deal, groupsFor(this.#most / 16), 1, wave);
      for (const { kernels, blocks } of active)
        kernels.kinds.forEach(({ waves: [first, last], birth }, k) => {
          if (wave >= first && wave <= last)
            this.#run(birth?.(types), groupsFor(this.#count(blocks[k]!) / 16), 1, wave, blocks[k]);
        });
    }
    this.#run(cull, groupsFor(this.#most / 16), this.#rows, 1);
  }

  edit(name: Edit): void {
    if (name === 'measure') this.#run(this.#shared.forgetExtents, 1, this.#rows);
    for (const { kernels, blocks } of this.residents.filter(this.#isActive))
      kernels.kinds.forEach((kind, k) => this.#runOn(blocks[k]!, kind.edit(name)));
  }

  pack(instances: GPUBindGroup): void {
    const { residents } = this;
    this.#pass.setBindGroup(1, instances);
    this.#run(this.#shared.frame, 1);
    let sorted = -1;
    for (const { kernels, blocks } of residents)
      kernels.kinds.forEach(({ depth }, k) => {
        this.#runOn(blocks[k]!, depth);
        if (depth) sorted = Math.max(sorted, this.#count(blocks[k]!));
      });
    for (let turn = 0; sorted >= 0 && turn < mergeTurns(this.words[heading.room]!); turn++)
      this.#run(this.#shared.merge, groupsFor(sorted), this.#rows, turn);
    this.#run(this.#shared.aim, 1);
    for (const { kernels, blocks } of residents)
      kernels.kinds.forEach(({ pack }, k) => this.#runOn(blocks[k]!, pack));
  }

  #sumNeighbors({ kernels: { grid, members }, blocks }: Resident, types: number): void {
    if (!grid) return;
    const at = blocks[0]!;
    const particles = groupsFor(Math.max(...members.map(({ kind }) => this.#count(blocks[kind]!))));
    const cells = groupsFor((members.length << this.words[at + block.cellBits]!) / 64);
    for (const { kind, gather } of members) this.#runOn(blocks[kind]!, gather(types));
    this.#run(grid.bin, particles, members.length, 0, at);
    this.#run(grid.total, cells, 1, 0, at);
    this.#run(grid.accumulate, 1, 1, 0, at);
    this.#run(grid.spread, cells, 1, 0, at);
    this.#run(grid.scatter, particles, members.length, 0, at);
    for (let pass = 0; pass < members[0]!.passes.length; pass++)
      for (const { kind, passes } of members) this.#runOn(blocks[kind]!, passes[pass]);
  }

  readonly #isActive = ({ blocks }: Resident) => this.words[blocks[0]! + block.isActive];

  #count(at: number): number {
    return this.words[at + block.count]!;
  }

  #runOn(at: number, kernel: GPUComputePipeline | undefined): void {
    this.#run(kernel, groupsFor(this.#count(at)), 1, 0, at);
  }

  /** A kernel that has no block of its own leaves the last one bound. */
  #run(kernel: GPUComputePipeline | undefined, groups: number, rows = 1, turn = 0, at?: number): void {
    if (!kernel) return;
    const offsets = this.#offsets;
    const { group } = this.memory;
    const offset = at === undefined ? offsets[0]! : 4 * at;
    if (group !== this.#group || offsets[0] !== offset || offsets[1] !== turn * turnBytes) {
      offsets[0] = offset;
      offsets[1] = turn * turnBytes;
      this.#pass.setBindGroup(0, (this.#group = group), offsets, 0, 2);
    }
    this.#pass.setPipeline(kernel);
    this.#pass.dispatchWorkgroups(groups, rows);
  }
}
