// Keeps a particle near where it was born.
import { type Code, code, vector } from '../code.js';
import type { Settings } from '../settings.js';
import type { Dot } from './dot.js';

/** A particle that has strayed from where it was born is turned about, as the engine does it. */
export function addTether(dot: Dot, hasStrayed: (offset: Code) => Code): void {
  const home = dot.define(code`home`, code`vec3(0)`);
  dot.birth.push(code`${home} = position`);
  const across = code`-velocity.x - velocity.y / 2`;
  const turned = vector(across, code`-velocity.y - (${across}) / 2`);
  dot.step.push(code`velocity = ${hasStrayed(code`(position - ${home})`)} ? ${turned} : velocity`);
}

/** `distance` keeps a particle near where it was born. */
export function addLeash(dot: Dot, distance: Settings): void {
  const reaches = ['horizontal', 'vertical'].map(
    (axis) => distance.shortFor(axis).at(axis).number(0, 0) * dot.pixel,
  );
  if (!reaches.some(Boolean)) return;
  const [x, y] = reaches.map((reach) => reach || 1e6) as [number, number];
  addTether(
    dot,
    (offset) => code`(abs(${offset}.x) > ${x} || abs(${offset}.y) > ${y}) && dot(${offset}, velocity) > 0`,
  );
}
