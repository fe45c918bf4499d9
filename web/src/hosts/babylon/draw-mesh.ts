// The mesh of one draw.
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { cornersOf } from '../common/corners.js';
import type { Draw } from '../../scene/draw.js';
import type { DrawMesh } from '../../scene/scene-view.js';
import { bindIndirect } from './compute.js';
import { DrawMaterial } from './material.js';
import { castShadowsAs } from './shadows.js';

/** What a mesh needs of the view that it is in. */
export interface MeshOwner {
  readonly particles: Mesh;
  /** Of the camera that it was planned for. */
  readonly viewToWorld: Matrix;
  readonly prepare: (draw: Draw<BaseTexture>) => Matrix;
}

/** What all the meshes that particles add have in common. */
export function adopt(mesh: Mesh, particles: Mesh): Mesh {
  mesh.parent = particles;
  mesh.isPickable = mesh.isVisible = false;
  mesh.alwaysSelectAsActiveMesh = mesh.doNotSyncBoundingInfo = mesh.doNotSerialize = true;
  return mesh;
}

export class ParticleMesh implements DrawMesh<BaseTexture> {
  readonly mesh: Mesh;
  readonly #material: DrawMaterial;

  constructor(
    private readonly owner: MeshOwner,
    readonly draw: Draw<BaseTexture>,
  ) {
    const scene = owner.particles.getScene();
    const { attributes, indices } = cornersOf(draw.material);
    const mesh = (this.mesh = adopt(new Mesh('particles draw', scene), owner.particles));
    for (const [name, data, size] of attributes) mesh.setVerticesData(name, data, false, size);
    mesh.setIndices(indices);
    // A forced count of instances would else be taken to come with a matrix for each.
    Object.defineProperty(mesh, 'hasThinInstances', { value: false });
    mesh.getBoundingInfo().isLocked = true;
    mesh.material = this.#material = new DrawMaterial(scene, draw, () => {
      bindIndirect(mesh, draw);
      return owner.prepare(draw);
    });
  }

  sync(): void {
    const { draw, mesh } = this;
    const { particles, viewToWorld } = this.owner;
    mesh.isVisible = false;
    if (!draw.isShown) return;
    mesh.forcedInstanceCount = draw.count;
    // The steps of a surface are drawn only by their own targets.
    mesh.layerMask = draw.material.isStep ? 0 : draw.layers;
    mesh.renderingGroupId = draw.order;
    mesh.alphaIndex = particles.alphaIndex;
    mesh.applyFog = particles.applyFog && draw.material.hasColor;
    mesh.receiveShadows = particles.receiveShadows && draw.material.facts.isLit;
    if (draw.material.facts.writesDepth) castShadowsAs(mesh, [particles]);
    // Babylon.js sorts by the distance of this point.
    const { m } = viewToWorld;
    const along = (axis: number) => m[12 + axis]! - draw.depth * m[8 + axis]!;
    mesh.getBoundingInfo().boundingSphere.centerWorld.set(along(0), along(1), along(2));
    if (!draw.count) this.#material.isReadyForSubMesh(mesh, mesh.subMeshes[0]!);
  }

  dispose(): void {
    this.mesh.dispose();
    this.#material.shadowDepthWrapper?.dispose();
    this.#material.dispose();
  }
}
