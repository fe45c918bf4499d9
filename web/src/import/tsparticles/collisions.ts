// What particles do to each other: `collisions`, `attract` and `infection`.
import { among, type Code, code, draw, product, sum, type Term, vector } from '../code.js';
import type { Settings } from '../settings.js';
import { clamp, meanOf } from '../values.js';
import { painted, readColor } from './colors.js';
import { type Dot, frameRate, frames } from './dot.js';

/** Holds, in a sum, for a neighbour that shows its radius under this name and touches the particle. */
export function touching(dot: Dot, name: Code): Code {
  dot.show(name, dot.radius);
  // Room for one that has grown, or is of a larger type.
  dot.feel(3 * dot.topRadius + dot.pixel);
  return code`other.${name} > 0 && other.distance < ${name} + other.${name}`;
}

/** Of two that are equally large, the one of higher rank counts as the larger. */
function isSmaller(dot: Dot, name: Code): Code {
  const rank = dot.define(code`rank`, code`random()`);
  return code`(${name} < other.${name} || ${name} == other.${name} && ${rank} < other.${rank})`;
}

/** A pair trades momentum along the line between them, while they close in. Mass goes by area. */
function addBounces(dot: Dot, name: Code, options: Settings, collisions: Settings): void {
  const keeps = ['horizontal', 'vertical'].map((axis) =>
    meanOf(options.at('bounce').at(axis).shortFor('value').at('value').range(1, 0)),
  );
  const meets = touching(dot, name);
  if (!dot.speed) return;
  const closing = code`dot(other.velocity - velocity, other.offset)`;
  const isHit = code`${meets} && ${closing} < 0`;
  const share = code`2 * other.${name} ** 2 / (${name} ** 2 + other.${name} ** 2)`;
  const hits = dot.track(code`hits`, code`sum(${isHit})`, 0);
  // The engine takes pairs in turn. Taken at once, several hits would add up to more energy than there is.
  const kick = code`sum(${isHit} ? ${share} * ${closing} * other.offset / other.distance ** 2 : vec3(0))`;
  const kept = keeps.every((part) => part === 1) ? 1 : vector(clamp(keeps[0]!, 0, 2), clamp(keeps[1]!, 0, 2));
  const top = product(draw(collisions.at('maxSpeed').range(50, 0)), dot.unit);
  dot.step.push(
    code`velocity = ${hits} > 0 ? ${product(kept, code`velocity + ${kick} / sqrt(${hits})`)} : velocity`,
    code`velocity *= ${hits} > 0 ? min(1, ${top} / speed) : 1`,
  );
}

/** The larger of two takes a bite out of the smaller in each frame. */
function addAbsorbing(dot: Dot, speed: number, isModern: boolean): void {
  const [size, grown] = [code`absorbing`, dot.define(code`grown`, 0)];
  dot.radius = code`max(0, ${sum(dot.radius, grown)})`;
  const [meets, loses] = [touching(dot, size), isSmaller(dot, size)];
  const bite = product((isModern ? speed : speed / 10) * dot.pixel, frames);
  // The smaller of a pair notices the other only within its own diameter, and then there is a second bite.
  const bites = code`other.distance < 2 * min(${size}, other.${size}) ? 2 : 1`;
  const lost = dot.track(code`lost`, code`${bite} * sum(${meets} && ${loses} ? ${bites} : 0)`, 0);
  const gained = code`sum(${meets} && !${loses} ? ${bites} * min(${bite}, other.${size}) ** ${isModern ? 2 : 1} : 0)`;
  const growth = isModern ? code`sqrt(${size} ** 2 + ${gained}) - ${size}` : code`${gained} / 2`;
  dot.step.push(code`${grown} += ${growth} - ${lost}`);
  dot.deaths.push(code`${lost} > 0 && ${dot.radius} <= ${dot.pixel}`);
}

export function addCollisions(dot: Dot, options: Settings, isModern: boolean): void {
  const collisions = options.at('collisions');
  if (!collisions.enabled(options.at('move').at('collisions', 'bounce').flag())) return collisions.ignore();
  const mode = collisions.at('mode').choice(['bounce', 'absorb', 'destroy'], 'bounce');
  if (mode === 'absorb') addAbsorbing(dot, collisions.at('absorb').at('speed').number(2, 0), isModern);
  else addBounces(dot, mode === 'bounce' ? code`bouncing` : code`smashing`, options, collisions);
  if (mode === 'destroy') {
    const size = code`smashing`;
    const hits = dot.track(code`smashed`, code`sum(${touching(dot, size)} && ${isSmaller(dot, size)})`, 0);
    dot.deaths.push(code`${hits} > 0`);
  }
  const overlap = collisions.at('overlap');
  if (!overlap.enabled(true)) overlap.warn('Particles may be born on top of each other.');
  // The engine reads `particles.bounce`, and never this one.
  collisions.ignore('bounce', 'absorb', 'maxSpeed', 'overlap');
}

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
  const passed = byStage(worst, 0, (each, i) =>
    each.at('rate').number(1) > 0 ? 1 + each.at('infectedStage').number(i) : 0,
  );
  const lasts = byStage(stage, 1e6, (each) => each.at('duration').number(1e6));
  const sick = dot.define(code`sick`, 0);
  const catches = dot.track(
    code`catches`,
    code`${worst} > ${stage} && ${passed} >= ${stage} ? ${passed} : 0`,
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
