// Draws one world in one WebGL context, through the C++ renderer.
import type { CompiledEffect, Renderer, World as NativeWorld } from '#engine';
import type { Engine } from '../engine/load.js';
import { SparkfieldError } from '../errors.js';
import type { Internals } from '../world/internals.js';
import { checkStatus } from '../world/status.js';
import { Device, type DeviceUser } from './device.js';
import { type Backdrop, type DrawRequest, type SceneRequest } from './draw-request.js';
import { nameFramebuffers } from './host-framebuffers.js';
import { HostTextures } from './host-textures.js';
import type { Linker, Scenery } from './scenery.js';
import { Textures } from './textures.js';

/** All that goes with a lost context. */
interface Objects {
  readonly renderer: Renderer;
  readonly textures: Textures;
  hostTextures?: HostTextures;
  /** An effect draws into targets of its own. */
  hasOwnTargets?: boolean;
  /** The renderer's own matrices. */
  view: Float32Array;
  projection: Float32Array;
}

/** A world that is stepped in the painter's context, whenever that works. */
export interface Simulated {
  readonly world: Internals;
  /** For a context that others use too: saves their GL state, and gives what puts it back. */
  readonly borrow?: (textureUnits: number) => () => void;
  /** The host draws it, and the painter only steps it. */
  readonly isDrawnByHost?: boolean;
}

/** As many as every WebGL2 context has. */
const mostTextureUnits = 16;

export class Painter implements DeviceUser, Linker {
  /** Of the last picture. */
  drawCalls = 0;
  uploadedBytes = 0;

  readonly #engine: Engine;
  readonly #device: Device;
  readonly #scenery: Scenery;
  readonly #isDrawnByHost: boolean;
  #simulated: Simulated | undefined;
  #giveBack: (() => void) | undefined;
  #backdrop: Backdrop | undefined;
  #objects: Objects | undefined;

  /** Starts linking for the effects that the world already has. */
  constructor(
    engine: Engine,
    gl: WebGL2RenderingContext,
    scenery: Scenery,
    readonly restored: () => void,
    simulated?: Simulated,
  ) {
    this.#simulated = simulated;
    this.#isDrawnByHost = !!simulated?.isDrawnByHost;
    this.#engine = engine;
    this.#scenery = scenery;
    this.#device = Device.join(engine, gl, this);
    scenery.linkers.add(this);
    if (scenery.effects.size || simulated) this.#enter();
  }

  get longestTexture(): number {
    return this.#device.longestTexture;
  }

  get isLinking(): boolean {
    return this.#device.isLinking;
  }

  /** How many it may bind, from the first on. */
  get textureUnits(): number {
    return this.#objects?.renderer.textureUnits() ?? mostTextureUnits;
  }

  get gpuBytes(): number {
    return this.#simulated ? (this.#objects?.renderer.gpuBytes() ?? 0) : 0;
  }

