import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Locator } from '../common/attachments.js';

/** Finds nodes in the space of `home`. */
export class NodeLocator implements Locator<TransformNode> {
  readonly #toHome = new Matrix();
  readonly #product = new Matrix();

  constructor(readonly home: TransformNode) {}

  begin(): void {
    this.home.computeWorldMatrix(true).invertToRef(this.#toHome);
  }

  shownIn(node: TransformNode): object | undefined {
    return node.isEnabled() ? node.getScene() : undefined;
  }

  /** Babylon.js would keep a matrix for the rest of a frame, however the node moved. */
  locate(node: TransformNode): ArrayLike<number> | undefined {
    return node.isDisposed()
      ? undefined
      : node.computeWorldMatrix(true).multiplyToRef(this.#toHome, this.#product).m;
  }
}
