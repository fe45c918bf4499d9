// What happens at each side of the canvas.
import { code, type Code, draw, formula, product, sum, type Term } from '../code.js';
import type { Range } from '../values.js';
import type { Dot } from './dot.js';

export const sides = ['left', 'right', 'bottom', 'top'] as const;
export type Side = (typeof sides)[number];

/** `leave` ends only a particle that is moving away, `destroy` ends any, `split` ends one as it bounces, and `pass` does nothing. */
export type Edge = 'wrap' | 'bounce' | 'split' | 'destroy' | 'leave' | 'pass';

export interface Edges {
  ways: Record<Side, Edge>;
  /** The shares of speed that a bounce keeps, across and up. */
  bounce?: [Range, Range];
  /** Whether one that wraps comes back at a new place along the side. */
  scatters: boolean;
}

const [x, y] = [code`x`, code`y`];

/** How many sides have sent it back in this step. */
const wraps = code`wraps`;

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
  const margin = sum(radius, dot.pixel / 100);
  const isGone = code`${past(side)} > ${margin}`;
  const isLeaving = outward > 0 ? code`velocity.${axis} > 0` : code`velocity.${axis} < 0`;
  const way = ways[side];
  if (way === 'destroy') dot.exits.push(isGone);
  if (way === 'leave') dot.deaths.push(code`${isGone} && ${isLeaving}`);
  if (way === 'wrap') {
    const back = code`viewCenter.${axis} - ${product(outward, sum(code`viewSize.${axis} / 2`, radius))}`;
    const along = scatters ? anywhereAlong(other) : code`position.${other}`;
    // This comes before the step's move, and so looks that far ahead.
    const move = code`velocity.${axis} * dt`;
    let goes = code`${sum(past(side), product(outward, move))} > ${margin}`;
    if (dot.trailTime) {
      const away = dot.fresh(code`away`);
      goes = code`${dot.track(away, code`${goes} ? ${away} + dt : 0`, 0)} > ${dot.trailTime}`;
    }
    dot.step.push(
      code`${wraps} += ${goes} ? 1 : 0`,
      code`position.${axis}${other} = ${goes} ? vec2(${back} - ${move}, ${along}) : position.${axis}${other}`,
    );
  }
  if (way === 'bounce' || way === 'split') {
    const depth = dot.track(code`depth`, sum(past(side), radius), 0);
    const share = draw(bounce?.[isUpright ? 0 : 1] ?? [1, 1]);
    if (way === 'split')
      dot.deaths.push(
        code`${dot.track(dot.fresh(code`struck`), code`${depth} > 0 && ${isLeaving} ? 1 : 0`, 0)} > 0`,
      );
    dot.step.push(
      code`position.${axis} -= ${depth} > 0 && ${isLeaving} ? ${product(outward, depth)} : 0`,
      code`velocity.${axis} *= ${depth} > 0 && ${isLeaving} ? -${share} : 1`,
    );
  }
}

/** A path or a spin sets the place anew in each step, so a bounce only keeps the particle in sight. */
export function holdInView(dot: Dot): void {
  const reach = code`max(viewSize / 2 - ${dot.radius}, 0)`;
  const held = (place: Code) => code`clamp(${place}, viewCenter - ${reach}, viewCenter + ${reach})`;
  dot.birth.push(code`position = ${held(code`position`)}`);
  dot.step.push(code`velocity = (${held(code`position + velocity * dt`)} - position) / dt`);
}

export function addEdges(dot: Dot, edges: Edges): void {
  const { ways, bounce = [], scatters } = edges;
  const way = sides.every((side) => ways[side] === ways.left) && ways.left;
  const isElastic = bounce.flat().every((share) => share === 1);
  const builtIn =
    (way === 'wrap' && !scatters && !dot.trailTime && 'wrap') ||
    (way === 'bounce' && isElastic && dot.swelling === 1 && 'bounce') ||
    (way === 'leave' && 'die');
  if (builtIn) {
    dot.fields.edges = builtIn;
    dot.fields.edgeMargin = formula(product(builtIn === 'bounce' ? -1 : 1, dot.radius));
    return;
  }
  if (way === 'destroy') return void dot.exits.push(isOutside(dot.radius));
  if (Object.values(ways).includes('wrap')) dot.jumps.push(code`${dot.track(wraps, 0)} > 0`);
  for (const side of sides) addSide(dot, side, edges);
}
