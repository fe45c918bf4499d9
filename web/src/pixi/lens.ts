// Says what Pixi's transforms and target mean for one picture of the particles.
import { type Container, type GlobalUniformGroup, Matrix, type WebGLRenderer } from 'pixi.js';
import type { SceneRequest } from '../render/draw-request.js';

const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
/** Depth does not show, and no particle is so far off that this clips it. */
const depthScale = -1e-9;

export class Lens {
  readonly #toClip = new Matrix();
  readonly #projection = [...identity];
  readonly #request: SceneRequest = {
    view: identity,
    projection: this.#projection,
    height: 1,
    linear: false,
    logDepth: 0,
  };

  /**
   * Good until the next call. The whole transform is in the projection, since sprites stand upright in
   * the view, and here they must turn, mirror and stretch with their container.
   */
  describe(renderer: WebGLRenderer, container: Container, pixelsPerUnit: number): SceneRequest {
    const { uProjectionMatrix, uWorldTransformMatrix } = (
      renderer.globalUniforms.uniformGroup as GlobalUniformGroup
    ).uniforms;
    const { a, b, c, d, tx, ty } = this.#toClip
      .set(pixelsPerUnit, 0, 0, -pixelsPerUnit, 0, 0)
      .prepend(container.groupTransform)
      .prepend(uWorldTransformMatrix)
      .prepend(uProjectionMatrix);
    const projection = this.#projection;
    projection[0] = a;
    projection[1] = b;
    projection[4] = c;
    projection[5] = Math.abs(d) < 1e-9 ? 1e-9 : d;
    projection[10] = depthScale;
    projection[12] = tx;
    projection[13] = ty;
    // The renderer takes the size of a pixel from projection[5] times the height, as if nothing were turned.
    const { width, height } = renderer.renderTarget.viewport;
    this.#request.height = Math.sqrt(Math.abs(a * d - b * c) * width * height) / Math.abs(projection[5]);
    return this.#request;
  }
}
