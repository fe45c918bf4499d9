import { checkNumber, checkObject } from '../check.js';

/** Distances from `world.viewer`. Between them births thin out to none. Past `far` an endless play sleeps. */
export interface Lod {
  /** Default: half of `far`. */
  readonly near?: number | undefined;
  readonly far: number;
}

/** The engine has infinite distances for none, and negative ones for those of the world. */
export function wireLod(lod: Lod | false | undefined): [near: number, far: number] {
  if (lod === undefined) return [-1, -1];
  if (lod === false) return [Infinity, Infinity];
  const far = checkNumber(checkObject(lod, 'lod', ['near', 'far']).far, 'lod.far', 0);
  return [checkNumber(lod.near ?? far / 2, 'lod.near', 0, far), far];
}

export function lodOf(near: number, far: number): Lod | false | undefined {
  return near < 0 ? undefined : far < Infinity && Object.freeze({ near, far });
}
