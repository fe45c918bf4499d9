// The shape of an object of three.js.
import { type InstancedMesh, Matrix4, type Mesh, type Object3D, type SkinnedMesh, Vector3 } from 'three';
import { refuse } from '../../check.js';
import { numbersOf } from '../../host-values.js';
import type { ObjectKind } from '../common/colliders.js';
import { joinParts, type MeshPart, type PlacedPart } from '../common/triangles.js';

export const isObject = (value: unknown): value is Object3D => !!(value as Object3D | undefined)?.isObject3D;

/** Those with triangles, among an object and its descendants. The particles' own are left out. */
export function meshesUnder(object: Object3D, particles: Object3D): Mesh[] {
  if (object === particles) return [];
  if ('isBatchedMesh' in object)
    refuse('object', 'no BatchedMesh; give its geometries one by one', object.name);
  const mesh = object as Mesh;
  const own = mesh.isMesh && mesh.geometry.attributes.position ? [mesh] : [];
  return [...own, ...object.children.flatMap((child) => meshesUnder(child, particles))];
}

export const trianglesIn = ({ geometry }: Mesh) =>
  (geometry.index ?? geometry.attributes.position!).count / 3;

/** As it is posed now. */
function partOf(mesh: Mesh): MeshPart {
  const { attributes, index } = mesh.geometry;
  const positions = numbersOf(attributes.position!, 3);
  const isPosed = (mesh as SkinnedMesh).isSkinnedMesh || mesh.morphTargetInfluences;
  const corner = new Vector3();
  for (let i = 0; isPosed && i < positions.length; i += 3)
    mesh.getVertexPosition(i / 3, corner).toArray(positions, i);
  return { positions, indices: index?.array, isClockwise: false };
}

/** By the matrices between the two, since `top` may have a scale of 0 for now. */
function placed(mesh: Mesh, top: Object3D): PlacedPart {
  const toTop = new Matrix4();
  for (let next: Object3D = mesh; next !== top; next = next.parent!) toTop.premultiply(next.matrix);
  const { isInstancedMesh, count, instanceMatrix } = mesh as InstancedMesh;
  const instance = (_: unknown, k: number) =>
    new Matrix4().fromArray(instanceMatrix.array, 16 * k).premultiply(toTop);
  const matrices = isInstancedMesh ? Array.from({ length: count }, instance) : [toTop];
  return {
    triangles: trianglesIn(mesh),
    matrices: matrices.map(({ elements }) => elements),
    read: () => partOf(mesh),
  };
}

export const threeObjects = (particles: Object3D): ObjectKind<Object3D> => ({
  noun: 'an Object3D',
  is: isObject,
  solidOf(object) {
    object.updateWorldMatrix(true, false);
    object.updateMatrixWorld(true);
    return { type: 'mesh', ...joinParts(meshesUnder(object, particles).map((mesh) => placed(mesh, object))) };
  },
});
