import { checkNumber, refuse } from '../../check.js';
import { MAGNITUDE } from '../../effect/limits.js';
import type { Play, World } from '../../world/index.js';
import { internalsOf } from '../../world/internals.js';
import { PlayHandle } from '../../world/play.js';

/** A mask of layers and a render order. With NaN, a play has that of the whole world. */
export type Layering = readonly [layers: number, order: number];

export const checkOrder = (order: unknown, path: string) =>
  order === undefined ? NaN : checkNumber(order, path, -MAGNITUDE, MAGNITUDE);

export function setLayering(world: World, play: Play, layering: Layering): void {
  if (!PlayHandle.isOf(play, internalsOf(world).native)) refuse('play', 'a play of these particles', play);
  PlayHandle.setLayering(play, ...layering);
}

/** For a new play, which most often has none of its own. */
export function withLayering(play: Play, layering: Layering): Play {
  if (!layering.every(Number.isNaN)) PlayHandle.setLayering(play, ...layering);
  return play;
}
