// The meshes of an object of three.js, to emit from.
import { ClampToEdgeWrapping, Matrix4, type Mesh, type MeshBasicMaterial, type Object3D } from 'three';
import { type SkinnedMesh, SRGBColorSpace, type Texture } from 'three';
import { refuse } from '../../check.js';
import { numbersOf } from '../../host-values.js';
import type { Picture } from '../../world/emitting-mesh.js';
import type { Locator } from '../common/attachments.js';
import {
  type HostPaint,
  pictureOf,
  pictureSide,
  type PosedPart,
  toSrgb,
  type UnreadPart,
  unreadablePicture,
} from '../common/posed-mesh.js';
import { texelsOf } from '../common/texels.js';
import { meshesUnder, trianglesIn } from './objects.js';
import { threeTextures } from './textures.js';

const pictures = new WeakMap<Texture, { version: number; picture: Picture }>();

function readPicture(texture: Texture): Picture | undefined {
  const known = pictures.get(texture);
  if (known?.version === texture.version) return known.picture;
  const host = threeTextures.describe(texture);
  if (!host) return undefined;
  const { data } = texture.image as { data?: unknown };
  const [width = 0, height = 0] = [host.width, host.height].map((side) =>
    data ? side : Math.min(side, pictureSide),
  );
  let picture;
  try {
    const texels = texelsOf(
      data ?? texture.image,
      { ...host, width, height, premultiplied: false },
      texture.flipY,
    );
    picture = pictureOf(texels, width, texture.colorSpace !== SRGBColorSpace);
  } catch {
    picture = unreadablePicture(texture.name);
  }
  pictures.set(texture, { version: texture.version, picture });
  return picture;
}

function paintsOf({ geometry, material }: Mesh): HostPaint[] {
  const groups = Array.isArray(material)
    ? [...geometry.groups].sort((a, b) => a.start - b.start)
    : [{ start: 0, materialIndex: 0 }];
  return groups.map(({ start, materialIndex = 0 }) => {
    const { color, map, transparent, alphaTest } = ([material].flat()[materialIndex] ??
      {}) as Partial<MeshBasicMaterial>;
    if (map?.matrixAutoUpdate) map.updateMatrix();
    return {
      firstTriangle: Math.floor(start / 3),
      color: `#${color?.getHexString() ?? 'fff'}`,
      isOpaque: !transparent && !alphaTest,
      uvMatrix: [0, 1, 3, 4, 6, 7].map((k) => map?.matrix.elements[k] ?? 0),
      repeats: map?.wrapS !== ClampToEdgeWrapping,
      picture: map ? () => readPicture(map) : undefined,
    };
  });
}

const joint = new Matrix4();
const product = new Matrix4();

function partOf(mesh: Mesh, locator: Locator<Object3D>): PosedPart {
  const { attributes, index, morphAttributes, morphTargetsRelative } = mesh.geometry;
  const { position, normal, uv, color, skinIndex, skinWeight } = attributes;
  const positions = numbersOf(position!, 3);
  const skinned = mesh as SkinnedMesh;
  const skin =
    skinned.skeleton?.bones.length && skinIndex && skinWeight
      ? {
          count: skinned.skeleton.bones.length,
          joints: numbersOf(skinIndex, 4),
          weights: numbersOf(skinWeight, 4),
        }
      : undefined;
  return {
    positions,
    indices: index?.array,
    isClockwise: false,
    normals: normal && numbersOf(normal, 3),
    uvs: uv && numbersOf(uv, 2),
    colors: color && [mesh.material].flat()[0]?.vertexColors ? numbersOf(color, 3).map(toSrgb) : undefined,
    skin,
    targets: (morphAttributes.position ?? []).map((target) =>
      numbersOf(target, 3).map((place, i) => (morphTargetsRelative ? place : place - positions[i]!)),
    ),
    paints: paintsOf(mesh),
    pose(matrices, weights) {
      for (let k = 0; k < weights.length; k++) weights[k] = mesh.morphTargetInfluences?.[k] ?? 0;
      if (!skin) return matrices.set(locator.locate(mesh, false)!);
      const { bones, boneInverses } = skinned.skeleton;
      for (let k = 0; k < skin.count; k++) {
        joint.fromArray(locator.locate(bones[k]!, false)!);
        // A detached mesh is moved by its own matrix as well as by its bones'.
        if (skinned.bindMode === 'detached') {
          product.fromArray(locator.locate(mesh, false)!).multiply(skinned.bindMatrixInverse);
          joint.multiplyMatrices(product, bones[k]!.matrixWorld);
        }
        joint
          .multiply(boneInverses[k]!)
          .multiply(skinned.bindMatrix)
          .toArray(matrices, 16 * k);
      }
    },
  };
}

/** Hidden descendants, such as hit boxes, are left out. */
export function posedParts(object: Object3D, particles: Object3D, locator: Locator<Object3D>): UnreadPart[] {
  const isShown = (part: Object3D): boolean => part === object || (part.visible && isShown(part.parent!));
  return meshesUnder(object, particles)
    .filter(isShown)
    .map((mesh) => {
      if ('isInstancedMesh' in mesh) refuse('mesh', 'no InstancedMesh', mesh.name);
      return { triangles: trianglesIn(mesh), read: () => partOf(mesh, locator) };
    });
}
