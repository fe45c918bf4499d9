// Particles that are thin instances of the game's own meshes, with their own materials.
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import type { ItemKind } from '../../scene/named.js';
import type { MeshInstances } from '../../scene/scene-view.js';
import { adopt } from './draw-mesh.js';
import { castShadowsAs } from './shadows.js';

export const babylonMeshes: ItemKind<Mesh> = {
  noun: 'a Mesh that has geometry and no skeleton',
  is: (value): value is Mesh => value instanceof Mesh && !!value.geometry && !value.skeleton,
};

const low = new Vector3();
const high = new Vector3();
const point = new Vector3();

class InstancedCopy {
  readonly mesh: Mesh;
  /** Of the source, about its origin. */
  readonly #radius: number;
  #matrices = new Float32Array();
  #colors = new Float32Array();

  constructor(
    readonly source: Mesh,
    private readonly particles: Mesh,
  ) {
    // Instances belong to the geometry, so it cannot be the source's own.
    const mesh = (this.mesh = adopt(new Mesh(`particles ${source.name}`, source.getScene()), particles));
    source.geometry!.copy(`particles ${mesh.uniqueId}`).applyToMesh(mesh);
    mesh.releaseSubMeshes();
    for (const part of source.subMeshes) part.clone(mesh, mesh);
    mesh.sideOrientation = source.sideOrientation;
    // What comes from a glTF file stands under a mirror, and its faces count on that.
    if (source.computeWorldMatrix(true).determinant() < 0)
      mesh.bakeTransformIntoVertices(Matrix.Scaling(-1, 1, 1));
    const { center, radius } = mesh.getBoundingInfo().boundingSphere;
    this.#radius = center.length() + radius;
  }

  fill({ count, matrices, colors, layers, order }: MeshInstances): void {
    const { mesh, source, particles } = this;
    if (this.#matrices.length < matrices.length) {
      mesh.thinInstanceSetBuffer(
        'matrix',
        (this.#matrices = new Float32Array(2 * matrices.length)),
        16,
        false,
      );
      mesh.thinInstanceSetBuffer('color', (this.#colors = new Float32Array(2 * colors.length)), 4, false);
    }
    this.#matrices.set(matrices);
    this.#colors.set(colors);
    mesh.thinInstanceCount = count;
    mesh.thinInstanceBufferUpdated('matrix');
    mesh.thinInstanceBufferUpdated('color');
    Object.assign(mesh, { material: source.material, layerMask: layers, renderingGroupId: order });
    mesh.applyFog = source.applyFog && particles.applyFog;
    mesh.receiveShadows = source.receiveShadows || particles.receiveShadows;
    this.#measure(count);
    castShadowsAs(mesh, [source, particles]);
  }

  /** A light fits its shadow map around this. */
  #measure(count: number): void {
    const matrices = this.#matrices;
    let scale = 0;
    low.setAll(Infinity);
    high.setAll(-Infinity);
    for (let at = 0; at < 16 * count; at += 16) {
      for (let axis = 0; axis < 12; axis += 4)
        scale = Math.max(scale, point.fromArray(matrices, at + axis).lengthSquared());
      low.minimizeInPlace(point.fromArray(matrices, at + 12));
      high.maximizeInPlace(point);
    }
    point.setAll(this.#radius * Math.sqrt(scale));
    this.mesh
      .getBoundingInfo()
      .reConstruct(low.subtractInPlace(point), high.addInPlace(point), this.particles.getWorldMatrix());
  }
}

export class HostMeshes {
  /** Those in use come first. */
  readonly #copies: InstancedCopy[] = [];
  #used = 0;

  constructor(private readonly particles: Mesh) {}

  begin(): void {
    this.#used = 0;
  }

  add(source: Mesh, instances: MeshInstances): void {
    const copies = this.#copies;
    const next = this.#used++;
    const found = copies.findIndex((copy, k) => k >= next && copy.source === source);
    const [copy = new InstancedCopy(source, this.particles)] = found < 0 ? [] : copies.splice(found, 1);
    copies.splice(next, 0, copy);
    copy.fill(instances);
  }

  show(isShown: boolean): void {
    this.#copies.forEach(({ mesh }, k) => (mesh.isVisible = isShown && k < this.#used));
  }

  dispose(): void {
    for (const { mesh } of this.#copies.splice(0)) mesh.dispose();
  }
}
