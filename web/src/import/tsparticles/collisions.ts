// Reads `collisions`: particles that touch bounce, absorb or destroy.
import { type Code, code, draw, product, sum, vector } from '../code.js';
import type { Settings } from '../settings.js';
import { clamp, meanOf } from '../values.js';
import { type Dot, frames } from './dot.js';

/** It stands for the order of birth. */
const rankOf = (dot: Dot) => dot.define(code`rank`, code`random()`);

/** Holds, in a sum, for a neighbour that shows its radius under this name and touches the particle. */
export function touching(dot: Dot, name: Code): Code {
  dot.show(name, dot.radius);
  // Room for one that has grown, or is of a larger type.
  dot.feel(Math.max(3, 2 * dot.swelling) * dot.topRadius + dot.pixel);
  return code`other.${name} > 0 && other.distance < ${name} + other.${name}`;
}

/** Version 4 has only the older of a pair look for the other, and no further than its own diameter. */
function colliding(dot: Dot, name: Code, isModern: boolean): Code {
  const touches = touching(dot, name);
  if (!isModern) return touches;
  const rank = rankOf(dot);
  return code`${touches} && other.distance < 2 * (${rank} > other.${rank} ? ${name} : other.${name})`;
}

/** Of two that are equally large, the one of higher rank counts as the larger. */
function isSmaller(dot: Dot, name: Code): Code {
  const rank = rankOf(dot);
  return code`(${name} < other.${name} || ${name} == other.${name} && ${rank} < other.${rank})`;
}

/** A pair trades momentum along the line between them, while they close in. Mass goes by area. */
function addBounces(dot: Dot, name: Code, meets: Code, options: Settings): void {
  const keeps = ['horizontal', 'vertical'].map((axis) =>
    meanOf(options.at('bounce').at(axis).shortFor('value').at('value').range(1, 0)),
  );
  if (!dot.speed) return;
  const closing = code`dot(other.velocity - velocity, other.offset)`;
  const isHit = code`${meets} && ${closing} < 0`;
  const share = code`2 * other.${name} ** 2 / (${name} ** 2 + other.${name} ** 2)`;
  const hits = dot.track(code`hits`, code`sum(${isHit})`, 0);
  // The engine takes pairs in turn. Taken at once, several hits would add up to more energy than there is.
  // Explosions lie over each other for many steps, and only a mean keeps those from gaining any.
  const damping = dot.swelling > 1 ? hits : code`sqrt(${hits})`;
  const kick = code`sum(${isHit} ? ${share} * ${closing} * other.offset / other.distance ** 2 : vec3(0))`;
  const kept = keeps.every((part) => part === 1) ? 1 : vector(clamp(keeps[0]!, 0, 2), clamp(keeps[1]!, 0, 2));
  const top = product(draw(options.at('collisions').at('maxSpeed').range(50, 0)), dot.unit);
  dot.step.push(
    code`velocity = ${hits} > 0 ? ${product(kept, code`velocity + ${kick} / ${damping}`)} : velocity`,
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
  const size = mode === 'bounce' ? code`bouncing` : code`smashing`;
  if (mode === 'absorb') addAbsorbing(dot, collisions.at('absorb').at('speed').number(2, 0), isModern);
  else addBounces(dot, size, colliding(dot, size, isModern), options);
  if (mode === 'destroy') {
    const isHit = code`${colliding(dot, size, isModern)} && ${isSmaller(dot, size)}`;
    dot.deaths.push(code`${dot.track(code`smashed`, code`sum(${isHit})`, 0)} > 0`);
  }
  const overlap = collisions.at('overlap');
  if (!overlap.enabled(true)) overlap.warn('Particles may be born on top of each other.');
  // The engine reads `particles.bounce`, and never this one.
  collisions.ignore('bounce', 'absorb', 'maxSpeed', 'overlap');
}
