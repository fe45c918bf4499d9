// What the camera that is drawing means for the particles.
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Matrices } from '../../scene/draw.js';

/** A left-handed camera looks along +z, and ours along -z. */
const flipZ = Matrix.Scaling(1, 1, -1);
const identity = Matrix.Identity();

export class Lens implements Matrices {
  readonly viewToWorld = new Matrix();
  readonly #view = new Matrix();
  readonly #projection = new Matrix();
  readonly #fromView = new Matrix();
  readonly view: ArrayLike<number> = this.#view.m;
  readonly projection: ArrayLike<number> = this.#projection.m;
  readonly fromView: ArrayLike<number> = this.#fromView.m;

  constructor(private readonly scene: Scene) {}

  aim(view: Matrix, projection: Matrix, world: Matrix): void {
    const flip = this.scene.useRightHandedSystem ? identity : flipZ;
    view.multiplyToRef(flip, this.#view).invertToRef(this.viewToWorld);
    world.multiplyToRef(this.#view, this.#view).invertToRef(this.#fromView);
    flip.multiplyToRef(projection, this.#projection);
  }
}
