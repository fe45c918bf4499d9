// Brings counts and events back from the device, in order, and never waits for them.
import type { Guard } from './guard.js';
import { globals, ledger } from './layout.js';
import type { Memory } from './memory.js';
import type { Resident } from './residents.js';

/** As `Report` in native/runtime/compute/device.hpp. Each list is its parts, end to end. */
export interface Report {
  readonly ticket: number;
  readonly ledgers: Part[];
  readonly events: Part[];
  readonly records: Part[];
  readonly eventsLost: number;
}
export type Part = Uint32Array | number[];

/** What to ask about. `counterWords` leaves out the events, which follow the counters. */
export interface Question {
  readonly ticket: number;
  readonly residents: readonly Resident[];
  readonly counterWords: number;
  readonly hasEvents: boolean;
  readonly hasRecords: boolean;
}

/** Counts add up on the device, so one report can stand for any number that were skipped. */
const mostUnderWay = 3;

async function wordsOf(buffer: GPUBuffer | undefined, count: number): Promise<Uint32Array> {
  if (!buffer || !count) return new Uint32Array();
  await buffer.mapAsync(GPUMapMode.READ, 0, 4 * count);
  const words = new Uint32Array(buffer.getMappedRange(0, 4 * count).slice(0));
  buffer.unmap();
  return words;
}

/** Where each resident's words lay when the copy was made. */
function placesOf(resident: Resident, withKinds: boolean) {
  const kinds = withKinds ? resident.kernels.kinds.map((_, kind) => resident.runsOf(kind)) : [];
  const { pool, slots, pitch } = resident;
  return { pool, slots, kinds, start: resident.ledger, end: resident.ledger + ledger.size + slots * pitch };
}

export class Reports {
  #underWay = 0;
  #last: Promise<unknown> = Promise.resolve();
  #idle: GPUBuffer[] = [];

  constructor(
    private readonly guard: Guard,
    private readonly memory: Memory,
    private readonly arrived: (report: Report) => void,
  ) {}

  get hasRoom(): boolean {
    return this.#underWay < mostUnderWay;
  }

  /** Adds the copies to some commands. Call what it gives once those are submitted. That rejects if the device is lost. */
  ask(encoder: GPUCommandEncoder, question: Question): () => Promise<Report> {
    const { counterWords, hasEvents, hasRecords, ticket } = question;
    const { counters, heap } = this.memory;
    const copy = (from: GPUBuffer, start: number, bytes = from.size - start) => {
      const to = this.#take(bytes);
      encoder.copyBufferToBuffer(from, start, to, 0, bytes);
      return to;
    };
    const ofCounters = copy(counters, 0, 4 * counterWords);
    const ofEvents = hasEvents ? copy(counters, 4 * counterWords) : undefined;
    const ofHeap = hasRecords ? copy(heap, 0) : undefined;
    if (hasEvents)
      encoder.clearBuffer(counters, 4 * globals.eventsAsked, 4 * (globals.size - globals.eventsAsked));
    const places = question.residents.map((resident) => placesOf(resident, hasRecords));

    const fetch = async (): Promise<Report> => {
      const counts = await wordsOf(ofCounters, counterWords);
      const events = await wordsOf(ofEvents, counts[globals.eventsEnd]!);
      const stored = await wordsOf(ofHeap, counts[globals.top]!);
      const report: Report = {
        ticket,
        ledgers: [],
        events: [events],
        records: [],
        eventsLost: counts[globals.eventsLost]!,
      };
      for (const { pool, slots, kinds, start, end } of places) {
        counts[start + ledger.slots] = slots;
        report.ledgers.push([pool, end - start], counts.subarray(start, end));
        kinds.forEach(({ runs, count, stride }, kind) => {
          for (let run = runs; run < runs + 2 * count; run += 2) {
            const records = stored.subarray(counts[run], counts[run]! + counts[run + 1]! * stride);
            if (records.length) report.records.push([pool, 1 + records.length, kind], records);
          }
        });
      }
      return report;
    };

    this.#underWay++;
    return () => {
      const arrival = Promise.all([fetch(), this.#last]).then(([report]) => {
        this.#underWay--;
        this.#idle.push(ofCounters, ...(ofEvents ? [ofEvents] : []));
        ofHeap?.destroy();
        while (this.#idle.length > 2 * mostUnderWay) this.#idle.shift()!.destroy();
        this.arrived(report);
        return report;
      });
      this.#last = arrival.catch(Boolean);
      return arrival;
    };
  }

  release(): void {
    for (const buffer of this.#idle.splice(0)) buffer.destroy();
  }

  #take(bytes: number): GPUBuffer {
    const found = this.#idle.findIndex(({ size }) => size === bytes);
    if (found >= 0) return this.#idle.splice(found, 1)[0]!;
    return this.guard.createBuffer(bytes / 4, GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST);
  }
}
