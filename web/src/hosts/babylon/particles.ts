import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { checkBoolean, checkInteger, checkNoOptions, checkObject, refuse } from '../../check.js';
import type { KindStats } from '../../render/simulate.js';
import type { EffectInput } from '../../world/effect-input.js';
import type { AddedCollider, Play, World } from '../../world/index.js';
import type { HostAdapter } from '../common/adapter.js';
import { Attachments } from '../common/attachments.js';
import {
  type AttachedColliderOptions,
  HostColliders,
  type ObjectColliderOptions,
} from '../common/colliders.js';
import { type Layering, setLayering, withLayering } from '../common/layering.js';
import { MeshEmitters } from '../common/mesh-emitters.js';
import { type Named, NamedItems } from '../../scene/named.js';
import { SceneWorld } from '../common/scene-world.js';
import { Cameras } from './cameras.js';
import { babylonMeshes } from './host-meshes.js';
import { NodeLocator } from './locator.js';
import { babylonObjects } from './objects.js';
import { posedParts } from './posed-parts.js';
import { babylonTextures } from './textures.js';
import type { BabylonParticles, BabylonPlayLayers, BabylonPlayOptions } from './types.js';

const checkLayering = ({ layerMask, renderingGroupId }: BabylonPlayLayers): Layering => [
  layerMask === undefined ? NaN : checkInteger(layerMask, 'layerMask', -(2 ** 31), 2 ** 32 - 1) >>> 0,
  renderingGroupId === undefined ? NaN : checkInteger(renderingGroupId, 'renderingGroupId', 0, 255),
];

/** It has no geometry. Being a mesh gives it the usual switches, which the meshes of its draws then follow. */
export class ParticlesMesh extends Mesh implements BabylonParticles {
  readonly world: World;
  readonly #scene: SceneWorld<BaseTexture, BaseTexture>;
  readonly #attachments: Attachments<TransformNode>;
  readonly #colliders: HostColliders<TransformNode>;
  readonly #emitters: MeshEmitters<TransformNode>;
  readonly #meshes: NamedItems<Mesh>;
  #depthTexture = true;
  #lights = 0;

  constructor(adapter: HostAdapter, scene: Scene) {
    super('particles', scene);
    this.isPickable = false;
    this.doNotSerialize = true;
    this.world = adapter.world;
    const world = (this.#scene = new SceneWorld(adapter, babylonTextures(scene)));
    this.#meshes = new NamedItems('meshes', babylonMeshes, adapter.report);
    this.#attachments = new Attachments(this.world, new NodeLocator(this));
    this.#colliders = new HostColliders(this.world, new NodeLocator(this), babylonObjects(this));
    this.#emitters = new MeshEmitters(this.world, this.#attachments, new NodeLocator(this), (node, locator) =>
      posedParts(node, this, locator),
    );
    const cameras = new Cameras({ particles: this, world, meshes: this.#meshes }, () =>
      this.#attachments.follow(true),
    );
    this.onDisposeObservable.addOnce(() => {
      cameras.dispose();
      world.dispose();
    });
  }

  get kinds(): KindStats[] {
    return this.#scene.kinds;
  }

  get depthTexture(): boolean {
    return this.#depthTexture;
  }

  set depthTexture(fades: boolean) {
    this.#depthTexture = checkBoolean(fades, 'depthTexture');
  }

  get lights(): number {
    return this.#lights;
  }

  set lights(count: number) {
    this.#lights = checkInteger(count, 'lights', 0, 32);
  }

  get textures(): Named<BaseTexture> {
    return this.#scene.textures.named.given;
  }

  set textures(textures: Named<BaseTexture>) {
    this.#scene.textures.named.given = textures;
  }

  get meshes(): Named<Mesh> {
    return this.#meshes.given;
  }

  set meshes(meshes: Named<Mesh>) {
    this.#meshes.given = meshes;
  }

  play(effect: EffectInput, options: BabylonPlayOptions = {}): Play {
    const { parent, mesh, layerMask, renderingGroupId, ...rest } = checkObject(options, 'options');
    const layering = checkLayering({ layerMask, renderingGroupId });
    if (parent !== undefined && (!(parent instanceof TransformNode) || parent.isDisposed()))
      refuse('parent', 'a TransformNode that is not disposed of', parent);
    if (mesh instanceof TransformNode && mesh.isDisposed())
      refuse('mesh', 'a node that is not disposed of', mesh);
    if (mesh instanceof TransformNode)
      return withLayering(this.#emitters.play(effect, mesh, parent, rest), layering);
    const plain = { ...rest, mesh };
    return withLayering(
      parent ? this.#attachments.play(effect, parent, plain) : this.world.play(effect, plain),
      layering,
    );
  }

  setLayers(play: Play, options: BabylonPlayLayers): void {
    setLayering(
      this.world,
      play,
      checkLayering(checkObject(options, 'options', ['layerMask', 'renderingGroupId'])),
    );
  }

  addCollider(
    given: TransformNode | AttachedColliderOptions<TransformNode>,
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
}
