// Draws one world in one WebGL context, through the C++ renderer.
import type { Renderer, World as NativeWorld } from '#engine';
import type { Engine } from '../engine/load.js';
import { SparkfieldError } from '../errors.js';
import { failure } from '../world/link.js';
import { Device, type DeviceUser } from './device.js';
import { floatTargetsAt, frameLength } from './frame.js';
import type { Picture } from './sprites.js';

export class Painter implements DeviceUser {
  /** Of the last frame. */
  drawCalls = 0;
  uploadedBytes = 0;

  readonly #engine: Engine;
  readonly #device: Device;
  readonly #frameAt: number;
  readonly #pictures: ReadonlyMap<number, Picture>;
  /** Emscripten's name for the texture of each picture. */
  readonly #textures = new Map<number, number>();
  #renderer: Renderer | undefined;

  constructor(
    engine: Engine,
    gl: WebGL2RenderingContext,
    pictures: ReadonlyMap<number, Picture>,
    readonly restored: () => void,
  ) {
    this.#engine = engine;
    this.#pictures = pictures;
    this.#frameAt = engine.frameAddress() / 4;
    this.#device = Device.join(engine, gl, this);
  }

  /** `frame` is laid out as in frame.ts. False if the context is lost. */
  paint(world: NativeWorld, frame: Float32Array): boolean {
    const engine = this.#engine;
    const device = this.#device;
    if (device.gl.isContextLost()) return false;
    device.makeCurrent();
    this.#renderer ??= new engine.Renderer(device.programs);
    this.#textures.forEach(this.#dropIfUnused);
    this.#pictures.forEach(this.#uploadIfNew);

    frame[floatTargetsAt] = +device.floatTargets;
    engine.HEAPF32.set(frame, this.#frameAt);
    const status = this.#renderer.draw(world);
    if (status < 0) {
      // A context that was lost on the way links nothing, and will be set up again.
      if (device.gl.isContextLost()) return false;
      const log = device.gl.getProgramInfoLog(engine.GL.programs[-status]!);
      throw new SparkfieldError(
        'no-webgl2',
        `A shader did not link. Update the browser or its driver. ${log}`,
      );
    }
    if (status) throw failure(status);
    this.drawCalls = engine.HEAPU32[this.#frameAt + frameLength]!;
    this.uploadedBytes = engine.HEAPU32[this.#frameAt + frameLength + 1]!;
    return true;
  }

  dropObjects(): void {
    this.#textures.forEach((name, number) => this.#dropTexture(name, number));
    this.#renderer?.delete();
    this.#renderer = undefined;
  }

  dispose(): void {
    this.#device.leave(this);
  }

  #dropTexture(name: number, number: number): void {
    const { textures } = this.#engine.GL;
    this.#device.gl.deleteTexture(textures[name]!);
    textures[name] = null;
    this.#textures.delete(number);
    this.#renderer!.setImage(number, 0, 0);
  }

  readonly #dropIfUnused = (name: number, number: number) => {
    if (!this.#pictures.has(number)) this.#dropTexture(name, number);
  };

  readonly #uploadIfNew = (picture: Picture, number: number) => {
    if (this.#textures.has(number)) return;
    const { gl } = this.#device;
    const { GL } = this.#engine;
    const name = GL.getNewId(GL.textures);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, (GL.textures[name] = gl.createTexture()));
    // Filtering straight alpha would mix the black of empty pixels into the edges.
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) {
      gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
    }
    this.#textures.set(number, name);
    this.#renderer!.setImage(number, name, picture.height / picture.width);
  };
}
