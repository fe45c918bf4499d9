// A world that a host draws with its own materials: what all its cameras share.
import type { Engine } from '../../engine/load.js';
import type { Painter } from '../../render/painter.js';
import { type KindStats, kindsOf } from '../../render/simulate.js';
import type { Compute, ComputeHost } from '../../scene/computed.js';
import { importCompute } from '../../webgpu/import-compute.js';
import type { World } from '../../world/index.js';
import type { HostAdapter, HostContext } from './adapter.js';
import type { TextureBinder } from '../../scene/instance-textures.js';
import { LookTextures } from '../../scene/look-textures.js';
import { Materials } from '../../scene/materials.js';
import type { TextureKit } from '../../scene/texture-kit.js';

/** A host's WebGL2 context, in which particles can be stepped. */
export interface StepContext<Texture> extends HostContext {
  /** Has the host make the texture, if it has not yet. */
  handleOf(texture: Texture): WebGLTexture;
}

export class SceneWorld<Given, Texture> {
  readonly world: World;
  readonly engine: Engine;
  readonly materials: Materials;
  readonly textures: LookTextures<Given, Texture>;
  bindForGpu: TextureBinder<Texture> | undefined;
  compute: Compute<Texture> | undefined;
  readonly #contexts = new WeakSet<object>();
  readonly #warned = new Set<string>();
  #painter: Painter | undefined;
  #renderers = 0;

  constructor(
    readonly adapter: HostAdapter,
    readonly kit: TextureKit<Given, Texture>,
  ) {
    const { engine, scenery } = adapter;
    this.world = adapter.world;
    this.engine = engine;
    this.materials = new Materials(engine);
    this.textures = new LookTextures(engine, scenery, kit);
    scenery.linkers.add(this.materials);
  }

  get kinds(): KindStats[] {
    return kindsOf(this.world);
  }

  /** Says that a renderer draws it. `gpuOf` gives nothing for one in which particles cannot be stepped. */
  drawnBy(renderer: object, gpuOf: () => StepContext<Texture> | ComputeHost<Texture> | undefined): void {
    if (this.#contexts.has(renderer)) return;
    const gpu = gpuOf();
    this.#contexts.add(renderer);
    // Renderers cannot share buffers, so a world that several of them draw runs on the CPU.
    this.#painter?.stopSimulating();
    this.compute?.dispose();
    if (this.#renderers++ || !gpu || !this.adapter.wantsGpu) return;
    if ('gl' in gpu) this.#stepInContext(gpu);
    else void this.#stepOnDevice(gpu).catch(this.adapter.report);
  }

  /** For what shows less well than it could, and is no error. */
  warnOnce(message: string): void {
    if (!this.#warned.has(message)) console.warn(`Sparkfield: ${message}`);
    this.#warned.add(message);
  }

  dispose(): void {
    this.adapter.dispose();
    this.compute?.dispose();
    this.textures.dispose();
  }

  async #stepOnDevice(host: ComputeHost<Texture>): Promise<void> {
    const { linkers } = this.adapter.scenery;
    // So that `load` waits for it too.
    const loading = { link() {}, isLinking: true };
    linkers.add(loading);
    try {
      const { Simulation } = await importCompute();
      if (this.adapter.live && this.#renderers === 1) this.compute = new Simulation(host, this.adapter);
    } finally {
      linkers.delete(loading);
    }
  }

  #stepInContext(context: StepContext<Texture>): void {
    this.#painter = this.adapter.createPainter(context, { steps: true, isDrawnByHost: true });
    this.bindForGpu = (texture, fill) => {
      const { gl } = context;
      const handle = context.handleOf(texture);
      const giveBack = this.adapter.borrow(context, 1);
      gl.bindTexture(gl.TEXTURE_2D, handle);
      fill(gl);
      giveBack();
    };
  }
}
