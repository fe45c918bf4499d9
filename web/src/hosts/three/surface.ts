// Draws the steps of a surface into targets of their own, which its last step then reads.
import { type Camera, Color, DepthTexture, HalfFloatType, type Mesh, Scene, type Texture } from 'three';
import { Vector4, type WebGLRenderer, WebGLRenderTarget } from 'three';
import type { Draw } from '../../scene/draw.js';
import { type Step, steps } from '../../scene/materials.js';
import { type AnyRenderer, type Target, usesNodes } from './target.js';

type StepMesh = Mesh & { readonly draw: Draw<Texture> };

export class SurfaceTargets {
  readonly #scene = new Scene();
  readonly #targets: Record<Step, WebGLRenderTarget> = {
    front: new WebGLRenderTarget(1, 1, { depthTexture: new DepthTexture(1, 1) }),
    body: new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false }),
    relief: new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false }),
  };

  /** In the middle of the host's own picture, as a mirror is drawn. */
  render(
    renderer: AnyRenderer,
    scene: Scene,
    camera: Camera,
    target: Target,
    meshes: StepMesh[],
    last: Draw<Texture>,
  ): void {
    const { ownPlacement, viewport, isScreen, renderTarget } = target;
    const body = this.#targets.body;
    // So marked, a target gets the tone mapping and the colour space that the screen does.
    Object.assign(body, { isXRRenderTarget: isScreen });
    if (isScreen) body.texture.colorSpace = renderTarget?.texture.colorSpace ?? renderer.outputColorSpace;
    Object.assign(this.#scene, { fog: scene.fog, fogNode: scene.fogNode });

    const giveBack = borrow(renderer as WebGLRenderer);
    for (const { draw } of [...meshes, { draw: last }]) {
      for (const step of steps) {
        const unit = draw.material.unitOf(step);
        const { depthTexture, texture } = this.#targets[step];
        if (unit >= 0) draw.setScreenTexture(unit, depthTexture ?? texture, ownPlacement);
      }
    }
    for (const mesh of meshes) {
      const own = this.#targets[mesh.draw.material.role as Step];
      own.setSize(viewport.z, viewport.w);
      renderer.setRenderTarget(own);
      renderer.render(this.#scene.add(mesh), camera);
      mesh.removeFromParent();
    }
    giveBack();
  }

  dispose(): void {
    for (const step of steps) this.#targets[step].dispose();
  }
}

/** Sets a renderer up to draw a picture apart, and gives what puts it back. */
function borrow(renderer: WebGLRenderer): () => void {
  const { xr, info, autoClear, autoClearColor, autoClearDepth } = renderer;
  const [presents, resets] = [xr.enabled, info.autoReset];
  const [color, alpha] = [renderer.getClearColor(new Color()), renderer.getClearAlpha()];
  const [target, face, level] = [
    renderer.getRenderTarget(),
    renderer.getActiveCubeFace(),
    renderer.getActiveMipmapLevel(),
  ];
  const viewport = usesNodes(renderer) ? undefined : renderer.getCurrentViewport(new Vector4());
  const outputs = usesNodes(renderer) ? renderer.getMRT() : undefined;
  if (usesNodes(renderer)) renderer.setMRT(null);
  xr.enabled = info.autoReset = false;
  renderer.autoClear = renderer.autoClearColor = renderer.autoClearDepth = true;
  renderer.setClearColor(0, 0);
  return () => {
    [xr.enabled, info.autoReset] = [presents, resets];
    Object.assign(renderer, { autoClear, autoClearColor, autoClearDepth }).setClearColor(color, alpha);
    renderer.setRenderTarget(target, face, level);
    if (viewport) renderer.state.viewport(viewport);
    if (usesNodes(renderer)) renderer.setMRT(outputs ?? null);
  };
}
