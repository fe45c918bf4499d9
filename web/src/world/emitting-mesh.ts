// The mesh that a play's `mesh` shapes emit from. See native/spatial/skinned_mesh.hpp.
import type { CheckedEffect } from '../effect/index.js';
import { checkTriangles, type Triangles } from '../effect/triangles.js';
import { SparkfieldError } from '../errors.js';
import { type GeometryLike, isGeometry, numbersOf } from '../host-values.js';

/** sRGB bytes, from the row at v = 0. */
export interface Picture {
  readonly width: number;
  readonly pixels: Uint32Array;
}

export interface Paint {
  readonly firstTriangle: number;
  readonly color: number;
  readonly isOpaque: boolean;
  /** The columns of what takes a vertex's uv to its place in the picture. */
  readonly uvMatrix: readonly number[];
  readonly repeats: boolean;
  readonly picture: Picture | undefined;
}

/** As the engine takes it. With no joints it lies in its play's space. */
export class WiredMesh {
  normals: Float32Array = new Float32Array();
  uvs = new Float32Array();
  colors = new Uint32Array();
  joints = new Uint32Array();
  weights = new Float32Array();
  jointCount = 0;
  /** A matrix for each joint, and then a weight for each target. */
  pose = new Float32Array();
  readonly targets: { firstVertex: number; offsets: Float32Array }[] = [];
  readonly paints: Paint[] = [];

  constructor(
    readonly positions: Float32Array,
    readonly indices: Uint32Array,
  ) {}
}

export function wireMesh(mesh: Triangles | GeometryLike): WiredMesh {
  if (mesh instanceof WiredMesh) return mesh;
  const { positions, indices } = checkTriangles(mesh, 'mesh.');
  const wired = new WiredMesh(positions, indices);
  const normals = isGeometry(mesh) ? mesh.attributes.normal : undefined;
  if (normals?.count === positions.length / 3) wired.normals = numbersOf(normals, 3);
  return wired;
}

export function checkTakesMesh({ particles }: CheckedEffect): void {
  if (Object.values(particles).some(({ emit }) => emit.some(({ shape }) => shape.type === 'mesh'))) return;
  const message =
    'mesh: nothing in the effect is emitted from it. Give an emitter "shape": { "type": "mesh" }.';
  throw new SparkfieldError('invalid-argument', message, { path: 'mesh' });
}
