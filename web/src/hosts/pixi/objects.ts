import type { Container } from 'pixi.js';
import type { ObjectKind } from '../common/colliders.js';

/** In units. Particles that have strayed from the plane must hit it too. */
const depth = 1000;

/** A container's shape is the box of its bounds. */
export const pixiObjects = (pixelsPerUnit: number): ObjectKind<Container> => ({
  noun: 'a Container that is not destroyed',
  is: (value): value is Container =>
    !!(value as Container | undefined)?.localTransform && !(value as Container).destroyed,
  solidOf(container) {
    const { x, y, width, height } = container.getLocalBounds().rectangle;
    return {
      type: 'box',
      center: [(x + width / 2) / pixelsPerUnit, -(y + height / 2) / pixelsPerUnit, 0],
      size: [width / pixelsPerUnit, height / pixelsPerUnit, depth],
    };
  },
});
