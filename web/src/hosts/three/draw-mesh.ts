// The mesh of one draw.
import { Box3, BufferAttribute, type Camera, InstancedBufferGeometry, Mesh, MeshDepthMaterial } from 'three';
import type { IndirectStorageBufferAttribute } from 'three/webgpu';
import {
  MeshDistanceMaterial,
  type Object3D,
  REVISION,
  RGBADepthPacking,
  type Scene,
  Sphere,
  type Texture,
} from 'three';
import { cornersOf } from '../common/corners.js';
import type { Draw } from '../../scene/draw.js';
import type { DrawMesh } from '../../scene/scene-view.js';
import { extendForWebGL } from './chunks.js';
import { indirectAttribute } from './compute.js';
import { createMaterial, type DrawMaterial } from './material.js';
import { extendForNodes } from './nodes.js';
import type { SurfaceTargets } from './surface.js';
import { type AnyRenderer, usesNodes } from './target.js';
import type { SceneSettings } from './types.js';

/** What a mesh needs of the view that it is in. */
export interface MeshOwner {
  readonly particles: Object3D & SceneSettings;
  /** From the view to the particles' space. */
  readonly fromView: ArrayLike<number>;
  /** Gives the draw all that only a renderer knows. */
  prepare(mesh: ParticleMesh, renderer: AnyRenderer, scene: Scene, camera: Camera): void;
}

function geometryOf(draw: Draw<Texture>): InstancedBufferGeometry {
  const { attributes, indices } = cornersOf(draw.material);
  const geometry = new InstancedBufferGeometry().setIndex(new BufferAttribute(indices, 1));
  for (const [name, data, size] of attributes) geometry.setAttribute(name, new BufferAttribute(data, size));
  // three.js sorts by the middle of the sphere, and measures a scene by the box.
  return Object.assign(geometry, { boundingSphere: new Sphere(), boundingBox: new Box3() });
}

export class ParticleMesh extends Mesh<InstancedBufferGeometry, DrawMaterial> implements DrawMesh<Texture> {
  /** Of the last step of a surface. */
  surface: SurfaceTargets | undefined;
  readonly #owner: MeshOwner;
  /** `material` is the game's to replace for a while, as a pass for selective bloom does. */
  readonly #own: DrawMaterial;
  #hasNodes = false;

  constructor(
    owner: MeshOwner,
    readonly draw: Draw<Texture>,
  ) {
    super(geometryOf(draw), createMaterial(draw));
    this.#owner = owner;
    this.#own = this.material;
    this.matrixWorld = owner.particles.matrixWorld;
    this.visible = this.frustumCulled = this.matrixAutoUpdate = this.matrixWorldAutoUpdate = false;
    if (!draw.material.facts.writesDepth) return;
    // Up to r181, a shadow map holds its depths as colours.
    this.customDepthMaterial = new MeshDepthMaterial(
      Number(REVISION) < 182 ? { depthPacking: RGBADepthPacking } : {},
    );
    this.customDistanceMaterial = new MeshDistanceMaterial();
    for (const material of [this.customDepthMaterial, this.customDistanceMaterial])
      extendForWebGL(material, draw);
  }

  sync(): void {
    const { draw, geometry } = this;
    const { particles, fromView: m } = this.#owner;
    if (!(this.visible = draw.isShown)) return;
    geometry.instanceCount = draw.count;
    const along = (axis: number) => m[12 + axis]! - draw.depth * m[8 + axis]!;
    geometry.boundingSphere!.center.set(along(0), along(1), along(2));
    this.layers.mask = draw.layers | 0;
    this.renderOrder = draw.order;
    this.castShadow = particles.castShadow && draw.material.facts.writesDepth;
    this.receiveShadow = particles.receiveShadow && draw.material.facts.isLit;

    const own = this.#own;
    const fog = particles.fog && draw.material.hasColor;
    // What multiplies is a filter, and no light.
    const toneMapped = particles.toneMapped && draw.material.hasColor && draw.material.blend !== 'multiply';
    if (own.fog !== fog || own.toneMapped !== toneMapped)
      Object.assign(own, { fog, toneMapped, needsUpdate: true });
  }

  override onBeforeRender(renderer: AnyRenderer, scene: Scene, camera: Camera): void {
    const { draw } = this;
    if (usesNodes(renderer) && !this.#hasNodes) {
      extendForNodes(this.#own, draw.material, renderer);
      this.#hasNodes = true;
    }
    // An override material means a pass for depth, normals or shadows, where light and smoke have no place.
    const isLeftOut = !!scene.overrideMaterial && !draw.material.facts.writesDepth;
    this.geometry.instanceCount = isLeftOut ? 0 : draw.count;
    if (usesNodes(renderer)) {
      const indirect = draw.indirect && !isLeftOut ? indirectAttribute(renderer, draw.indirect) : null;
      this.geometry.setIndirect(indirect as IndirectStorageBufferAttribute, draw.indirectOffset);
    }
    if (!draw.material.isStep) this.#owner.prepare(this, renderer, scene, camera);
  }

  override raycast(): void {}

  override dispose(): void {
    this.removeFromParent();
    for (const part of [
      this.geometry,
      this.#own,
      this.surface,
      this.customDepthMaterial,
      this.customDistanceMaterial,
    ])
      part?.dispose();
  }
}
