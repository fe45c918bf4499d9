// A world that is drawn in another library's WebGL context: what all hosts have in common.
import { checkObject, refuse } from '../../check.js';
import { type Engine, loadEngine } from '../../engine/load.js';
import { SparkfieldError } from '../../errors.js';
import type { SceneRequest } from '../../render/draw-request.js';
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

/** A host's renderer. */
export interface HostContext {
  readonly gl: WebGL2RenderingContext;
  /** Makes texture unit 0 the active one, in such a way that the host knows, or gives what undoes that. */
  prepare(textureUnits: number): (() => void) | void;
}

export class HostAdapter {
  live = true;
  readonly scenery: Scenery;
  readonly viewTracker: ViewTracker;
  readonly #engine: Engine;
  readonly #wantsGpu: boolean;
  readonly #painters = new Map<WebGL2RenderingContext, Painter>();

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
    engine: Engine,
    readonly world: World,
    wantsGpu: boolean,
    readonly report: (error: Error) => void,
  ) {
    this.viewTracker = new ViewTracker(world);
    this.#engine = engine;
    this.#wantsGpu = wantsGpu;
    internalsOf(world).host = this.scenery = new Scenery(() => {}, report);
  }

  update(seconds: number): void {
    if (this.live) this.viewTracker.update();
    this.world.advance(seconds);
  }

  /** Draws into the host's target, in its depth and stencil state, and leaves its bindings as they were. */
  paint(context: HostContext, request: SceneRequest): void {
    // Made even with nothing to draw, so that loaded effects link ahead of their first play.
    const painter = this.#painters.get(context.gl) ?? this.#addPainter(context);
    if (context.gl.isContextLost()) return;
    const giveBack = borrow(context, painter.textureUnits);
    try {
      painter.paint(internalsOf(this.world).native, request);
    } finally {
      giveBack();
    }
  }

  dispose(): void {
    this.world.dispose();
    this.live = false;
    this.viewTracker.stop();
    for (const painter of this.#painters.values()) painter.dispose();
    this.#painters.clear();
  }

  /** Contexts cannot share buffers, so a world that several of them draw runs on the CPU. */
  #addPainter(context: HostContext): Painter {
    for (const other of this.#painters.values()) other.stopSimulating();
    const simulated =
      this.#wantsGpu && !this.#painters.size
        ? { world: internalsOf(this.world), borrow: (units: number) => borrow(context, units) }
        : undefined;
    const painter = new Painter(this.#engine, context.gl, this.scenery, () => {}, simulated);
    this.#painters.set(context.gl, painter);
    return painter;
  }
}

function borrow(context: HostContext, textureUnits: number): () => void {
  const undo = context.prepare(textureUnits);
  const giveBack = guardState(context.gl, textureUnits);
  return () => {
    giveBack();
    undo?.();
  };
}

export function refuseRenderer(found: string, cure: string): never {
  throw new SparkfieldError('no-webgl2', `Sparkfield draws with WebGL2, and this is ${found}. ${cure}`);
}
