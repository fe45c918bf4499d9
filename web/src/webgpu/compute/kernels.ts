// Compute pipelines, by their code. That holds none of an effect's numbers, so effects of one structure share them.
/// <reference types="@webgpu/types" />

/** An editor makes new ones with each change of structure, so the oldest give way. */
const mostKernels = 1024;

/** A block of uniforms is bound at WebGPU's default limit, and a turn at its default alignment. */
export const [blockBytes, turnBytes] = [65536, 256];

export class Kernels {
  readonly memoryLayout: GPUBindGroupLayout;
  readonly instancesLayout: GPUBindGroupLayout;
  readonly #layouts: GPUPipelineLayout[];
  readonly #known = new Map<string, Promise<GPUComputePipeline>>();

  /** With a view's own, there are eight storage buffers, which is the default limit. */
  constructor(private readonly device: GPUDevice) {
    const layoutOf = (entries: Partial<GPUBindGroupLayoutEntry>[]) =>
      device.createBindGroupLayout({
        entries: entries.map((entry, binding) => ({ ...entry, binding, visibility: GPUShaderStage.COMPUTE })),
      });
    const uniform = { buffer: { hasDynamicOffset: true } };
    const read = { buffer: { type: 'read-only-storage' } } as const;
    const written = { buffer: { type: 'storage' } } as const;
    this.memoryLayout = layoutOf([uniform, uniform, read, read, written, written, written, written, written]);
    this.instancesLayout = layoutOf([{ storageTexture: { format: 'rgba32uint' } }, written]);
    this.#layouts = [[this.memoryLayout], [this.memoryLayout, this.instancesLayout]].map((bindGroupLayouts) =>
      device.createPipelineLayout({ bindGroupLayouts }),
    );
  }

  /** In the background. A failure is the promise's alone, and no error of the device. */
  compile(code: string, entryPoint = 'main'): Promise<GPUComputePipeline> {
    const key = entryPoint + code;
    const kernel = this.#known.get(key) ?? this.#compile(code, entryPoint);
    this.#known.delete(key);
    this.#known.set(key, kernel);
    if (this.#known.size > mostKernels) this.#known.delete(this.#known.keys().next().value!);
    return kernel;
  }

  /** Each entry point of some modules, by its name. */
  async compileAll<Name extends string>(
    codes: Record<Name, string>,
  ): Promise<Record<Name, GPUComputePipeline>> {
    const entries = Object.entries<string>(codes).map(async ([name, code]) => [
      name,
      await this.compile(code, name),
    ]);
    return Object.fromEntries(await Promise.all(entries)) as Record<Name, GPUComputePipeline>;
  }

  /** One that has a form for each set of collider types. It compiles that for `types` in the background, and others when they come. */
  async compileForms(
    codeOf: (types: number) => string,
    types: number,
  ): Promise<(types: number) => GPUComputePipeline> {
    let code = codeOf(types);
    let kernel = await this.compile(code);
    return (now) => {
      if (now !== types && code !== (code = codeOf(now))) kernel = this.compileNow(code);
      types = now;
      return kernel;
    };
  }

  /** For one that is seldom needed. The GPU waits for it, and the page does not. */
  compileNow(code: string): GPUComputePipeline {
    return this.device.createComputePipeline(this.#describe(code, 'main'));
  }

  async #compile(code: string, entryPoint: string): Promise<GPUComputePipeline> {
    this.device.pushErrorScope('validation');
    const kernel = this.device.createComputePipelineAsync(this.#describe(code, entryPoint));
    const inModule = this.device.popErrorScope();
    return kernel.catch(async (error: Error) => {
      throw new Error(((await inModule) ?? error).message);
    });
  }

  #describe(code: string, entryPoint: string): GPUComputePipelineDescriptor {
    return {
      layout: this.#layouts[Number(code.includes('@group(1)'))]!,
      compute: { module: this.device.createShaderModule({ code }), entryPoint },
    };
  }
}
