import { notIncluded } from '../effect/not-included.js';

export function pointsFromImage(): never {
  throw notIncluded('pointsFromImage');
}

export function pointsFromText(): never {
  throw notIncluded('pointsFromText');
}
