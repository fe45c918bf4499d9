// Draws one world in one WebGL context, through the C++ renderer.
import type { CompiledEffect, Renderer, World as NativeWorld } from '#engine';
import type { Engine } from '../engine/load.js';
import { SparkfieldError } from '../errors.js';
import { checkStatus } from '../world/status.js';
import { Device, type DeviceUser } from './device.js';
import type { Backdrop, DrawRequest } from './draw-request.js';
import type { Linker, Scenery } from './scenery.js';
import { Textures } from './textures.js';

/** All that goes with a lost context. */
interface Objects {
  readonly renderer: Renderer;
  readonly textures: Textures;
  /** The renderer's own matrices. */
  view: Float32Array;
  projection: Float32Array;
}

export class Painter implements DeviceUser, Linker {
  /** Of the last picture. */
  drawCalls = 0;
  uploadedBytes = 0;

  readonly #engine: Engine;
  readonly #device: Device;
  readonly #scenery: Scenery;
  #backdrop: Backdrop | undefined;
  #objects: Objects | undefined;

  /** Starts linking for the effects that the world already has. */
  constructor(
    engine: Engine,
    gl: WebGL2RenderingContext,
    scenery: Scenery,
    readonly restored: () => void,
  ) {
    this.#engine = engine;
    this.#scenery = scenery;
    this.#device = Device.join(engine, gl, this);
    scenery.linkers.add(this);
    if (scenery.effects.size) this.#enter();
  }

  get longestTexture(): number {
    return this.#device.longestTexture;
  }

  get isLinking(): boolean {
    return this.#device.isLinking;
  }

  link(effect: CompiledEffect): void {
    this.#enter()?.renderer.link(effect);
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
    if (!objects.view.length) Object.assign(objects, matricesOf(renderer)); // The memory has grown.
    objects.view.set(request.view);
    objects.projection.set(request.projection);
    const status =
      'width' in request
        ? renderer.present(world, request.width, request.height, request.blank)
        : renderer.draw(world, request.height, request.linear, request.logDepth);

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
    this.#objects?.textures.dispose();
    this.#objects?.renderer.delete();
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
    return (this.#objects ??= this.#createObjects());
  }

  #createObjects(): Objects {
    const { gl, programs } = this.#device;
    const { effects, pictures } = this.#scenery;
    const renderer = new this.#engine.Renderer(programs);
    for (const effect of effects) renderer.link(effect);
    if (this.#backdrop) this.#sendBackdrop(renderer, this.#backdrop);
    const textures = new Textures(gl, this.#engine.GL, renderer, pictures.ready, this.longestTexture);
    return { renderer, textures, ...matricesOf(renderer) };
  }

  #sendBackdrop(renderer: Renderer, backdrop: Backdrop): void {
    const floatTargets = backdrop.bloom.exposure > 0 && this.#device.enableFloatTargets();
    renderer.setBackdrop({ ...backdrop, floatTargets });
    this.#device.gl.flush();
  }
}

function matricesOf(renderer: Renderer) {
  return { view: renderer.viewMatrix(), projection: renderer.projectionMatrix() };
}
