import { Matrix4, type Object3D } from 'three';
import type { Locator } from '../common/attachments.js';

const identity = new Matrix4();

/** Finds objects in the space of `home`. */
export class ObjectLocator implements Locator<Object3D> {
  readonly #toHome = new Matrix4();
  readonly #product = new Matrix4();
  /** As it most often is, which spares a product for each object. */
  #homeIsOrigin = true;

  /** The last parent whose matrix this round brought up to date. */
  #updated: Object3D | null = null;

  constructor(readonly home: Object3D) {}

  begin(current: boolean): void {
    if (!current) this.home.updateWorldMatrix(true, false);
    this.#updated = null;
    this.#homeIsOrigin = this.home.matrixWorld.equals(identity);
    if (!this.#homeIsOrigin) this.#toHome.copy(this.home.matrixWorld).invert();
  }

  shownIn(object: Object3D): Object3D | undefined {
    return !object.visible ? undefined : object.parent ? this.shownIn(object.parent) : object;
  }

  locate(object: Object3D, current: boolean): ArrayLike<number> {
    if (!current) {
      object.updateWorldMatrix(object.parent !== this.#updated, false);
      this.#updated = object.parent;
    }
    if (this.#homeIsOrigin) return object.matrixWorld.elements;
    return this.#product.multiplyMatrices(this.#toHome, object.matrixWorld).elements;
  }
}
