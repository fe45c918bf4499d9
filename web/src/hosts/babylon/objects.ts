// The shape of a node of Babylon.js.
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { ObjectKind } from '../common/colliders.js';
import { joinParts, type MeshPart, type PlacedPart } from '../common/triangles.js';

/** Those with triangles, among a node and its descendants. The particles' own are left out. */
export function meshesUnder(node: TransformNode, particles: TransformNode): AbstractMesh[] {
  const all = [node as AbstractMesh, ...node.getChildMeshes()];
  return all.filter((mesh) => mesh.getTotalVertices?.() > 0 && !mesh.isDescendantOf(particles));
}

export const trianglesIn = (mesh: AbstractMesh) => (mesh.getTotalIndices() || mesh.getTotalVertices()) / 3;

/** Babylon.js's own shapes go clockwise, and those of a glTF file do not. The normals tell. */
export function partOf(mesh: AbstractMesh, positions: ArrayLike<number>): MeshPart {
  const indices = mesh.getTotalIndices() ? mesh.getIndices() : undefined;
  const normals = mesh.getVerticesData('normal');
  const rest = mesh.getVerticesData('position')!;
  const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
  let agreement = 0;
  for (let i = 0; normals && i + 2 < Math.min(3 * trianglesIn(mesh), 3000); i += 3) {
    const at = (corner: number) => 3 * (indices?.[i + corner] ?? i + corner);
    a.fromArray(rest, at(0));
    Vector3.CrossToRef(
      b.fromArray(rest, at(1)).subtractInPlace(a),
      c.fromArray(rest, at(2)).subtractInPlace(a),
      c,
    );
    agreement += c.dot(a.fromArray(normals, at(0)));
  }
  return { positions, indices, isClockwise: agreement <= 0 };
}

function placed(mesh: AbstractMesh, top: TransformNode): PlacedPart {
  const toTop =
    mesh === top
      ? Matrix.Identity()
      : mesh.computeWorldMatrix(true).multiply(Matrix.Invert(top.getWorldMatrix()));
  const instances = mesh.hasThinInstances
    ? (mesh as Mesh).thinInstanceGetWorldMatrices()
    : [Matrix.Identity()];
  return {
    triangles: trianglesIn(mesh),
    matrices: instances.map((instance) => instance.multiply(toTop).m),
    read() {
      mesh.skeleton?.prepare(true);
      return partOf(mesh, mesh.getPositionData(true, true)!);
    },
  };
}

export const babylonObjects = (particles: TransformNode): ObjectKind<TransformNode> => ({
  noun: 'a TransformNode that is not disposed of',
  is: (value): value is TransformNode => value instanceof TransformNode && !value.isDisposed(),
  solidOf(node) {
    node.computeWorldMatrix(true);
    return { type: 'mesh', ...joinParts(meshesUnder(node, particles).map((mesh) => placed(mesh, node))) };
  },
});
