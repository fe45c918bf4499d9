// Runs one shader over a whole target.
import { screenShaders } from './screen-shaders.js';
import { createTexture, type Texture } from './textures.js';

/** What an empty target is cleared to. */
export const nothing = [0, 0, 0, 0];

const over: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };
const under: GPUBlendComponent = { srcFactor: 'one-minus-dst-alpha', dstFactor: 'one' };

/** Each with its shader, and how that meets what the target holds. */
const kinds = {
  copy: ['copy'],
  bend: ['bend'],
  halve: ['blur'],
  double: ['blur', over],
  composite: ['composite', over],
  fillUnder: ['fill', under],
} satisfies Record<string, [string, GPUBlendComponent?]>;

/** Four numbers for a shader. Passes of one frame that differ in them each need their own. */
export class Settings {
  readonly buffer: GPUBuffer;
  readonly #numbers = new Float32Array(4);

  constructor(private readonly device: GPUDevice) {
    this.buffer = device.createBuffer({ size: 16, usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST });
  }

  set(numbers: readonly number[]): this {
    if (numbers.every((number, k) => Math.fround(number) === this.#numbers[k])) return this;
    this.#numbers.set(numbers);
    this.device.queue.writeBuffer(this.buffer, 0, this.#numbers);
    return this;
  }
}

interface Inputs {
  first?: Texture;
  second?: Texture;
  settings?: Settings;
  /** What the target is cleared to first. */
  clearValue?: GPUColor;
}

export class ScreenPasses {
  /** Since it was last set to 0. */
  calls = 0;
  readonly sampler: GPUSampler;
  readonly blank: Texture;
  readonly #module: GPUShaderModule;
  readonly #layout: GPUBindGroupLayout;
  readonly #noSettings: Settings;
  readonly #pipelines = new Map<string, GPURenderPipeline>();

  constructor(private readonly device: GPUDevice) {
    this.sampler = device.createSampler({ minFilter: 'linear', magFilter: 'linear', mipmapFilter: 'linear' });
    this.blank = createTexture(device, 'rgba8unorm', [1, 1]);
    this.#module = device.createShaderModule({ code: screenShaders });
    this.#noSettings = new Settings(device);
    const entries = [{ buffer: {} }, { sampler: {} }, { texture: {} }, { texture: {} }];
    this.#layout = device.createBindGroupLayout({
      entries: entries.map((entry, binding) => ({ ...entry, binding, visibility: GPUShaderStage.FRAGMENT })),
    });
  }

  run(encoder: GPUCommandEncoder, kind: keyof typeof kinds, target: Texture, inputs: Inputs): void {
    const { first = this.blank, second = this.blank, settings = this.#noSettings, clearValue } = inputs;
    const resources = [{ buffer: settings.buffer }, this.sampler, first.view, second.view];
    const entries = resources.map((resource, binding) => ({ resource, binding }));
    const pass = encoder.beginRenderPass({ colorAttachments: [attachment(target, clearValue)] });
    pass.setPipeline(this.#pipeline(kind, target.texture.format));
    pass.setBindGroup(0, this.device.createBindGroup({ layout: this.#layout, entries }));
    pass.draw(3);
    pass.end();
    this.calls++;
  }

  #pipeline(kind: keyof typeof kinds, format: GPUTextureFormat): GPURenderPipeline {
    const [entryPoint, blend] = kinds[kind] as [string, GPUBlendComponent?];
    const module = this.#module;
    const pipeline =
      this.#pipelines.get(kind + format) ??
      this.device.createRenderPipeline({
        layout: this.device.createPipelineLayout({ bindGroupLayouts: [this.#layout] }),
        vertex: { module, entryPoint: 'cover' },
        fragment: {
          module,
          entryPoint,
          targets: [{ format, blend: blend && { color: blend, alpha: blend } }],
        },
      });
    this.#pipelines.set(kind + format, pipeline);
    return pipeline;
  }
}

export function attachment({ view }: Texture, clearValue?: GPUColor): GPURenderPassColorAttachment {
  return { view, clearValue, loadOp: clearValue ? 'clear' : 'load', storeOp: 'store' };
}