  /** Has the world's particles go back to the CPU for good. */
  stopSimulating(): void {
    if (this.#objects) this.#lendGpu(this.#objects, false);
    this.#simulated = undefined;
  }

  link(effect: CompiledEffect): void {
    const objects = this.#enter();
    if (objects) this.#link(objects, effect);
    this.#device.gl.flush(); // A browser holds commands back until then.
  }

  /** For requests of a whole picture. It starts linking what the backdrop needs. */
  setBackdrop(backdrop: Backdrop): void {
    const objects = this.#enter();
    this.#backdrop = backdrop;
    if (objects) this.#sendBackdrop(objects.renderer, backdrop);
  }

  /** False if the context is lost. */
  paint(world: NativeWorld, request: DrawRequest): boolean {
    const objects = this.#enter();
    if (!objects) return false;
    const { renderer } = objects;
    objects.textures.update();
    const depth = 'blank' in request ? 0 : this.#lendTextures(objects, request);
    if (!objects.view.length) Object.assign(objects, matricesOf(renderer)); // The memory has grown.
    objects.view.set(request.view);
    objects.projection.set(request.projection);
    const status =
      'blank' in request
        ? renderer.present(world, request.width, request.height, request.blank)
        : this.#draw(objects, world, request, depth);

    const log = this.#device.programs.takeFailure() as string | undefined;
    if (log !== undefined) {
      // A context that was lost on the way links nothing, and will be set up again.
      if (this.#device.gl.isContextLost()) return false;
      throw new SparkfieldError(
        'no-webgl2',
        `A shader did not link. Update the browser or its driver. ${log}`,
      );
    }
    checkStatus(this.#engine, status);
    this.drawCalls = renderer.drawCalls();
    this.uploadedBytes = renderer.uploadedBytes();
    return true;
  }

  dropObjects(): void {
    const objects = this.#objects;
    if (!objects) return;
    this.#lendGpu(objects, false);
    objects.textures.dispose();
    objects.hostTextures?.dispose();
    objects.renderer.delete();
    this.#objects = undefined;
  }

  dispose(): void {
    this.#scenery.linkers.delete(this);
    this.#device.leave(this);
  }

  /** Makes the context current, and sets it up if it is new or restored. Undefined while it is lost. */
  #enter(): Objects | undefined {
    const device = this.#device;
    if (device.gl.isContextLost()) return undefined;
    device.makeCurrent();
    if (!this.#objects) {
      this.#objects = this.#createObjects();
      this.#lendGpu(this.#objects, true);
    }
    return this.#objects;
  }

  #lendGpu({ renderer }: Objects, isLent: boolean): void {
    this.#simulated?.world.call((native) => renderer.lendGpu(native, isLent));
  }

  #createObjects(): Objects {
    const { gl, programs } = this.#device;
    const { effects, pictures } = this.#scenery;
    const renderer = new this.#engine.Renderer(programs);
    if (this.#simulated) renderer.simulate(this.#lender);
    if (this.#backdrop) this.#sendBackdrop(renderer, this.#backdrop);
    const textures = new Textures(gl, this.#engine.GL, renderer, pictures.ready, this.longestTexture);
    const objects = { renderer, textures, ...matricesOf(renderer) };
    for (const effect of effects) this.#link(objects, effect);
    return objects;
  }

  readonly #lender = {
    enter: () => {
      this.#device.makeCurrent();
      const works = !this.#device.gl.isContextLost();
      this.#giveBack = works ? this.#simulated?.borrow?.(this.textureUnits) : undefined;
      return works;
    },
    leave: () => this.#giveBack?.(),
  };

  /** Gives Emscripten's name for the depth texture. */
  #lendTextures(objects: Objects, request: SceneRequest): number {
    objects.hostTextures ??= new HostTextures(
      this.#device.gl,
      this.#engine.GL,
      objects.renderer,
      this.#scenery,
    );
    objects.hostTextures.update(request.textures);
    return objects.hostTextures.depth(request.depthTexture);
  }

  #draw({ renderer, hasOwnTargets }: Objects, world: NativeWorld, request: SceneRequest, depth: number) {
    const unname = hasOwnTargets ? nameFramebuffers(this.#device.gl, this.#engine.GL) : undefined;
    const status = renderer.draw(world, request.width, request.height, request.linear, depth);
    unname?.();
    return status;
  }

  #link(objects: Objects, effect: CompiledEffect): void {
    if (this.#isDrawnByHost) return objects.renderer.linkPasses(effect);
    objects.hasOwnTargets ||= effect.needsFloatTargets();
    if (objects.hasOwnTargets && this.#device.enableFloatTargets()) objects.renderer.useFloatTargets();
    objects.renderer.link(effect);
  }

  #sendBackdrop(renderer: Renderer, backdrop: Backdrop): void {
    if (backdrop.bloom.exposure > 0 && this.#device.enableFloatTargets()) renderer.useFloatTargets();
    renderer.setBackdrop(backdrop);
    this.#device.gl.flush();
  }
}

function matricesOf(renderer: Renderer) {
  return {
    view: renderer.viewMatrix(),
    projection: renderer.projectionMatrix(),
  };
}
