import { checkNumber, checkObject } from '../check.js';
import { MAGNITUDE } from '../effect/limits.js';
import type { Bounds, WorldView } from './types.js';
import { checkPlace } from './wire.js';

export function checkView(view: WorldView): Readonly<Bounds> {
  const { center = [0, 0, 0], size } = checkObject(view, 'view', ['center', 'size']);
  const checked = { center: checkPlace(center, 'view.center'), size: checkPlace(size, 'view.size') };
  checked.size.forEach((length, axis) => checkNumber(length, `view.size[${axis}]`, 0, MAGNITUDE));
  return Object.freeze(checked);
}
