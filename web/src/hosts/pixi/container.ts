import { type Container, type DestroyOptions, type PointData, RenderContainer, type Renderer } from 'pixi.js';
import { RendererType, State, Texture, type WebGLRenderer } from 'pixi.js';
import { checkNoOptions, checkNumber, checkObject, checkVector, refuse } from '../../check.js';
import { Attachments } from '../common/attachments.js';
import { type HostAdapter, type HostContext, refuseRenderer } from '../common/adapter.js';
import { type Named, NamedTextures } from '../common/textures.js';
import { type KindStats, kindsOf } from '../../render/simulate.js';
import type { EffectInput } from '../../world/effect-input.js';
import type { Play, Vec3, World } from '../../world/index.js';
import { Lens } from './lens.js';
import { ContainerLocator } from './locator.js';
import { pixiTextures } from './textures.js';
import type { PixiParticles, PixiPlayOptions } from './types.js';

function checkRenderer(renderer: Renderer): WebGLRenderer {
  const cure = "Pass preference: 'webgl' to app.init(), in a browser that has WebGL2.";
  if (renderer.type !== (RendererType.WEBGL as number)) {
    refuseRenderer(
      `Pixi's ${renderer.name === 'webgpu' ? 'WebGPURenderer' : `${renderer.name} renderer`}`,
      cure,
    );
  }
  const webgl = renderer as WebGLRenderer;
  if (webgl.context.webGLVersion < 2)
    refuseRenderer('WebGL1', 'Leave out preferWebGLVersion: 1, and use a browser that has WebGL2.');
  return webgl;
}

function lenderOf({ gl, texture }: WebGLRenderer): HostContext {
  // Pixi activates a unit only to bind what it does not hold, which one of these two must be.
  const prepare = () => {
    texture.bind(Texture.WHITE, 0);
    texture.bind(Texture.EMPTY, 0);
  };
  return { gl, prepare };
}

export class ParticlesContainer extends RenderContainer implements PixiParticles {
  readonly world: World;
  readonly #adapter: HostAdapter;
  readonly #attachments: Attachments<Container>;
  readonly #lens: Lens;
  readonly #textures: NamedTextures<Texture, WebGLRenderer>;
  /** Normal blending with no depth or culling, which is also what the renderer leaves behind. */
  readonly #ownState = Object.assign(State.for2d(), { depthMask: false });
  readonly #usualState = State.for2d();

  constructor(
    adapter: HostAdapter,
    readonly pixelsPerUnit: number,
  ) {
    super({ label: 'Particles' });
    this.world = adapter.world;
    this.#adapter = adapter;
    this.#lens = new Lens(this, pixelsPerUnit);
    this.#textures = new NamedTextures(pixiTextures, adapter.scenery.pictures, adapter.report);
    this.#attachments = new Attachments(this.world, new ContainerLocator(this, pixelsPerUnit));
  }

  get kinds(): KindStats[] {
    return kindsOf(this.world);
  }

  get textures(): Named<Texture> {
    return this.#textures.given;
  }

  set textures(textures: Named<Texture>) {
    this.#textures.given = textures;
  }

  play(effect: EffectInput, options: PixiPlayOptions = {}): Play {
    const { at, parent, ...rest } = checkObject(options, 'options');
    if (at !== undefined) {
      if (rest.position !== undefined) refuse('position', 'none beside `at`', rest.position);
      rest.position = this.toWorld(at);
    }
    if (parent === undefined) return this.world.play(effect, rest);
    if (!parent?.localTransform || parent.destroyed)
      refuse('parent', 'a Container that is not destroyed', parent);
    return this.#attachments.play(effect, parent, rest);
  }

  update(seconds: number, extra?: unknown): void {
    checkNoOptions(extra, 'update');
    this.#attachments.follow(false);
    this.#adapter.update(seconds);
  }

  toWorld(at: PointData, extra?: unknown): [number, number, number] {
    checkNoOptions(extra, 'toWorld');
    const { x, y } = checkObject(at, 'at');
    return [checkNumber(x, 'at.x') / this.pixelsPerUnit, 0 - checkNumber(y, 'at.y') / this.pixelsPerUnit, 0];
  }

  toPixels(position: Vec3, extra?: unknown): PointData {
    checkNoOptions(extra, 'toPixels');
    const [x, y] = checkVector(position, 'position');
    return { x: x * this.pixelsPerUnit, y: 0 - y * this.pixelsPerUnit };
  }

  override render(anyRenderer: Renderer): void {
    const renderer = checkRenderer(anyRenderer);
    // Early releases of Pixi 8 call this when a RenderContainer moves, and lack it.
    (renderer.renderPipes.customRender as { updateRenderable?: () => void }).updateRenderable ??= () => {};
    if (!this.#adapter.live) return;
    this.#attachments.follow(true);
    this.#adapter.viewTracker.see(renderer.canvas, this.#lens.screen(renderer));
    const request = this.#lens.describe(renderer);
    request.textures = this.#textures.upload(renderer);
    renderer.state.set(this.#ownState);
    this.#adapter.paint(lenderOf(renderer), request);
    renderer.state.set(this.#usualState);
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.#adapter.dispose();
    super.destroy(options);
  }
}
