// One view's instances of the particles on the device, and the arguments of their draws.
import type { ComputedInstances, ComputeHost } from '../../scene/computed.js';
import type { Draw } from '../../scene/draw.js';
import { texelsInRow } from '../../scene/scene-table.js';
import type { Kernels } from './kernels.js';
import { drawArguments } from './layout.js';
import type { Runner } from './runner.js';

export class ViewInstances<Texture> implements ComputedInstances<Texture> {
  #own: { texture: GPUTexture; wrapped: Texture } | undefined;
  #arguments: GPUBuffer | undefined;
  #group: GPUBindGroup | undefined;
  /** As the buffer has them. Those with no points are not in use. */
  #words = new Uint32Array();
  #draws: Draw<Texture>[] = [];
  #hasChanged = false;

  constructor(
    private readonly host: ComputeHost<Texture>,
    private readonly kernels: Kernels,
    private readonly runner: Runner,
    private readonly disposed: () => void,
  ) {}

  get bytes(): number {
    return 16 * texelsInRow * (this.#own?.texture.height ?? 0);
  }

  get texture(): Texture {
    const rows = this.runner.needs!.textureRows;
    if (this.#own && this.#own.texture.height >= rows) return this.#own.wrapped;
    this.dropTexture();
    const usage = GPUTextureUsage.STORAGE_BINDING | GPUTextureUsage.TEXTURE_BINDING;
    const texture = this.host.device.createTexture({
      format: 'rgba32uint',
      size: [texelsInRow, rows],
      usage,
    });
    return (this.#own = { texture, wrapped: this.host.wrap(texture) }).wrapped;
  }

  add(
    draw: Draw<Texture>,
    { row, points, range, ranges }: Parameters<ComputedInstances<Texture>['add']>[1],
  ): void {
    const at = drawArguments.size * this.#draws.length;
    const { form, facts } = draw.material;
    draw.setStartTexel(this.#draws.push(draw) - 1);
    this.#set(
      at + drawArguments.vertices,
      this.host.isIndexed && form !== 'mesh' ? 3 * (facts.vertices - 2) : facts.vertices,
    );
    this.#set(at + drawArguments.row, row);
    this.#set(at + drawArguments.points, points);
    this.#set(at + drawArguments.range, range);
    this.#set(at + drawArguments.ranges, ranges);
  }

  pack(): void {
    const { device } = this.host;
    const draws = this.#draws.splice(0);
    if (!draws.length) return;
    for (let at = drawArguments.size * draws.length; at < this.#words.length; at += drawArguments.size)
      this.#set(at + drawArguments.points, 0);
    if (this.#arguments?.size !== this.#words.byteLength) {
      const { STORAGE, INDIRECT, COPY_DST } = GPUBufferUsage;
      this.#arguments = device.createBuffer({
        size: this.#words.byteLength,
        usage: STORAGE | INDIRECT | COPY_DST,
      });
      this.#group = undefined;
    }
    const buffer = this.#arguments;
    if (this.#hasChanged) device.queue.writeBuffer(buffer, 0, this.#words);
    this.#hasChanged = false;
    draws.forEach((draw, k) => {
      draw.indirect = buffer;
      draw.indirectOffset = 4 * drawArguments.size * k;
    });
    this.#group ??= device.createBindGroup({
      layout: this.kernels.instancesLayout,
      entries: [this.#own!.texture.createView(), { buffer }].map((resource, binding) => ({
        resource,
        binding,
      })),
    });
    this.runner.pack(this.#group);
  }

  /** The next picture makes another, if it has any of these particles. */
  dropTexture(): void {
    if (this.#own) this.host.unwrap?.(this.#own.wrapped);
    this.#own?.texture.destroy();
    this.#own = this.#group = undefined;
  }

  dispose(): void {
    this.dropTexture();
    this.#arguments?.destroy();
    this.disposed();
  }

  #set(at: number, word: number): void {
    if (at >= this.#words.length) {
      const longer = new Uint32Array(Math.max(64 * drawArguments.size, 2 * this.#words.length));
      longer.set(this.#words);
      this.#words = longer;
    }
    this.#hasChanged ||= this.#words[at] !== word;
    this.#words[at] = word;
  }
}
