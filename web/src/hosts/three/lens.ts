// What a three.js camera means for the particles.
import { type Camera, Matrix4, type Object3D } from 'three';
import type { Matrices } from '../../scene/draw.js';

export class Lens implements Matrices {
  readonly #view = new Matrix4();
  readonly #projection = new Matrix4();
  readonly #fromView = new Matrix4();
  readonly view = this.#view.elements;
  readonly projection = this.#projection.elements;
  readonly fromView = this.#fromView.elements;

  /** With `reverses`, the renderer's depth runs from 1 down to 0. */
  aim(camera: Camera, object: Object3D, reverses = false): this {
    this.#view.multiplyMatrices(camera.matrixWorldInverse, object.matrixWorld);
    this.#fromView.copy(this.#view).invert();
    this.#projection.copy(camera.projectionMatrix);
    // Up to r178, three.js reverses depth in a copy of the camera's matrix: z = (w - z) / 2.
    if (reverses && !camera.reversedDepth) {
      const { projection } = this;
      for (let z = 2; z < 16; z += 4) projection[z] = (projection[z + 1]! - projection[z]!) / 2;
    }
    return this;
  }
}
