// One draw of a scene, with the buffers that it reads.
import type { Draw } from '../scene/draw.js';
import type { DrawMesh } from '../scene/scene-view.js';
import type { PictureKind, Pipelines } from './pipelines.js';
import type { Texture } from './textures.js';

/** As WebGPU's default limit. */
const uniformAlignment = 256;

export class DrawCall implements DrawMesh<Texture> {
  /** Its uniforms, once for each pass. */
  readonly #uniforms: GPUBuffer;
  readonly #stride: number;
  readonly #mesh: GPUBuffer | undefined;
  #groups: GPUBindGroup[] = [];
  #bound: (Texture | undefined)[] = [];

  constructor(
    readonly draw: Draw<Texture>,
    private readonly device: GPUDevice,
    private readonly pipelines: Pipelines,
    private readonly sampler: GPUSampler,
  ) {
    const { mesh, blendFactors } = draw.material.facts;
    const { UNIFORM, VERTEX, COPY_DST } = GPUBufferUsage;
    this.#stride = uniformAlignment * Math.ceil(draw.uniforms.byteLength / uniformAlignment);
    this.#uniforms = device.createBuffer({
      size: (this.#stride * blendFactors.length) / 4,
      usage: UNIFORM | COPY_DST,
    });
    if (!mesh.length) return;
    this.#mesh = device.createBuffer({ size: mesh.byteLength, usage: VERTEX | COPY_DST });
    device.queue.writeBuffer(this.#mesh, 0, mesh as Float32Array<ArrayBuffer>);
  }

  sync(): void {}

  /** Gives how many calls it took. */
  issue(encoder: GPURenderPassEncoder, picture: PictureKind, showsPage: boolean): number {
    const { draw } = this;
    const { material } = draw;
    const passes = showsPage ? material.facts.blendFactors.length / 4 : 1;
    if (draw.textures.some((texture, unit) => texture !== this.#bound[unit])) {
      this.#bound = [...draw.textures];
      this.#groups = [];
    }
    if (this.#mesh) encoder.setVertexBuffer(0, this.#mesh);
    for (let pass = 0; pass < passes; pass++) {
      draw.set('isLightPass', pass);
      this.device.queue.writeBuffer(
        this.#uniforms,
        pass * this.#stride,
        draw.uniforms as Float32Array<ArrayBuffer>,
      );
      encoder.setPipeline(this.pipelines.get(material, picture, pass));
      encoder.setBindGroup(0, (this.#groups[pass] ??= this.#bind(pass)));
      if (draw.indirect) encoder.drawIndirect(draw.indirect, draw.indirectOffset);
      else encoder.draw(material.facts.vertices, draw.count);
    }
    return passes;
  }

  dispose(): void {
    this.#uniforms.destroy();
    this.#mesh?.destroy();
  }

  #bind(pass: number): GPUBindGroup {
    const { material, uniforms, textures } = this.draw;
    const block = { buffer: this.#uniforms, offset: pass * this.#stride, size: uniforms.byteLength };
    const resources = [block, this.sampler, ...textures.map((texture) => texture!.view)];
    return this.device.createBindGroup({
      layout: this.pipelines.layout(material),
      entries: resources.map((resource, binding) => ({ resource, binding })),
    });
  }
}
