import { type DepthTexture, type Mesh, Object3D, type Texture } from 'three';
import { checkBoolean, checkInteger, checkNoOptions, checkObject, refuse } from '../../check.js';
import { disposeSymbol } from '../../dispose.js';
import type { KindStats } from '../../render/simulate.js';
import { checkLayers } from '../../world/colliders.js';
import type { EffectInput } from '../../world/effect-input.js';
import type { AddedCollider, Play, World } from '../../world/index.js';
import { Attachments } from '../common/attachments.js';
import {
  type AttachedColliderOptions,
  HostColliders,
  type ObjectColliderOptions,
} from '../common/colliders.js';
import { checkOrder, type Layering, setLayering, withLayering } from '../common/layering.js';
import { MeshEmitters } from '../common/mesh-emitters.js';
import { type Named, NamedItems } from '../../scene/named.js';
import type { SceneWorld } from '../common/scene-world.js';
import { Cameras } from './cameras.js';
import { threeMeshes } from './host-meshes.js';
import { ObjectLocator } from './locator.js';
import { isObject, threeObjects } from './objects.js';
import { posedParts } from './posed-parts.js';
import { settingsOf } from './settings.js';
import type { Particles, ParticlesPlayOptions, PlayLayers } from './types.js';

const checkLayering = ({ layers, renderOrder }: PlayLayers): Layering => [
  layers === undefined ? NaN : checkLayers(layers),
  checkOrder(renderOrder, 'renderOrder'),
];

export class ParticlesObject extends Object3D implements Particles {
  readonly world: World;
  readonly #scene: SceneWorld<Texture, Texture>;
  /** The one that is no clone. It owns the world, and attached plays are placed in its space. */
  readonly #original: ParticlesObject;
  readonly #attachments: Attachments<Object3D>;
  readonly #colliders: HostColliders<Object3D>;
  readonly #emitters: MeshEmitters<Object3D>;
  readonly #meshes: NamedItems<Mesh>;
  readonly #cameras: Cameras;
  #fog = true;
  #toneMapped = true;
  #depthTexture: DepthTexture | boolean = true;
  #lights = 0;
  declare [Symbol.dispose]: () => void;

  constructor(scene: SceneWorld<Texture, Texture>, original?: ParticlesObject) {
    super();
    Object.defineProperty(this, disposeSymbol, { value: () => this.dispose() });
    this.world = scene.world;
    this.#scene = scene;
    this.#original = original ?? this;
    this.#meshes = original ? original.#meshes : new NamedItems('meshes', threeMeshes, scene.adapter.report);
    this.#attachments = original
      ? original.#attachments
      : new Attachments(this.world, new ObjectLocator(this));
    this.#colliders = original
      ? original.#colliders
      : new HostColliders(this.world, new ObjectLocator(this), threeObjects(this));
    this.#emitters = original
      ? original.#emitters
      : new MeshEmitters(this.world, this.#attachments, new ObjectLocator(this), (node, locator) =>
          posedParts(node, this, locator),
        );
    const shared = { particles: this, world: scene, meshes: this.#meshes, leads: !original };
    this.add((this.#cameras = new Cameras(shared, () => this.#attachments.follow(true))));
  }

  get kinds(): KindStats[] {
    return this.#scene.kinds;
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

  get lights(): number {
    return this.#lights;
  }

  set lights(count: number) {
    this.#lights = checkInteger(count, 'lights', 0, 32);
  }

  get textures(): Named<Texture> {
    return this.#scene.textures.named.given;
  }

  set textures(textures: Named<Texture>) {
    this.#scene.textures.named.given = textures;
  }

  get meshes(): Named<Mesh> {
    return this.#meshes.given;
  }

  set meshes(meshes: Named<Mesh>) {
    this.#meshes.given = meshes;
  }

  play(effect: EffectInput, options: ParticlesPlayOptions = {}): Play {
    const { parent, mesh, layers, renderOrder, ...rest } = checkObject(options, 'options');
    const layering = checkLayering({ layers, renderOrder });
    if (parent !== undefined && !parent?.isObject3D) refuse('parent', 'an Object3D', parent);
    if (isObject(mesh)) return withLayering(this.#emitters.play(effect, mesh, parent, rest), layering);
    const plain = { ...rest, mesh };
    return withLayering(
      parent ? this.#attachments.play(effect, parent, plain) : this.world.play(effect, plain),
      layering,
    );
  }

  setLayers(play: Play, options: PlayLayers): void {
    setLayering(this.world, play, checkLayering(checkObject(options, 'options', ['layers', 'renderOrder'])));
  }

  addCollider(
    given: Object3D | AttachedColliderOptions<Object3D>,
    options?: ObjectColliderOptions,
  ): AddedCollider {
    return this.#colliders.add(given, options);
  }

  update(seconds: number, extra?: unknown): void {
    checkNoOptions(extra, 'update');
    this.#emitters.update(seconds);
    this.#attachments.follow(false);
    this.#colliders.follow();
    this.#scene.adapter.update(seconds);
  }

  /** A clone shows the same world, as a cloned mesh shows the same geometry. */
  override clone(recursive = true): this {
    const clone = new ParticlesObject(this.#scene, this.#original).copy(this, false);
    for (const child of recursive ? this.children : []) if (child !== this.#cameras) clone.add(child.clone());
    return Object.assign(clone, settingsOf(this)) as this;
  }

  override dispose(): void {
    this.#cameras.dispose();
    if (this.#original === this) this.#scene.dispose();
    this.removeFromParent();
    super.dispose?.(); // Older releases of three.js have none.
  }
}
