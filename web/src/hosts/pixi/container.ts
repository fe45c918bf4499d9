import { Bounds, type Container, type DestroyOptions, type PointData, RenderContainer } from 'pixi.js';
import type { Renderer, Texture, TextureSource } from 'pixi.js';
import { checkNoOptions, checkNumber, checkObject, checkVector, refuse } from '../../check.js';
import type { KindStats } from '../../render/simulate.js';
import type { EffectInput } from '../../world/effect-input.js';
import type { AddedCollider, Play, Vec3, World } from '../../world/index.js';
import { internalsOf } from '../../world/internals.js';
import type { HostAdapter } from '../common/adapter.js';
import { Attachments } from '../common/attachments.js';
import {
  type AttachedColliderOptions,
  HostColliders,
  type ObjectColliderOptions,
} from '../common/colliders.js';
import type { Named } from '../../scene/named.js';
import { SceneWorld } from '../common/scene-world.js';

import { Lens } from './lens.js';
import { ContainerLocator } from './locator.js';
import { pixiObjects } from './objects.js';
import { pixiTextures } from './textures.js';
import type { PixiParticles, PixiPlayOptions } from './types.js';
import { PixiView } from './view.js';

/** In pixels. Where a type's reach is not known, it is taken to be this, which is past any screen. */
const farthest = 1e5;

export class ParticlesContainer extends RenderContainer implements PixiParticles {
  readonly world: World;
  readonly #adapter: HostAdapter;
  readonly #attachments: Attachments<Container>;
  readonly #colliders: HostColliders<Container>;
  readonly #lens: Lens;
  readonly #scene: SceneWorld<Texture, TextureSource>;
  readonly #view: PixiView;

  constructor(
    adapter: HostAdapter,
    readonly pixelsPerUnit: number,
  ) {
    super({ label: 'Particles' });
    this.world = adapter.world;
    this.#adapter = adapter;
    this.#lens = new Lens(this, pixelsPerUnit);
    this.#scene = new SceneWorld(adapter, pixiTextures);
    this.#view = new PixiView(this.#scene, this.#lens);
    // Pixi sizes filters, masks and caches by these. Its releases differ in which they ask for.
    const bounds = new Bounds();
    this.addBounds = (into) => this.#addReach(into);
    Object.defineProperty(this, 'bounds', { get: () => this.#addReach(bounds.clear()) });
    const locator = new ContainerLocator(this, pixelsPerUnit);
    this.#attachments = new Attachments(this.world, locator);
    this.#colliders = new HostColliders(this.world, locator, pixiObjects(pixelsPerUnit));
  }

  get kinds(): KindStats[] {
    return this.#scene.kinds;
  }

  get textures(): Named<Texture> {
    return this.#scene.textures.named.given;
  }

  set textures(textures: Named<Texture>) {
    this.#scene.textures.named.given = textures;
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

  addCollider(
    given: Container | AttachedColliderOptions<Container>,
    options?: ObjectColliderOptions,
  ): AddedCollider {
    return this.#colliders.add(given, options);
  }

  update(seconds: number, extra?: unknown): void {
    checkNoOptions(extra, 'update');
    this.#attachments.follow(false);
    this.#colliders.follow();
    this.#adapter.update(seconds);
    this.onViewUpdate?.(); // Its bounds have changed.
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

  override render(renderer: Renderer): void {
    // Early releases of Pixi 8 call this when a RenderContainer moves, and lack it.
    (renderer.renderPipes.customRender as { updateRenderable?: () => void }).updateRenderable ??= () => {};
    if (!this.#adapter.live) return;
    this.#attachments.follow(true);
    this.#adapter.viewTracker.see(renderer.canvas, this.#lens.screen(renderer));
    this.#lens.aim(renderer);

    this.#view.render(renderer);
  }

  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.#view.dispose();
    this.#scene.dispose();
    super.destroy(options);
  }

  #addReach(bounds: Bounds): Bounds {
    if (!this.#adapter.live) return bounds;
    this.#attachments.follow(true);
    const reach = this.#adapter.engine.reachOf(internalsOf(this.world).native) ?? [0, 0, 0, 0];
    const [left = 0, bottom = 0, right = 0, top = 0] = Array.from(reach, (length) =>
      Math.max(-farthest, Math.min(length * this.pixelsPerUnit, farthest)),
    );
    bounds.addFrame(left, -top, right, -bottom);
    return bounds;
  }
}
