// The pictures that some draws read. Babylon.js cannot copy the target that it draws into, so each is drawn
// beforehand, by the camera's own list of render targets.
import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import { DepthRenderer } from '@babylonjs/core/Rendering/depthRenderer.js';
import { bottomUp } from '../../scene/draw.js';

import type { ParticleMesh } from './draw-mesh.js';

const { TEXTURETYPE_FLOAT: float, TEXTURETYPE_HALF_FLOAT: half } = Constants;

interface Pass {
  readonly target: RenderTargetTexture;
  dispose(): void;
}

/** As Babylon.js orders its transparent meshes, after all the others of their group. */
function isDrawnBefore(mesh: AbstractMesh, other: AbstractMesh, eye: Vector3): boolean {
  if (mesh.renderingGroupId !== other.renderingGroupId) return mesh.renderingGroupId < other.renderingGroupId;
  if (!mesh.material?.needAlphaBlendingForMesh(mesh)) return true;
  const distanceOf = (it: AbstractMesh) =>
    Vector3.Distance(it.getBoundingInfo().boundingSphere.centerWorld, eye);
  return mesh.alphaIndex === other.alphaIndex
    ? distanceOf(mesh) > distanceOf(other)
    : mesh.alphaIndex < other.alphaIndex;
}

export class Passes {
  /** By the mesh that each is for, or as the scene's depth. */
  readonly #all = new Map<ParticleMesh | 'depth', Pass>();
  readonly #used = new Set<RenderTargetTexture>();
  #size = { width: 0, height: 0 };

  constructor(private readonly camera: Camera) {}

  /** Gives the draws of one picture what they read. */
  arrange(shown: readonly ParticleMesh[], wantsDepth: boolean): void {
    this.#begin();
    const ofSteps: Partial<Record<string, RenderTargetTexture>> = {};
    for (const mesh of shown) {
      const { draw } = mesh;
      if (!draw.count) continue;
      draw.set('hasDepth', wantsDepth);
      draw.material.textures.forEach(({ source }, unit) => {
        const target =
          source === 'sceneColor'
            ? this.#use(mesh, () => this.#picture(mesh))
            : source === 'sceneDepth' && wantsDepth
              ? this.#use('depth', () => this.#depth())
              : ofSteps[source];
        if (target) draw.setScreenTexture(unit, target, bottomUp);
      });
      if (draw.material.isStep) ofSteps[draw.material.role] = this.#use(mesh, () => this.#step(mesh));
    }
    this.camera.customRenderTargets.push(...this.#used);
  }

  dispose(): void {
    this.#leaveCamera();
    for (const pass of this.#all.values()) pass.dispose();
    this.#all.clear();
  }

  #begin(): void {
    const engine = this.camera.getEngine();
    const { viewport } = this.camera.rigCameras[0] ?? this.camera;
    const width = Math.max(1, Math.round(viewport.width * engine.getRenderWidth(true)));
    const height = Math.max(1, Math.round(viewport.height * engine.getRenderHeight(true)));
    if (width !== this.#size.width || height !== this.#size.height) this.dispose();
    this.#size = { width, height };
    for (const [owner, pass] of this.#all) {
      if (owner !== 'depth' && owner.mesh.isDisposed() && this.#all.delete(owner)) pass.dispose();
    }
    this.#leaveCamera();
  }

  #leaveCamera(): void {
    if (!this.#used.size) return;
    const targets = this.camera.customRenderTargets;
    targets.splice(0, targets.length, ...targets.filter((target) => !this.#used.has(target)));
    this.#used.clear();
  }

  #use(owner: ParticleMesh | 'depth', create: () => Pass): RenderTargetTexture {
    if (!this.#all.has(owner)) this.#all.set(owner, create());
    const { target } = this.#all.get(owner)!;
    this.#used.add(target);
    return target;
  }

  #target(type: number, generateDepthBuffer: boolean): RenderTargetTexture {
    const samplingMode =
      type === float ? Constants.TEXTURE_NEAREST_SAMPLINGMODE : Constants.TEXTURE_BILINEAR_SAMPLINGMODE;
    const format = type === float ? Constants.TEXTUREFORMAT_R : Constants.TEXTUREFORMAT_RGBA;
    const options = { type, format, samplingMode, generateDepthBuffer };
    const target = new RenderTargetTexture('particles pass', this.#size, this.camera.getScene(), options);
    target.wrapU = target.wrapV = Constants.TEXTURE_CLAMP_ADDRESSMODE;
    target.ignoreCameraViewport = true;
    return target;
  }

  get #farthest(): Color4 {
    return new Color4(this.camera.getEngine().useReverseDepthBuffer ? 0 : 1, 0, 0, 1);
  }

  #depth(): Pass {
    const target = this.#target(float, true);
    const renderer = new DepthRenderer(
      this.camera.getScene(),
      float,
      null,
      true,
      target.samplingMode,
      false,
      undefined,
      target,
    );
    renderer.clearColor = this.#farthest;
    return { target, dispose: () => (renderer.dispose(), target.dispose()) };
  }

  #picture({ mesh }: ParticleMesh): Pass {
    const scene = this.camera.getScene();
    const target = this.#target(half, true);
    target.renderList = null;
    target.getCustomRenderList = (_, active, count) =>
      active!
        .slice(0, count)
        .filter((other) => other !== mesh && isDrawnBefore(other, mesh, scene.activeCamera!.globalPosition));
    return { target, dispose: () => target.dispose() };
  }

  #step({ mesh, draw }: ParticleMesh): Pass {
    const isFront = draw.material.role === 'front';
    const target = this.#target(isFront ? float : half, isFront);
    target.renderList = [mesh];
    target.renderParticles = false;
    target.clearColor = isFront ? this.#farthest : new Color4(0, 0, 0, 0);
    return { target, dispose: () => target.dispose() };
  }
}
