// Joins the meshes of a host's object, with their joints, morph targets and materials, into one to emit from.
import { refuse } from '../../check.js';
import { parseColor } from '../../effect/color.js';
import { checkTriangleCount, checkTriangles } from '../../effect/triangles.js';
import { type Paint, type Picture, WiredMesh } from '../../world/emitting-mesh.js';
import { packColor } from '../../world/wire.js';
import { type MeshPart, writeIndices } from './triangles.js';

export interface HostPaint extends Omit<Paint, 'color' | 'picture'> {
  /** CSS. */
  readonly color: string;
  /** Of its texture. It gives nothing until that has loaded and been read. */
  readonly picture: (() => Picture | undefined) | undefined;
}

/** At rest. What is by vertex has the host's own numbers. */
export interface PosedPart extends MeshPart {
  readonly normals: ArrayLike<number> | null | undefined;
  readonly uvs: ArrayLike<number> | null | undefined;
  /** Three or four channels, as sRGB. */
  readonly colors: ArrayLike<number> | null | undefined;
  /** Four joints and weights for each vertex. Without them, it has one joint. */
  readonly skin: { count: number; joints: ArrayLike<number>; weights: ArrayLike<number> } | undefined;
  /** For each morph target, how far it moves each vertex. */
  readonly targets: readonly Float32Array[];
  readonly paints: readonly HostPaint[];
  /** Writes a matrix for each joint, in the particles' space, and a weight for each target. */
  pose(matrices: Float32Array, weights: Float32Array): void;
}

/** To be read only once all are known to be within the limit. */
export interface UnreadPart {
  readonly triangles: number;
  read(): PosedPart;
}

export const toSrgb = (linear: number) =>
  linear < 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055;

/** In pixels. A particle takes one colour, so finer detail would only cost memory. */
export const pictureSide = 512;

export function pictureOf(texels: Uint32Array, width: number, isLinear: boolean): Picture {
  const height = texels.length / width;
  const [across, down] = [Math.min(width, pictureSide), Math.min(height, pictureSide)];
  const nearest = (place: number, from: number, to: number) => Math.floor(((place + 0.5) * to) / from);
  const pixels = new Uint32Array(across * down).map(
    (_, k) =>
      texels[nearest(Math.floor(k / across), down, height) * width + nearest(k % across, across, width)]!,
  );
  const bytes = new Uint8ClampedArray(pixels.buffer);
  for (let i = 0; isLinear && i < bytes.length; i++) if (i % 4 < 3) bytes[i] = 255 * toSrgb(bytes[i]! / 255);
  return { width: across, pixels };
}

/** What stands for a texture whose pixels cannot be had. */
export function unreadablePicture(name: string): Picture {
  console.warn(
    `Sparkfield: the pixels of the texture "${name}" cannot be read, so particles take only its material's colour.`,
  );
  return { width: 1, pixels: new Uint32Array([0xffffffff]) };
}

const verticesOf = ({ positions }: MeshPart) => positions.length / 3;
const jointsOf = ({ skin }: PosedPart) => skin?.count ?? 1;
const sumOf = <T>(all: readonly T[], size: (each: T) => number) =>
  all.reduce((sum, each) => sum + size(each), 0);

function writeSkin({ skin }: PosedPart, count: number, mesh: WiredMesh, first: number): void {
  for (let i = 0; i < 4 * count; i += 4) {
    // Some hosts have more than four joints to a vertex, and some files have weights that do not add up.
    const sum = skin
      ? skin.weights[i]! + skin.weights[i + 1]! + skin.weights[i + 2]! + skin.weights[i + 3]!
      : 0;
    for (let k = 0; k < 4; k++) {
      mesh.joints[4 * first + i + k] =
        mesh.jointCount + (skin && skin.joints[i + k]! < skin.count ? skin.joints[i + k]! : 0);
      mesh.weights[4 * first + i + k] = sum > 0 ? skin!.weights[i + k]! / sum : +!k;
    }
  }
}

function writeColors(colors: ArrayLike<number>, count: number, mesh: WiredMesh, first: number): void {
  const bytes = new Uint8ClampedArray(mesh.colors.buffer, 4 * first);
  const channels = colors.length / count;
  for (let i = 0; i < count; i++)
    for (let k = 0; k < channels; k++) bytes[4 * i + k] = 255 * colors[channels * i + k]!;
}

export class PosedMesh {
  readonly wired: WiredMesh;
  /** By the place of their paints: the pictures that were not ready. */
  readonly awaited = new Map<number, () => Picture | undefined>();
  readonly #posers: (() => void)[] = [];

  constructor(unread: readonly UnreadPart[]) {
    const triangles = sumOf(unread, (part) => Math.floor(part.triangles));
    if (!triangles) refuse('mesh', 'a mesh with triangles, or an object that holds some', 'none');
    checkTriangleCount(triangles, 'mesh');
    const parts = unread.map((part) => part.read());
    const [vertices, joints] = [sumOf(parts, verticesOf), sumOf(parts, jointsOf)];
    const mesh = Object.assign(
      new WiredMesh(new Float32Array(3 * vertices), new Uint32Array(3 * triangles)),
      {
        normals: new Float32Array(3 * vertices),
        uvs: new Float32Array(2 * vertices),
        colors: new Uint32Array(vertices).fill(0xffffffff),
        joints: new Uint32Array(4 * vertices),
        weights: new Float32Array(4 * vertices),
        pose: new Float32Array(16 * joints + sumOf(parts, (part) => part.targets.length)),
      },
    );
    this.wired = mesh;

    let [first, corner] = [0, 0];
    for (const part of parts) {
      const count = verticesOf(part);
      mesh.positions.set(part.positions, 3 * first);
      // Targets would leave them pointing the old way, and without any the triangles' own are taken.
      if (part.normals?.length === 3 * count && !part.targets.length)
        mesh.normals.set(part.normals, 3 * first);
      if (part.uvs?.length === 2 * count) mesh.uvs.set(part.uvs, 2 * first);
      if (part.colors) writeColors(part.colors, count, mesh, first);
      writeSkin(part, count, mesh, first);
      for (const paint of part.paints) this.#addPaint(paint, corner / 3);

      const matrices = mesh.pose.subarray(16 * mesh.jointCount, 16 * (mesh.jointCount += jointsOf(part)));
      const weights = mesh.pose.subarray(16 * joints + mesh.targets.length).subarray(0, part.targets.length);
      this.#posers.push(() => part.pose(matrices, weights));
      mesh.targets.push(...part.targets.map((offsets) => ({ firstVertex: first, offsets })));
      corner = writeIndices(part, false, first, mesh.indices, corner);
      first += count;
    }
    checkTriangles(mesh, 'mesh.');
  }

  /** As the host has it now. */
  pose(): Float32Array {
    for (const pose of this.#posers) pose();
    return this.wired.pose;
  }

  #addPaint(paint: HostPaint, firstTriangle: number): void {
    const { paints } = this.wired;
    const picture = paint.picture?.();
    if (paint.picture && !picture) this.awaited.set(paints.length, paint.picture);
    const color = packColor(parseColor(paint.color) ?? [1, 1, 1, 1]);
    paints.push({ ...paint, firstTriangle: firstTriangle + paint.firstTriangle, color, picture });
  }
}
