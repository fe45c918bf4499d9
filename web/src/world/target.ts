// What a play's `target` shapes and formulas mean.
import { checkNumber, checkObject, refuse } from '../check.js';
import { MAGNITUDE } from '../effect/limits.js';
import type { Vec3 } from './types.js';
import { checkPlace } from './wire.js';

/** A rectangle in x and y of a play's own space. */
export interface TargetBox {
  /** Default `[0, 0, 0]`. */
  readonly center?: Vec3 | undefined;
  readonly size: Vec3;
  /** Of all its corners, or of each, clockwise from the top left. Default 0. */
  readonly radius?: number | readonly [number, number, number, number] | undefined;
}

export type Target = TargetBox | readonly TargetBox[];

export const mostBoxes = 16;

/** The numbers of a TargetBox in native/compiled/target.hpp, for each in turn. */
export function wireTarget(target: Target): number[] {
  const boxes = [target].flat();
  if (!boxes.length || boxes.length > mostBoxes)
    refuse('target', `a box, or a list of 1 to ${mostBoxes}`, target);
  return boxes.flatMap((box) => {
    const { center = [0, 0, 0], size, radius = 0 } = checkObject(box, 'target', ['center', 'size', 'radius']);
    const radii: readonly unknown[] =
      Array.isArray(radius) && radius.length === 4 ? radius : new Array(4).fill(radius);
    return [
      ...checkPlace(center, 'target.center').slice(0, 2),
      ...checkPlace(size, 'target.size', 0).slice(0, 2),
      ...radii.map((each) => checkNumber(each, 'target.radius', 0, MAGNITUDE)),
    ];
  });
}
