import { type Container, Matrix } from 'pixi.js';
import type { Locator } from '../common/attachments.js';

/** Pixi's own `worldTransform` is that of the last picture, and stops at a container that is cached. */
export function globalTransform(object: Container, into: Matrix): Matrix {
  into.identity();
  for (let next: Container | null = object; next; next = next.parent) {
    next.updateLocalTransform();
    into.prepend(next.localTransform);
  }
  return into;
}

/** Finds containers in the world that `home` shows. */
export class ContainerLocator implements Locator<Container> {
  readonly #toHome = new Matrix();
  readonly #flat = new Matrix();
  readonly #elements = new Float64Array(16);

  constructor(
    readonly home: Container,
    readonly pixelsPerUnit: number,
  ) {}

  begin(): void {
    globalTransform(this.home, this.#toHome).invert();
  }

  shownIn(object: Container): Container | undefined {
    if (!object.visible || !object.renderable) return undefined;
    return object.parent ? this.shownIn(object.parent) : object;
  }

  locate(object: Container): ArrayLike<number> | undefined {
    if (object.destroyed) return undefined;
    const { a, b, c, d, tx, ty } = globalTransform(object, this.#flat).prepend(this.#toHome);
    // From units with y up into pixels with y down, through the object's transform, and back.
    const elements = this.#elements;
    elements[0] = a;
    elements[1] = -b;
    elements[4] = -c;
    elements[5] = d;
    elements[10] = Math.hypot(c, d);
    elements[12] = tx / this.pixelsPerUnit;
    elements[13] = -ty / this.pixelsPerUnit;
    return elements;
  }
}
