// What happens at each side of the canvas.
import { type Code, code, draw, formula, product, sum, type Term } from '../code.js';
import type { Range } from '../values.js';
import type { Dot } from './dot.js';

export const sides = ['left', 'right', 'bottom', 'top'] as const;
export type Side = (typeof sides)[number];

/** `leave` ends only a particle that is moving away, `destroy` ends any, and `pass` does nothing. */
export type Edge = 'wrap' | 'bounce' | 'destroy' | 'leave' | 'pass';

export interface Edges {
  ways: Record<Side, Edge>;
  /** The shares of speed that a bounce keeps, across and up. */
  bounce?: [Range, Range];
  /** Whether one that wraps comes back at a new place along the side. */
  scatters: boolean;
  /** Whether none is born outside the view. */
  startsInside: boolean;
}

const [x, y] = [code`x`, code`y`];

/** How far a particle's middle is past a side. */
function past(side: Side): Code {
  const axis = side === 'left' || side === 'right' ? x : y;
  return side === 'left' || side === 'bottom'
    ? code`viewCenter.${axis} - viewSize.${axis} / 2 - position.${axis}`
    : code`position.${axis} - viewCenter.${axis} - viewSize.${axis} / 2`;
}

export const isOutside = (radius: Term) =>
  code`max(abs(position.x - viewCenter.x) - viewSize.x / 2, abs(position.y - viewCenter.y) - viewSize.y / 2) > ${radius}`;

const anywhereAlong = (axis: Code) => code`viewCenter.${axis} + viewSize.${axis} * (random(age) - 0.5)`;

function addSide(dot: Dot, side: Side, { ways, bounce, scatters }: Edges): void {
  const { radius } = dot;
  const isUpright = side === 'left' || side === 'right';
  const [axis, other] = isUpright ? [x, y] : [y, x];
  const outward = side === 'left' || side === 'bottom' ? -1 : 1;
  const isGone = code`${past(side)} > ${radius}`;
  const isLeaving = outward > 0 ? code`velocity.${axis} > 0` : code`velocity.${axis} < 0`;
  const way = ways[side];
  if (way === 'destroy') dot.deaths.push(isGone);
  if (way === 'leave') dot.deaths.push(code`${isGone} && ${isLeaving}`);
  if (way === 'wrap') {
    if (scatters)
      dot.step.push(code`position.${other} = ${isGone} ? ${anywhereAlong(other)} : position.${other}`);
    const span = sum(code`viewSize.${axis}`, product(2, radius));
    dot.step.push(code`position.${axis} -= ${isGone} ? ${product(outward, span)} : 0`);
  }
  if (way === 'bounce') {
    const depth = dot.track(code`depth`, sum(past(side), radius), 0);
    const share = draw(bounce?.[isUpright ? 0 : 1] ?? [1, 1]);
    dot.step.push(
      code`position.${axis} -= ${depth} > 0 && ${isLeaving} ? ${product(outward, depth)} : 0`,
      code`velocity.${axis} *= ${depth} > 0 && ${isLeaving} ? -${share} : 1`,
    );
  }
}

export function addEdges(dot: Dot, edges: Edges): void {
  const { ways, bounce = [], scatters, startsInside } = edges;
  const way = sides.every((side) => ways[side] === ways.left) && ways.left;
  const isElastic = bounce.flat().every((share) => share === 1);
  const builtIn =
    (way === 'wrap' && 'wrap') ||
    (way === 'bounce' && isElastic && 'bounce') ||
    ((way === 'leave' || (way === 'destroy' && startsInside)) && 'die');
  if (way === 'destroy' && !builtIn) return void dot.deaths.push(isOutside(dot.radius));
  if (!builtIn) return sides.forEach((side) => addSide(dot, side, edges));
  dot.fields.edges = builtIn;
  dot.fields.edgeMargin = formula(product(builtIn === 'bounce' ? -1 : 1, dot.radius));
  if (builtIn !== 'wrap' || !scatters) return;
  for (const [axis, other] of [
    [x, y],
    [y, x],
  ] as const) {
    const willWrap = code`abs(position.${axis} + velocity.${axis} * dt - viewCenter.${axis}) > viewSize.${axis} / 2 + ${dot.radius}`;
    dot.step.push(code`position.${other} = ${willWrap} ? ${anywhereAlong(other)} : position.${other}`);
  }
}
