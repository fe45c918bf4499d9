// The effects that are on the device, and where each has its counters.
import type { EffectKernels } from './effect-kernels.js';
import { block, entry, globals, heading, ledger, ofKind, play } from './layout.js';
import type { Waves } from './waves.js';

/** One for the particles that were there before the step, and one for each wave of births. */
const runCount = ([first, last]: Waves) => 2 + last - first;

export class Resident {
  /** Its kinds' counters come first, and then its ledger, which can so grow at its end. */
  start = 0;
  slots = 0;
  readonly pitch: number;
  /** Where each of its blocks starts, in the last submission. */
  readonly blocks: number[] = [];
  readonly #kindStarts: number[] = [];
  readonly #kindWords: number;

  constructor(
    readonly pool: number,
    readonly kernels: EffectKernels,
  ) {
    this.pitch = play.size + entry.size * kernels.kinds.length;
    let end = 0;
    for (const { waves } of kernels.kinds) {
      this.#kindStarts.push(end);
      end += ofKind.runs + 4 * runCount(waves);
    }
    this.#kindWords = end;
  }

  get ledger(): number {
    return this.start + this.#kindWords;
  }

  get words(): number {
    return this.#kindWords + ledger.size + this.slots * this.pitch;
  }

  /** Where a kind's runs of records are listed among the counters, and how long a record is. */
  runsOf(kind: number): { runs: number; count: number; stride: number } {
    const { sources, waves } = this.kernels.kinds[kind]!;
    const runs = this.start + this.#kindStarts[kind]! + ofKind.runs;
    return { runs, count: runCount(waves), stride: sources.stride };
  }

  /** Fills in what the engine leaves blank of a kind's block, but for the size of its grid. */
  describe(words: Uint32Array, at: number, kind: number): void {
    const { sources, waves, traits } = this.kernels.kinds[kind]!;
    words[at + block.state] = this.start + this.#kindStarts[kind]!;
    words[at + block.ledger] = this.ledger;
    words[at + block.pitch] = this.pitch;
    words[at + block.stride] = sources.stride;
    words[at + block.firstWave] = waves[0];
    words[at + block.lastWave] = waves[1];
    words[at + block.traits] = traits;
    words[at + block.instanceTexels] = sources.look?.instanceTexels ?? 0;
    words[at + block.pointTexels] = sources.look?.pointTexels ?? 0;
    words[at + block.points] = sources.look?.points ?? 0;
    words[at + block.kinds] = this.kernels.kinds.length;
  }
}

/** Counters that stay when the others move. */
export type Move = [from: number, to: number, words: number];

export class Residents {
  all: Resident[] = [];
  /** Of all the counters. */
  words = globals.size;

  constructor(private readonly kernelsOf: (programs: number) => EffectKernels) {}

  /** Follows a submission. If the counters must be laid out anew, it gives those to keep. */
  update(words: Uint32Array, at: number): Move[] | undefined {
    const before = this.all;
    const directory = at + words[at + heading.directory]!;
    let count = 0;
    let hasChanged = false;
    for (let row = 0; row < words[at + heading.rows]!; count++) {
      const first = at + words[directory + row]!;
      const pool = words[first + block.pool]!;
      if (this.all[count]?.pool !== pool) {
        const known = before.find((resident) => resident.pool === pool);
        this.all = [
          ...this.all.slice(0, count),
          known ?? new Resident(pool, this.kernelsOf(words[first + block.programs]!)),
        ];
      }
      const resident = this.all[count]!;
      for (let kind = 0; kind < resident.kernels.kinds.length; kind++)
        resident.blocks[kind] = words[directory + row++]!;
      hasChanged ||= words[first + block.slots]! > resident.slots;
    }
    if (count < this.all.length) this.all = this.all.slice(0, count);
    return hasChanged || this.all !== before ? this.#layOut(words, at) : undefined;
  }

  #layOut(words: Uint32Array, at: number): Move[] {
    const moves: Move[] = [[0, 0, globals.size]];
    this.words = globals.size;
    for (const resident of this.all) {
      if (resident.start) moves.push([resident.start, this.words, resident.words]);
      resident.start = this.words;
      resident.slots = 2 ** Math.ceil(Math.log2(words[at + resident.blocks[0]! + block.slots]!));
      this.words += resident.words;
    }
    return moves;
  }
}
