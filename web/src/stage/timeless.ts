// Which particle types can do nothing more, once they are seen to stand still.
import type { CheckedEffect } from '../effect/index.js';
import type { Burst, ParticleType, Stream } from '../effect/types.js';

export interface Timeless {
  /** They have no timer, and nothing that is drawn or worked out from their age. */
  readonly types: ReadonlySet<string>;
  /** The start type, if it has no look and nothing to move it. Only it is known to stand still unseen. */
  readonly inert: string | undefined;
}

const known = new WeakMap<CheckedEffect, Timeless>();

/** Anything but nothing, zeros and empty lists. */
const isSet = (value: unknown) => /[^0,[\]{}]/.test(JSON.stringify(value ?? 0));

function isTimeless(type: ParticleType): boolean {
  const { flicker, flipbook, tumble, spin, turnRate, scroll, trail, ribbon } = type.look ?? {};
  const emitters = (type.emit ?? []) as readonly Partial<Burst & Stream>[];
  const timers = emitters.flatMap(({ rate, delay, every, duration }) => [rate, delay, every, duration]);
  return (
    type.life === undefined &&
    ![flicker, flipbook, trail, ribbon].some(Boolean) &&
    ![tumble, spin, turnRate, scroll, ...timers].some(isSet) &&
    // A step can count in a variable, which nothing shows.
    !(isSet(type.step) && (isSet(type.variables) || isSet(type.components))) &&
    !/\b(time|age)\b/.test(JSON.stringify(type))
  );
}

export function timelessIn(effect: CheckedEffect): Timeless {
  let found = known.get(effect);
  if (!found) {
    const particles = effect.particles as Record<string, ParticleType>;
    const { look, forces, birth, step } = particles[effect.start]!;
    found = {
      types: new Set(Object.keys(particles).filter((name) => isTimeless(particles[name]!))),
      inert: [look, forces, birth, step].some(isSet) ? undefined : effect.start,
    };
    known.set(effect, found);
  }
  return found;
}
