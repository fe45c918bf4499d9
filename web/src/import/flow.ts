// A steady stream under a cap on the number alive, as Pixi and Particle Designer have it.
import type { Shape } from '../effect/types.js';
import { type Code, code, formula } from './code.js';
import type { Draft } from './draft.js';
import { clamp, type Range } from './values.js';

export interface Flow {
  /** It may be infinite. */
  rate: number;
  life: Range;
  most: number;
  /** Infinite if it never stops. */
  duration: number;
  /** Seconds to the first particle. */
  delay?: number;
  shape?: Shape;
}

/** How many are alive at the fullest, with no cap. Lives are spread evenly over their range. */
export function peakOf({ rate, life: [short, long], duration }: Flow): number {
  const time = Math.min(duration, long);
  return rate * (time - (time > short ? (time - short) ** 2 / (2 * (long - short)) : 0));
}

/** At the cap, a particle is born only when one dies. Starting from none keeps the first ones young. */
function populationOf({ rate, life: [short, long], most }: Flow): Code {
  if (!isFinite(rate)) return code`time > 0 ? ${most} : 0`;
  if (rate * short >= most) return code`min(${most}, ${rate} * time)`;
  const lost = code`max(0, time - ${short}) ** 2 / ${2 * (long - short)}`;
  return code`time < ${long} ? min(${most}, ${rate} * (time - ${lost})) : ${most}`;
}

export function addFlow(emitter: Draft, particle: string, flow: Flow): void {
  const { rate, life, most, duration, delay, shape } = flow;
  const isCapped = peakOf(flow) > 1.02 * most;
  if (!isCapped || (duration <= life[0] && isFinite(rate))) {
    const seconds = isCapped ? most / rate : duration;
    emitter.emit.push({
      particle,
      rate,
      delay,
      duration: isFinite(seconds) ? clamp(seconds, 1e-6, 1e6) : undefined,
      shape,
    });
    return;
  }
  emitter.emit.push({ particle, keep: formula(populationOf(flow)), shape });
  if (isFinite(duration)) emitter.fields.life = Math.max(duration, 1e-6);
}
