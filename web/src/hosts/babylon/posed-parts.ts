// The meshes of a node of Babylon.js, to emit from.
import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial.js';
import type { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { InstancedMesh } from '@babylonjs/core/Meshes/instancedMesh.js';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { refuse } from '../../check.js';
import type { Picture } from '../../world/emitting-mesh.js';
import type { Locator } from '../common/attachments.js';
import {
  type HostPaint,
  pictureOf,
  type PosedPart,
  toSrgb,
  type UnreadPart,
  unreadablePicture,
} from '../common/posed-mesh.js';
import { meshesUnder, partOf, trianglesIn } from './objects.js';
import { holdsBytes } from './textures.js';

/** Undefined while it is being read. */
const pictures = new WeakMap<BaseTexture, Picture | undefined>();

function readPicture(texture: BaseTexture): Picture | undefined {
  if (pictures.has(texture) || !texture.isReady()) return pictures.get(texture);
  const take = (bytes: ArrayBufferView | null) => {
    const texels = bytes && new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.byteLength / 4);
    const isLinear = !texture.gammaSpace && !texture.getInternalTexture()?._useSRGBBuffer;
    pictures.set(
      texture,
      texels ? pictureOf(texels, texture.getSize().width, isLinear) : unreadablePicture(texture.name),
    );
  };
  pictures.set(texture, undefined);
  if (!holdsBytes(texture)) take(null);
  // A burst at the play's start needs them at once, which only WebGL can do.
  else if (!texture.getScene()?.getEngine().isWebGPU) take(texture._readPixelsSync());
  else Promise.resolve(texture.readPixels()).then(take, () => take(null));
  return pictures.get(texture);
}

type AnyMaterial = Partial<
  Pick<StandardMaterial, 'diffuseColor' | 'diffuseTexture'> &
    Pick<PBRMaterial, 'albedoColor' | 'albedoTexture'>
>;

function paintOf(part: SubMesh): HostPaint {
  const material = (part.getMaterial(false) ?? {}) as AnyMaterial;
  const texture = material.albedoTexture ?? material.diffuseTexture;
  const matrix = texture?.getTextureMatrix().m;
  return {
    firstTriangle: Math.floor(part.indexStart / 3),
    color: (material.albedoColor?.toGammaSpace() ?? material.diffuseColor)?.toHexString() ?? '#fff',
    isOpaque: !texture?.hasAlpha,
    uvMatrix: [0, 1, 4, 5, 8, 9].map((k) => matrix?.[k] ?? 0),
    repeats: texture?.wrapU !== Constants.TEXTURE_CLAMP_ADDRESSMODE,
    picture: texture ? () => readPicture(texture) : undefined,
  };
}

const joint = new Matrix();
const placement = new Matrix();

function posedPartOf(mesh: AbstractMesh, locator: Locator<TransformNode>): PosedPart {
  const positions = mesh.getVerticesData('position')!;
  const [joints, weights] = [
    mesh.getVerticesData('matricesIndices'),
    mesh.getVerticesData('matricesWeights'),
  ];
  const { skeleton } = mesh;
  const skin =
    skeleton?.bones.length && joints && weights
      ? { count: skeleton.bones.length, joints, weights }
      : undefined;
  const morphs = ((mesh as InstancedMesh).sourceMesh ?? mesh).morphTargetManager;
  const targets = Array.from({ length: morphs?.numTargets ?? 0 }, (_, k) => morphs!.getTarget(k)).filter(
    (target) => target.hasPositions,
  );
  const colors = mesh.useVertexColors ? mesh.getVerticesData('color') : undefined;
  const isLinear = !!mesh.material && 'albedoColor' in mesh.material;
  return {
    ...partOf(mesh, positions),
    normals: mesh.getVerticesData('normal'),
    uvs: mesh.getVerticesData('uv'),
    colors: colors && isLinear ? colors.map(toSrgb) : colors,
    skin,
    targets: targets.map((target) =>
      Float32Array.from(target.getPositions()!, (place, i) => place - positions[i]!),
    ),
    paints: (mesh.subMeshes ?? []).map(paintOf).sort((a, b) => a.firstTriangle - b.firstTriangle),
    pose(matrices, influences) {
      for (let k = 0; k < targets.length; k++) influences[k] = targets[k]!.influence;
      const own = locator.locate(mesh, false);
      if (!own) return;
      if (!skin) return matrices.set(own);
      Matrix.FromArrayToRef(own, 0, placement);
      skeleton!.prepare(true);
      const bones = skeleton!.getTransformMatrices(mesh);
      for (let k = 0; k < skin.count; k++)
        Matrix.FromArrayToRef(bones, 16 * k, joint).multiplyToArray(placement, matrices, 16 * k);
    },
  };
}

/** Hidden descendants, such as hit boxes, are left out. */
export function posedParts(
  node: TransformNode,
  particles: TransformNode,
  locator: Locator<TransformNode>,
): UnreadPart[] {
  const isShown = (mesh: AbstractMesh) =>
    mesh === node || (mesh.isVisible && mesh.isEnabled(node.isEnabled()));
  return meshesUnder(node, particles)
    .filter(isShown)
    .map((mesh) => {
      if (mesh.hasThinInstances) refuse('mesh', 'no mesh with thin instances', mesh.name);
      return { triangles: trianglesIn(mesh), read: () => posedPartOf(mesh, locator) };
    });
}
