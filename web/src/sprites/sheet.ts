// What a shader knows of a texture: the numbers of `Sheet` in native/compiled/shader_slots.hpp.
import { MAX_KEYS } from '../effect/limits.js';
import type { Picture, Sheet } from './index.js';

export const headingSize = 7;
export const frameSize = 13;

interface Heading {
  width: number;
  height: number;
  grid: Sheet['grid'];
  stencil?: boolean | undefined;
  straight?: boolean | undefined;
  decoded?: boolean | undefined;
}

export function heading({ width, height, grid, stencil, straight, decoded }: Heading): number[] {
  return [width, height, ...grid, ...[stencil, straight, decoded].map((flag) => (flag ? 1 : 0))];
}

/** A picture keeps its proportions, and the longer side of one cell is the particle's size. */
export function sidesOf(width: number, height: number, [columns, rows]: Sheet['grid']): number[] {
  const longer = Math.max(width / columns, height / rows);
  return [width / columns / longer, height / rows / longer];
}

/** Of one of our own, whose texture has that size. */
export function sheetOfPicture(
  { pixels, grid, stencil, untinted }: Picture,
  width: number,
  height: number,
): number[] {
  const whole = [0, 0, 1, 0, 0, 1, ...sidesOf(pixels.width, pixels.height, grid)];
  const frames = Array.from({ length: Math.min(grid[0] * grid[1], MAX_KEYS) }, (_, cell) => [
    ...whole,
    ...[untinted.includes(cell) ? 1 : 0, 0, 0, 0, 0],
  ]);
  return [...heading({ width, height, grid, stencil }), ...frames.flat()];
}
