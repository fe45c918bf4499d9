import { BufferGeometry, DoubleSide, Float32BufferAttribute, Mesh, MeshBasicMaterial } from 'three';
import type { DepthTexture, Object3D, Texture, WebGLRenderer } from 'three';
import { checkBoolean, checkNoOptions, checkObject, refuse } from '../../check.js';
import { disposeSymbol } from '../../dispose.js';
import { Attachments } from '../common/attachments.js';
import { type HostAdapter, type HostContext, refuseRenderer } from '../common/adapter.js';
import { type Named, NamedTextures } from '../common/textures.js';
import type { SceneRequest } from '../../render/draw-request.js';
import { type KindStats, kindsOf } from '../../render/simulate.js';
import type { EffectInput } from '../../world/effect-input.js';
import type { Play, World } from '../../world/index.js';
import { fogOf, toneMappingOf } from './atmosphere.js';
import { SceneDepth } from './depth.js';
import { Lens, reversesDepth } from './lens.js';
import { ObjectLocator } from './locator.js';
import { settingsOf } from './settings.js';
import { threeTextures } from './textures.js';
import type { Particles, ParticlesPlayOptions } from './types.js';

function emptyGeometry(): BufferGeometry {
  const geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute([0, 0, 0], 3));
  geometry.setDrawRange(0, 0);
  return geometry;
}

const blendingMaterial = () =>
  new MeshBasicMaterial({
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });

function lenderOf(renderer: WebGLRenderer): HostContext {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  return { gl, prepare: () => renderer.state.activeTexture(gl.TEXTURE0) };
}

/**
 * A mesh with nothing to draw. three.js still sorts it, binds the target and applies its material's
 * depth, stencil and blend state, and the particles are drawn right after, in that state.
 */
export class ParticlesMesh extends Mesh<BufferGeometry, MeshBasicMaterial> implements Particles {
  readonly world: World;
  readonly #adapter: HostAdapter;
  /** The one that is no clone. It owns the world, and attached plays are placed in its space. */
  readonly #original: ParticlesMesh;
  readonly #attachments: Attachments<Object3D>;
  readonly #lens = new Lens();
  readonly #depth: SceneDepth;
  readonly #textures: NamedTextures<Texture, WebGLRenderer>;
  #fog = false;
  #toneMapped = false;
  #depthTexture: DepthTexture | boolean = false;
  declare [Symbol.dispose]: () => void;

  constructor(adapter: HostAdapter, original?: ParticlesMesh) {
    super(original?.geometry ?? emptyGeometry(), original?.material ?? blendingMaterial());
    this.frustumCulled = false;
    Object.defineProperty(this, disposeSymbol, { value: () => this.dispose() });
    this.world = adapter.world;
    this.#adapter = adapter;
    this.#original = original ?? this;
    this.#depth = original ? original.#depth : new SceneDepth();
    this.#textures = new NamedTextures(threeTextures, adapter.scenery.pictures, adapter.report);
    this.#attachments = original
      ? original.#attachments
      : new Attachments(this.world, new ObjectLocator(this));
  }

  get kinds(): KindStats[] {
    return kindsOf(this.world);
  }

  get fog(): boolean {
    return this.#fog;
  }

  set fog(applies: boolean) {
    this.#fog = checkBoolean(applies, 'fog');
  }

  get toneMapped(): boolean {
    return this.#toneMapped;
  }

  set toneMapped(applies: boolean) {
    this.#toneMapped = checkBoolean(applies, 'toneMapped');
  }

  get depthTexture(): DepthTexture | boolean {
    return this.#depthTexture;
  }

  set depthTexture(depth: DepthTexture | boolean) {
    if (typeof depth !== 'boolean' && !depth?.isDepthTexture)
      refuse('depthTexture', 'a DepthTexture, true or false', depth);
    this.#depthTexture = depth;
  }

  get textures(): Named<Texture> {
    return this.#textures.given;
  }

  set textures(textures: Named<Texture>) {
    this.#textures.given = textures;
  }

  play(effect: EffectInput, options: ParticlesPlayOptions = {}): Play {
    const { parent, ...rest } = checkObject(options, 'options');
    if (parent === undefined) return this.world.play(effect, rest);
    if (!parent?.isObject3D) refuse('parent', 'an Object3D', parent);
    return this.#attachments.play(effect, parent, rest);
  }

  update(seconds: number, extra?: unknown): void {
    checkNoOptions(extra, 'update');
    this.#attachments.follow(false);
    this.#adapter.update(seconds);
  }

  /** A clone shows the same world, as a cloned mesh shows the same geometry. */
  override clone(recursive?: boolean): this {
    const clone = new ParticlesMesh(this.#adapter, this.#original).copy(this, recursive);
    return Object.assign(clone, settingsOf(this)) as this;
  }

  override onBeforeRender(renderer: WebGLRenderer): void {
    if ('isWebGPURenderer' in renderer) {
      refuseRenderer(
        "three.js's WebGPURenderer",
        'Draw the scene with a WebGLRenderer; forceWebGL is not enough.',
      );
    }
  }

  override onAfterRender(...[renderer, scene, camera, , material]: Parameters<Mesh['onAfterRender']>): void {
    // An override material means a pass for depth or normals, where light and smoke have no place.
    if (!this.#adapter.live || material !== this.material) return;
    this.#attachments.follow(true);
    const request = this.#lens.describe(renderer, camera, this);
    const screen = this.#original === this && this.#lens.screen();
    if (screen) this.#adapter.viewTracker.see(renderer.domElement, screen);
    request.fog = this.#fog ? fogOf(scene) : undefined;
    request.toneMapping = this.#toneMapped ? toneMappingOf(renderer) : undefined;
    request.textures = this.#textures.upload(renderer);
    request.depth = this.#findDepth(renderer);
    this.#adapter.paint(lenderOf(renderer), request);
  }

  override dispose(): void {
    if (this.#original === this) {
      this.#adapter.dispose();
      this.#depth.dispose();
      this.geometry.dispose();
      this.material.dispose();
    }
    this.removeFromParent();
    super.dispose?.(); // Older releases of three.js have none.
  }

  #findDepth(renderer: WebGLRenderer): SceneRequest['depth'] {
    const texture = this.#depthTexture && this.#depth.find(renderer, this.#depthTexture);
    return texture ? { texture, zeroToOne: reversesDepth(renderer) } : undefined;
  }
}
