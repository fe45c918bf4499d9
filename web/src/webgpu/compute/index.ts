// Has a world simulated in the compute shaders of one device, until that fails or this is disposed of.
import type { CompiledEffect, ReportBuffer } from '#engine';

import type { Engine } from '../../engine/load.js';
import { SparkfieldError } from '../../errors.js';
import type { Linker, Scenery } from '../../render/scenery.js';
import type { Compute, ComputeHost } from '../../scene/computed.js';
import { type Downloader, type Internals, internalsOf } from '../../world/internals.js';
import { checkStatus, failure } from '../../world/status.js';
import type { World } from '../../world/types.js';
import { compileEffect, type EffectKernels } from './effect-kernels.js';
import { Kernels } from './kernels.js';
import type { Part, Report } from './reports.js';
import { Runner } from './runner.js';
import type { EffectSources } from './sources.js';
import { ViewInstances } from './view-instances.js';

/** As `Programs::Readiness`. */
const readiness = { compiling: 0, ready: 1, refused: 2 };

export interface Simulated {
  readonly engine: Engine;
  readonly world: World;
  readonly scenery: Scenery;
}

const lengthOf = (parts: Part[]) => parts.reduce((sum, { length }) => sum + length, 0);

export class Simulation<Texture> implements Compute<Texture>, Linker, Downloader {
  isLive = true;
  readonly #kernels: Kernels;
  readonly #runner: Runner;
  readonly #report: ReportBuffer;
  /** The number of each linked effect's programs, and by that the kernels that are ready. */
  readonly #linked = new Map<CompiledEffect, number>();
  readonly #ready = new Map<number, EffectKernels>();
  readonly #views = new Set<ViewInstances<Texture>>();
  #pending = 0;
  #hasLostEvents = false;

  constructor(
    private readonly host: ComputeHost<Texture>,
    private readonly simulated: Simulated,
  ) {
    const { engine, world, scenery } = simulated;
    const { device } = host;
    this.#kernels = new Kernels(device);
    this.#report = new engine.ReportBuffer();
    this.#runner = new Runner({
      ...{ engine, device, kernels: this.#kernels },
      kernelsOf: (programs) => this.#ready.get(programs)!,
      arrived: (report) => this.#take(report),
      failed: (reason) => this.#fail(reason),
      released: () => this.#views.forEach((view) => view.dropTexture()),
    });
    internalsOf(world).downloader = this;
    internalsOf(world).call((native) => engine.setCompute(native, this.#runner));
    scenery.linkers.add(this);
    for (const effect of scenery.effects) this.link(effect);
    void device.lost.then(() => this.dispose());
  }

  get isLinking(): boolean {
    return this.#pending > 0;
  }

  get bytes(): number {
    return [...this.#views].reduce((sum, view) => sum + view.bytes, this.#runner.bytes);
  }

  /** Until its kernels are ready, and for good if one does not compile, it runs on the CPU. */
  link(effect: CompiledEffect): void {
    const { engine, world } = this.simulated;
    const json = !this.#linked.has(effect) && engine.computeSourcesOf(effect);
    if (!json) return;
    const sources = JSON.parse(json) as EffectSources;
    const settle = (state: number) => this.#linked.has(effect) && engine.setReadiness(effect, state);
    this.#linked.set(effect, sources.number);
    settle(readiness.compiling);
    this.#pending++;
    void compileEffect(this.#kernels, sources, engine.colliderTypes(internalsOf(world).native))
      .then(
        (kernels) => {
          if (this.#linked.has(effect)) this.#ready.set(sources.number, kernels);
          settle(readiness.ready);
        },
        (error: Error) => {
          if (this.isLive)
            console.warn(`Sparkfield: the GPU refused an effect, so it runs on the CPU. ${error.message}`);
          settle(readiness.refused);
        },
      )
      .finally(() => this.#pending--);
  }

  /** New materials change no kernel. */
  unlink(effect: CompiledEffect): void {
    if (this.simulated.scenery.effects.has(effect)) return;
    this.#ready.delete(this.#linked.get(effect)!);
    this.#linked.delete(effect);
  }

  createInstances(): ViewInstances<Texture> {
    const view = new ViewInstances<Texture>(this.host, this.#kernels, this.#runner, () =>
      this.#views.delete(view),
    );
    this.#views.add(view);
    return view;
  }

  download(): ReturnType<Downloader['download']> {
    const { engine, world } = this.simulated;
    if (!engine.download(internalsOf(world).native)) return undefined;
    const lost = (cause?: unknown): never => {
      void internalsOf(world).native;
      throw new SparkfieldError('gpu-failed', 'The GPU was lost, and its particles with it.', { cause });
    };
    return this.#runner.downloaded!.then(
      (report) => (snapshot) => {
        if (!this.isLive) lost();
        checkStatus(engine, this.#write(report).complete(internalsOf(world).native, snapshot));
      },
      lost,
    );
  }

  /** The particles on the device are lost, and its endless plays start again on the CPU. */
  dispose(): void {
    if (!this.isLive) return;
    const { engine, world, scenery } = this.simulated;
    this.isLive = false;
    scenery.linkers.delete(this);
    this.#linked.clear();
    this.#runner.release();
    this.#report.delete();
    internalsOf(world).downloader = undefined;
    this.#call((native) => engine.setCompute(native, undefined));
  }

  #write({ ticket, ledgers, events, records }: Report): ReportBuffer {
    const { engine } = this.simulated;
    const lists = [ledgers, events, records] as const;
    let at = this.#report.prepare(ticket, lengthOf(lists[0]), lengthOf(lists[1]), lengthOf(lists[2])) / 4;
    if (!at) throw failure('outOfMemory');
    for (const parts of lists)
      for (const part of parts) engine.HEAPU32.set(part, (at += part.length) - part.length);
    return this.#report;
  }

  #take(report: Report): void {
    if (!this.isLive) return;
    this.#call((native) => this.#write(report).give(native));
    if (!report.eventsLost || this.#hasLostEvents) return;
    this.#hasLostEvents = true;
    const message = `${report.eventsLost} events were lost, since more came at once than the GPU holds. Listen for fewer, or let the page run between steps.`;
    this.simulated.scenery.report(new SparkfieldError('limit-exceeded', message));
  }

  /** No caller is there to get what a listener throws. */
  #call(work: Parameters<Internals['call']>[0]): void {
    try {
      internalsOf(this.simulated.world).call(work);
    } catch (error) {
      this.simulated.scenery.report(error as Error);
    }
  }

  #fail(reason: string): void {
    if (!this.isLive) return;
    this.dispose();
    const message = `The GPU refused the memory for these particles, so they now run on the CPU. Lower the capacity. ${reason}`;
    this.simulated.scenery.report(new SparkfieldError('out-of-memory', message));
  }
}
