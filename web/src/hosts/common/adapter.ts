// A world that another library shows: what all hosts have in common.
import { checkObject, refuse } from '../../check.js';
import { type Engine, loadEngine } from '../../engine/load.js';
import { SparkfieldError } from '../../errors.js';

import { Painter } from '../../render/painter.js';
import { Scenery } from '../../render/scenery.js';
import { type SimulateOptions, wantsGpu } from '../../render/simulate.js';
import { createWorld, type World, type WorldOptions } from '../../world/index.js';
import { internalsOf } from '../../world/internals.js';
import { guardState } from './state-guard.js';
import { ViewTracker } from './view-tracker.js';

interface AdapterOptions extends WorldOptions, SimulateOptions {
  onError?: ((error: Error) => void) | undefined;
}

/** A host's WebGL2 context. */
export interface HostContext {
  readonly gl: WebGL2RenderingContext;
  /** Makes texture unit 0 the active one, in such a way that the host knows, or gives what undoes that. */
  prepare(textureUnits: number): (() => void) | void;
}

export class HostAdapter {
  live = true;
  readonly scenery: Scenery;
  readonly viewTracker: ViewTracker;
  readonly #painters: Painter[] = [];

  /** `hostFields` are the options that `wrap` reads. If it refuses one, the world is freed. */
  static async open<Host>(
    options: AdapterOptions,
    hostFields: readonly string[],
    wrap: (adapter: HostAdapter) => Host,
  ): Promise<Host> {
    const fields = ['capacity', 'seed', 'fixedStep', 'simulate', 'onError', ...hostFields];
    const {
      onError = console.error,
      simulate,
      capacity,
      seed,
      fixedStep,
    } = checkObject(options, 'options', fields);
    if (typeof onError !== 'function') refuse('onError', 'a function', onError);
    const onGpu = wantsGpu(simulate);
    const adapter = new HostAdapter(
      await loadEngine(),
      await createWorld({ capacity, seed, fixedStep }),
      onGpu,
      onError,
    );
    try {
      return wrap(adapter);
    } catch (error) {
      adapter.dispose();
      throw error;
    }
  }

  private constructor(
    readonly engine: Engine,
    readonly world: World,
    readonly wantsGpu: boolean,
    readonly report: (error: Error) => void,
  ) {
    this.viewTracker = new ViewTracker(world);

    internalsOf(world).host = this.scenery = new Scenery(() => {}, report);
  }

  update(seconds: number): void {
    if (this.live) this.viewTracker.update();
    this.world.advance(seconds);
  }

  /** Has our own renderer work in a host's context. It lasts as long as the world. */
  createPainter(context: HostContext, { steps = false, isDrawnByHost = false }): Painter {
    const borrow = (units: number) => this.borrow(context, units);
    const simulated = steps ? { world: internalsOf(this.world), borrow, isDrawnByHost } : undefined;
    this.#painters.push(new Painter(this.engine, context.gl, this.scenery, () => {}, simulated));
    return this.#painters.at(-1)!;
  }

  /** Gives what puts the host's bindings back. */
  borrow(context: HostContext, textureUnits: number): () => void {
    const undo = context.prepare(textureUnits);
    const giveBack = guardState(context.gl, textureUnits);
    return () => {
      giveBack();
      undo?.();
    };
  }

  dispose(): void {
    this.world.dispose();
    this.live = false;
    this.viewTracker.stop();
    for (const painter of this.#painters.splice(0)) painter.dispose();
  }
}

export function refuseRenderer(found: string, cure: string): never {
  throw new SparkfieldError('no-webgl2', `Sparkfield cannot draw with ${found}. ${cure}`);
}
