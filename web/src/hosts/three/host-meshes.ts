// Particles that are instances of the game's own meshes, with their own materials.
import {
  Color,
  InstancedBufferAttribute,
  InstancedMesh,
  type Mesh,
  type Object3D,
  SRGBColorSpace,
  Vector3,
} from 'three';
import type { ItemKind } from '../../scene/named.js';
import type { MeshInstances } from '../../scene/scene-view.js';

export const threeMeshes: ItemKind<Mesh> = {
  noun: 'a Mesh that is not skinned or instanced',
  is: (value): value is Mesh =>
    !!(value as Mesh | undefined)?.isMesh &&
    !['isSkinnedMesh', 'isInstancedMesh', 'isBatchedMesh'].some((mark) => mark in (value as Mesh)),
};

interface Entry {
  readonly source: Mesh;
  readonly mesh: InstancedMesh;
  /** What the source had when the mesh last took it. A pass may have put another on the mesh since. */
  material?: Mesh['material'];
}

const color = new Color();
const point = new Vector3();

function fill(mesh: InstancedMesh, { count, matrices, colors }: MeshInstances): void {
  mesh.count = count;
  mesh.instanceMatrix.array.set(matrices);
  for (let i = 0; i < count; i++)
    mesh.setColorAt(i, color.setRGB(colors[4 * i]!, colors[4 * i + 1]!, colors[4 * i + 2]!, SRGBColorSpace));
  mesh.instanceMatrix.needsUpdate = mesh.instanceColor!.needsUpdate = true;
  // It is sorted by this, and never culled.
  mesh.boundingSphere!.set(point.fromArray(matrices, 12), 0);
}

export class HostMeshes {
  #entries: Entry[] = [];
  #used = 0;

  constructor(
    private readonly parent: Object3D,
    private readonly particles: Object3D,
  ) {}

  begin(): void {
    this.#used = 0;
    for (const { mesh } of this.#entries) mesh.visible = false;
  }

  add(source: Mesh, instances: MeshInstances): void {
    const entry = this.#take(source, instances.count);
    const { mesh } = entry;
    if (entry.material !== source.material) mesh.material = entry.material = source.material;
    mesh.visible = true;
    mesh.layers.mask = instances.layers | 0;
    mesh.renderOrder = instances.order;
    mesh.castShadow = source.castShadow || this.particles.castShadow;
    mesh.receiveShadow = source.receiveShadow || this.particles.receiveShadow;
    mesh.customDepthMaterial = source.customDepthMaterial;
    mesh.customDistanceMaterial = source.customDistanceMaterial;
    fill(mesh, instances);
  }

  dispose(): void {
    for (const { mesh } of this.#entries.splice(0)) mesh.removeFromParent().dispose();
  }

  /** Those in use come first, so that one that is not can be replaced. */
  #take(source: Mesh, count: number): Entry {
    const entries = this.#entries;
    const next = this.#used++;
    const found = entries.findIndex((entry, k) => k >= next && entry.source === source);
    let [entry] = found < 0 ? [] : entries.splice(found, 1);
    if (entry?.mesh.geometry !== source.geometry || entry.mesh.instanceMatrix.count < count) {
      entry?.mesh.removeFromParent().dispose();
      entry = { source, mesh: this.#create(source, Math.max(64, 2 * count)) };
    }
    entries.splice(next, 0, entry);
    return entry;
  }

  #create({ geometry, material }: Mesh, capacity: number): InstancedMesh {
    const mesh = new InstancedMesh(geometry, material, capacity);
    mesh.instanceColor = new InstancedBufferAttribute(new Float32Array(3 * capacity), 3);
    mesh.count = 0;
    mesh.computeBoundingSphere();
    mesh.matrixWorld = this.particles.matrixWorld;
    mesh.frustumCulled = mesh.matrixAutoUpdate = mesh.matrixWorldAutoUpdate = false;
    mesh.raycast = () => {};
    this.parent.add(mesh);
    return mesh;
  }
}
