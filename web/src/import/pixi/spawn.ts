// Where particles are born. Each spawn gives the corners of its area, for the view.
import { code, draw, headed, product, sum, vector } from '../code.js';
import type { Draft } from '../draft.js';
import { isZero, type Point, scaled } from '../values.js';
import type { Spawn } from './emitter.js';

/** Each takes a line of `birth`, which has room for 64. */
const mostSegments = 48;

export const toUnits = ([x, y]: Point, pixel: number): Point => [x * pixel, -y * pixel];

const squareAround = ([x, y]: Point, reach: number): Point[] => [
  [x - reach, y - reach],
  [x + reach, y + reach],
];

function addChains({ chains, from }: Spawn & { in: 'chains' }, type: Draft, pixel: number): Point[] {
  const segments = chains
    .map((chain) => chain.map((point) => toUnits(point, pixel)))
    .flatMap((chain) => chain.slice(1).map((end, i) => [chain[i]!, end] as const));
  if (segments.length > mostSegments) from.warn(`Only the first ${mostSegments} segments are carried over.`);
  const kept = segments.slice(0, mostSegments);
  const spot = type.define(code`spot`, vector(0, 0));
  let before = 0;
  for (const [[x, y], [endX, endY]] of kept) {
    const length = Math.hypot(endX - x, endY - y);
    if (!length) continue;
    const onIt = code`mix(${vector(x, y)}, ${vector(endX, endY)}, (along - ${before}) / ${length})`;
    type.birth.push(code`${spot} = along < ${before} ? ${spot} : ${onIt}`);
    before += length;
  }
  type.define(code`along`, draw([0, before]));
  type.birth.push(code`position += ${spot}`);
  return kept.length ? kept.flat() : [[0, 0]];
}

export function addSpawn(spawn: Spawn, type: Draft, pixel: number): Point[] {
  if (spawn.in === 'chains') return addChains(spawn, type, pixel);
  if (spawn.in === 'rect') {
    const [[x, y], [width, height]] = [toUnits(spawn.corner, pixel), toUnits(spawn.size, pixel)];
    type.birth.push(code`position += ${vector(draw([x, x + width]), draw([y, y + height]))}`);
    return [
      [x, y],
      [x + width, y + height],
    ];
  }
  if (spawn.in === 'burst') {
    const { start, spacing, distance } = spawn;
    const angle = type.hold(
      code`spoke`,
      spacing ? sum(-start, product(-spacing, code`index`)) : draw([0, 360]),
    );
    type.birth.push(code`rotation += ${angle}`);
    if (distance) type.birth.push(code`position += ${product(distance * pixel, headed(angle))}`);
    return squareAround([0, 0], distance * pixel);
  }
  // Pixi fills a circle evenly in radius, so its middle is denser than that of a disc.
  const [center, radius] = [toUnits(spawn.center, pixel), scaled(spawn.radius, pixel)];
  const angle = spawn.turns || !isZero(radius) ? type.vary(code`around`, [0, 360]) : 0;
  const offset = sum(isZero(center) ? 0 : vector(...center), product(draw(radius), headed(angle)));
  if (offset) type.birth.push(code`position += ${offset}`);
  if (spawn.turns) type.birth.push(code`rotation += ${angle}`);
  return squareAround(center, radius[1]);
}
