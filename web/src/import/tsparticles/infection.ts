// Reads `infection`.
import { among, code, type Code, product, sum, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import { painted, readColor } from './colors.js';
import { type Dot, frames } from './dot.js';

/** A sum tells the highest stage around only as far as a float can count. */
const mostStages = 20;

/** A particle goes through the stages, and catches the highest that it touches. 0 is health. */
export function addInfection(dot: Dot, infection: Settings, isAtStart: boolean): void {
  const stages = infection.enabled() ? infection.at('stages').items().slice(0, mostStages) : [];
  if (!stages.length) return;
  const stage = dot.define(
    code`stage`,
    isAtStart ? code`time == 0 && index < ${infection.at('infections').number()} ? 1 : 0` : 0,
  );
  const byStage = (at: Code, healthy: Term, read: (setting: Settings, i: number) => Term) =>
    among(at, [healthy, ...stages.map(read)]);
  const range = Math.max(...stages.map((each) => each.at('radius').number(0, 0))) * dot.pixel;
  dot.feel(2 * dot.topRadius + range + dot.pixel);
  const size = dot.show(code`infecting`, dot.radius);
  const isNear = code`other.${stage} > 0 && other.distance < ${sum(code`2 * other.${size}`, range)}`;
  const worst = dot.track(
    code`worst`,
    code`floor(log2(1 + sum(${isNear} ? exp2(4 * other.${stage}) : 0)) / 4 + 0.01)`,
    0,
  );
  const passed = byStage(worst, 0, (each, i) => 1 + each.at('infectedStage').number(i));
  // In each frame the rate is shared among all within reach, of which the sick one is one.
  const rate = byStage(worst, 0, (each) => each.at('rate').number(1));
  const isUnlucky = code`random(age) < ${product(0.5, rate, frames)}`;
  const lasts = byStage(stage, 1e6, (each) => each.at('duration').number(1e6));
  const sick = dot.define(code`sick`, 0);
  const catches = dot.track(
    code`catches`,
    code`${worst} > ${stage} && ${passed} >= ${stage} && ${isUnlucky} ? ${passed} : 0`,
    0,
  );
  dot.step.push(
    code`${sick} = ${catches} > 0 || ${sick} < 0 ? 0 : ${sick} > ${lasts} ? -1 : ${sick} + dt`,
    code`${stage} = ${catches} > 0 ? ${catches} : ${sick} < 0 ? ${stage} + 1 : ${stage}`,
    code`${stage} = ${stage} > ${stages.length} ? ${infection.at('cure').flag() ? 0 : 1} : ${stage}`,
  );
  const own = dot.color?.rgb(dot);
  if (own)
    dot.color = painted(code`${byStage(stage, own, (each) => readColor(each.at('color'))?.rgb(dot) ?? own)}`);
  if (infection.at('delay').number()) infection.at('delay').warn('A particle falls ill at once.');
  infection.ignore('infections', 'delay');
}
