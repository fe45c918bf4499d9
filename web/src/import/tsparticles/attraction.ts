// Reads `attract` and `repulse`, by which particles act on each other from afar.
import { code, draw, product, type Term, vector } from '../code.js';
import type { Settings } from '../settings.js';
import { meanOf } from '../values.js';
import { type Dot, frameRate, frames } from './dot.js';

/** A spring to each particle within `distance`. `softness` is the engines' `rotate`, across and up. */
export function addPull(dot: Dot, distance: number, softness: number[], weight: Term, times: number): void {
  const [x, y] = softness.map((part) => (times * frameRate) / (1000 * dot.pixel * part)) as [number, number];
  dot.feel(distance * dot.pixel);
  const pull = code`sum(other.distance < ${distance * dot.pixel} ? ${product(weight, code`other.offset`)} : vec3(0))`;
  dot.step.push(code`velocity += ${product(dot.unit, vector(x, y), pull, code`dt`)}`);
}

export function addAttraction(dot: Dot, options: Settings): void {
  const attract = options.at('attract').over(options.at('move').at('attract'));
  if (!attract.enabled() || !dot.speed) return attract.ignore();
  const softness = ['x', 'y'].map((axis) =>
    attract
      .at('rotate')
      .at(axis)
      .over(attract.at(`rotate${axis.toUpperCase()}`))
      .number(3000, 1e-3),
  );
  const size = dot.show(code`attracting`, dot.radius);
  // Each of a pair acts on both.
  addPull(dot, meanOf(attract.at('distance').range(200, 0)), softness, code`other.${size} / ${size}`, 2);
  attract.ignore();
}

/** Every particle is moved aside by those that repel, and keeps its velocity. */
export function addRepulsion(dot: Dot, repulse: Settings): void {
  const repels = repulse.at('enabled').flag();
  const [reach, push] = [code`repelsWithin`, code`repelsBy`];
  const rangeOf = (name: string) => repulse.at(name).range(1, 0);
  dot.define(reach, repels ? product(dot.pixel, draw(rangeOf('distance'))) : 0);
  dot.define(push, repels ? product(dot.pixel, draw(rangeOf('speed')), draw(rangeOf('factor'))) : 0);
  dot.feel(Math.max(1, repels ? rangeOf('distance')[1] : 0) * dot.pixel);
  const strength = code`other.${push} * (1 - (other.distance / other.${reach}) ** 2)`;
  dot.step.push(
    code`position -= ${frames} * sum(other.distance < other.${reach} ? ${strength} * normalize(other.offset) : vec3(0))`,
  );
}
