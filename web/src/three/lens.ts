// Says what three.js's camera and target mean for one picture of the particles.
import { type Camera, Matrix4, type Object3D, type PerspectiveCamera, SRGBColorSpace, Vector4 } from 'three';
import type { WebGLRenderer } from 'three';
import type { SceneRequest } from '../render/draw-request.js';

export class Lens {
  readonly #view = new Matrix4();
  readonly #projection = new Matrix4();
  readonly #viewport = new Vector4();
  readonly #request: SceneRequest = {
    view: this.#view.elements,
    projection: this.#projection.elements,
    height: 1,
    linear: false,
    logDepth: 0,
  };

  /** Good until the next call. */
  describe(renderer: WebGLRenderer, camera: Camera, object: Object3D): SceneRequest {
    const request = this.#request;
    this.#view.multiplyMatrices(camera.matrixWorldInverse, object.matrixWorld);
    this.#projection.copy(camera.projectionMatrix);
    // Up to r178, under this name, three.js reverses depth in a copy of the camera's matrix: z = (w - z) / 2.
    if (
      (renderer.capabilities as { reverseDepthBuffer?: boolean }).reverseDepthBuffer &&
      !camera.reversedDepth
    ) {
      const { elements } = this.#projection;
      for (let z = 2; z < 16; z += 4) elements[z] = (elements[z + 1]! - elements[z]!) / 2;
    }
    // three.js's own record of the viewport is empty until someone sets a size.
    const { width, height } = renderer.getCurrentViewport(this.#viewport);
    request.height = width ? height : renderer.domElement.height;

    // As three.js has it: a render target holds linear light, unless it is a headset's screen.
    const target = renderer.getRenderTarget();
    const headset = target && 'isXRRenderTarget' in target && target.isXRRenderTarget;
    const space = target ? headset && target.texture.colorSpace : renderer.outputColorSpace;
    request.linear = space !== SRGBColorSpace;

    const { isPerspectiveCamera, far } = camera as PerspectiveCamera;
    const logarithmic = isPerspectiveCamera && renderer.capabilities.logarithmicDepthBuffer;
    request.logDepth = logarithmic ? 2 / Math.log2(far + 1) : 0;
    return request;
  }
}
