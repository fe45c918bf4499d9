// Says what three.js's camera and target mean for one picture of the particles.
import { type Camera, Matrix4, type Object3D, type PerspectiveCamera, SRGBColorSpace, Vector4 } from 'three';
import type { WebGLRenderer } from 'three';
import { type Axes, transform } from '../common/axes.js';
import type { SceneRequest } from '../../render/draw-request.js';
import { drawsToScreen } from './atmosphere.js';

/** Whether depth runs from 1 down to 0. Up to r178 it has the first name. */
export function reversesDepth({ capabilities }: WebGLRenderer): boolean {
  return (
    !!(capabilities as { reverseDepthBuffer?: boolean }).reverseDepthBuffer ||
    !!capabilities.reversedDepthBuffer
  );
}

export class Lens {
  readonly #view = new Matrix4();
  readonly #projection = new Matrix4();
  readonly #fromView = new Matrix4();
  readonly #screen: Axes = new Float64Array(9);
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
    // Up to r178, three.js reverses depth in a copy of the camera's matrix: z = (w - z) / 2.
    if (reversesDepth(renderer) && !camera.reversedDepth) {
      const { elements } = this.#projection;
      for (let z = 2; z < 16; z += 4) elements[z] = (elements[z + 1]! - elements[z]!) / 2;
    }
    // three.js's own record of the viewport is empty until someone sets a size.
    const { width, height } = renderer.getCurrentViewport(this.#viewport);
    request.height = width ? height : renderer.domElement.height;

    // As three.js has it, a render target holds linear light.
    const space = renderer.getRenderTarget()?.texture.colorSpace ?? renderer.outputColorSpace;
    request.linear = !drawsToScreen(renderer) || space !== SRGBColorSpace;

    const { isPerspectiveCamera, far } = camera as PerspectiveCamera;
    const logarithmic = isPerspectiveCamera && renderer.capabilities.logarithmicDepthBuffer;
    request.logDepth = logarithmic ? 2 / Math.log2(far + 1) : 0;
    return request;
  }

  /** The last picture's slice through the object's origin, in its space. Undefined if that is behind the camera. */
  screen(): Axes | undefined {
    const z = this.#view.elements[14];
    const p = this.#projection.elements;
    const w = p[11] * z + p[15];
    if (w <= 0) return undefined;
    const screen = this.#screen.fill(0);
    screen[0] = w / p[0];
    screen[4] = w / p[5];
    screen[6] = -(p[8] * z + p[12]) / p[0];
    screen[7] = -(p[9] * z + p[13]) / p[5];
    screen[8] = z;
    return transform(this.#fromView.copy(this.#view).invert().elements, screen);
  }
}
