// A system's stream and bursts, as the emitters of some type.
import type { Emitter } from '../../effect/types.js';
import { code, formula, product, sum, type Term } from '../code.js';
import { type Draft, mostEmitters } from '../draft.js';
import type { Settings } from '../settings.js';
import { aim, clock, type Particle } from './particle.js';
import { changed, isNone, type Scalar, scalarOf, termAt, valueAt } from './values.js';

export interface Target {
  particle: string;
  type: Particle;
}

export interface Run {
  /** The seconds of the system's that have passed when the host is born. */
  from?: Term;
  /** 1, or 0 for a host that is not to emit. */
  isOn?: Term;
  /** The direction that the host hands on. */
  aim?: Term;
}

export function addEmitter(host: Draft, from: Settings, emitter: Emitter): void {
  if (host.emit.length < mostEmitters) host.emit.push(emitter);
  else from.warn(`These particles are left out, since a type has at most ${mostEmitters} emitters.`);
}

/** The fields by which a newborn learns its aim and its emitter's clock, as far as it needs them. */
export function telling(needs: { aim?: Term; clock?: Term }): Partial<Emitter> {
  if (!needs.aim && !needs.clock) return {};
  return {
    direction: needs.aim ? { formula: code`${needs.aim}` } : [0, 0, 1],
    speed: formula(sum(1, needs.clock ?? 0)),
  };
}

interface Burst {
  from: Settings;
  time: number;
  count: Scalar;
  chance: number;
}

/** The library takes them in the order listed, and fires each once: `cycle` and `interval` do nothing. */
function burstsOf({ system, parent }: Particle): Burst[] {
  let time = 0;
  const bursts = system.settings
    .at('emissionBursts')
    .items()
    .map((from) => {
      from.ignore('cycle', 'cycleCount', 'interval');
      time = Math.max(time, from.at('time').number(0, 0));
      const { range, keys } = scalarOf(from.at('count'));
      const count = keys ? Math.max(0, valueAt(keys, time)) : undefined;
      return {
        from,
        time,
        count: { range: count === undefined ? range : ([count, count] as const) },
        chance: from.at('probability').number(1, 0, 1),
      };
    });
  return bursts.filter(
    (burst) => burst.count.range[1] > 0 && (burst.time <= system.duration || !(system.loops || parent)),
  );
}

const ratesOf = ({ system: { settings } }: Particle) =>
  ['emissionOverTime', 'emissionOverDistance'].map((name) =>
    changed(scalarOf(settings.at(name)), (rate) => Math.max(0, rate)),
  ) as [Scalar, Scalar];

/** When, after its start, a system gives its last particle. */
export const lastBirthOf = (type: Particle) =>
  isNone(ratesOf(type)[0]) ? (burstsOf(type).at(-1)?.time ?? 0) : type.system.duration;

export function addEmission(
  host: Draft,
  { particle, type }: Target,
  { from = 0, isOn = 1, aim: direction }: Run = {},
): void {
  const { duration, settings } = type.system;
  const loops = type.system.loops && !type.parent;
  const seconds = sum(from, code`age`);
  const message = telling({
    aim: type.has(aim) ? direction : undefined,
    clock: type.has(clock) ? seconds : undefined,
  });
  const inherit = type.inherits && !message.speed ? { velocity: formula(type.inherits) } : undefined;
  const common = { particle, ...message, inherit };

  const phase = () => (loops ? code`fract(${seconds} / ${duration})` : product(seconds, 1 / duration));
  const [rate, perDistance] = ratesOf(type).map((scalar) =>
    isNone(scalar) ? undefined : formula(product(isOn, termAt(scalar, phase))),
  );
  if (rate || perDistance)
    addEmitter(host, settings, {
      ...common,
      rate,
      perDistance,
      duration: loops ? undefined : formula(sum(duration, product(-1, from))),
    });

  for (const { from: setting, time, count, chance } of burstsOf(type)) {
    const [low, high] = count.range;
    addEmitter(host, setting, {
      ...common,
      count: low === high ? Math.ceil(high) : formula(code`ceil(${termAt(count, phase)})`),
      probability: formula(product(chance, isOn, from ? code`step(${from}, ${time})` : 1)),
      delay: formula(sum(time, product(-1, from))),
      every: loops ? duration : undefined,
    });
  }
}
