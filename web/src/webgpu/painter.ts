// Draws one world on one canvas with WebGPU, through any change of device.
import type { CompiledEffect } from '#engine';
import type { Backdrop, ScreenPainter, ScreenRequest } from '../render/draw-request.js';
import type { Linker } from '../render/scenery.js';
import type { Compute } from '../scene/computed.js';
import { Materials } from '../scene/materials.js';
import { lightFormat } from './bloom.js';
import type { Simulation } from './compute/index.js';
import type { Texture } from './textures.js';
import type { CanvasDevice } from './device.js';
import { type Drawn, Renderer } from './renderer.js';

export class WebGpuPainter implements ScreenPainter, Linker {
  drawCalls = 0;
  uploadedBytes = 0;

  readonly #drawn: Drawn;
  #renderer: Renderer | undefined;
  #compute: Compute<Texture> | undefined;
  #backdrop!: Backdrop;

  /** `wiped` runs when the canvas has lost its picture. With a `simulator`, the world is stepped on the device too. */
  constructor(
    private readonly canvas: CanvasDevice,
    drawn: Omit<Drawn, 'materials'>,
    wiped: () => void,
    private readonly simulator?: typeof Simulation,
  ) {
    this.#drawn = { ...drawn, materials: new Materials(drawn.engine) };
    this.#takeDevice();
    drawn.scenery.linkers.add(this);
    canvas.changed = (error) => {
      this.#takeDevice();
      wiped();
      if (error) drawn.scenery.report(error);
    };
  }

  get gpuBytes(): number {
    return this.#compute?.bytes ?? 0;
  }

  get isLinking(): boolean {
    return !!this.#renderer?.pipelines.pending;
  }

  link(effect: CompiledEffect): void {
    const { materials } = this.#drawn;
    materials.link(effect);
    materials.unseen.clear(); // It has its own way to make them ahead.
    const own = [...materials.byKey.values()].filter((material) => material.effect === effect);
    const format = this.#backdrop.bloom.exposure > 0 ? lightFormat : this.canvas.format;
    const hasDepth = own.some(({ facts }) => facts.writesDepth);
    for (const material of own) this.#renderer?.pipelines.prepare(material, { format, hasDepth });
  }

  unlink(effect: CompiledEffect): void {
    this.#drawn.materials.unlink(effect);
  }

  setBackdrop(backdrop: Backdrop): void {
    this.#backdrop = backdrop;
  }

  paint(_: unknown, request: ScreenRequest): boolean {
    if (!this.#renderer) return false;
    this.drawCalls = this.#renderer.present(this.canvas.context, request, this.#backdrop);
    this.uploadedBytes = this.#renderer.uploadedBytes;
    return true;
  }

  dispose(): void {
    this.#drawn.scenery.linkers.delete(this);
    this.#renderer?.dispose();
    this.#renderer = undefined;
    this.#compute?.dispose();
  }

  #takeDevice(): void {
    const { device } = this.canvas;
    this.#renderer?.dispose();
    this.#compute?.dispose();
    const wrap = (texture: GPUTexture) => ({ texture, view: texture.createView() });
    this.#compute =
      device && this.simulator && new this.simulator({ device, isIndexed: false, wrap }, this.#drawn);
    this.#renderer = device && new Renderer(device, { ...this.#drawn, compute: this.#compute });
  }
}
