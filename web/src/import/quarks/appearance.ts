// A particle's size and colour: what it has at birth, times what one behaviour makes of that.
import type { ColorValue, NumberValue } from '../../effect/types.js';
import { code, formula, product, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import {
  alphaAt,
  colorAtBirth,
  colorValueOf,
  dimmed,
  isCurved,
  opaque,
  type Paint,
  paintOf,
} from './colors.js';
import type { Material } from './material.js';
import { bySpeed, speedShareOf } from './orientation.js';
import type { Particle, Triple } from './particle.js';
import { changed, progress, scalarsOf } from './values.js';

/** Of two behaviours that set one thing, the later counts. */
function lastOf(behaviors: Map<string, Settings>, ...names: string[]): [string, Settings] | undefined {
  const found = [...behaviors].filter(([name]) => names.includes(name));
  for (const [, overridden] of found.slice(0, -1)) overridden.ignore();
  return found.at(-1);
}

export interface Size {
  /** Along x, as a look takes it. */
  value: NumberValue;
  /** Along each axis, for a formula. */
  parts(): Triple;
  isUniform: boolean;
  /** About the largest that it gets. */
  peak: number;
}

export function sizeOf(type: Particle, behaviors: Map<string, Settings>): Size {
  const { settings, isLocal } = type.system;
  const positive = (setting: Settings) => scalarsOf(setting, 1).map((part) => changed(part, Math.abs));
  const [name, behavior] = lastOf(behaviors, 'SizeOverLife', 'SizeBySpeed') ?? [];
  const [starts, factors] = [
    positive(settings.at('startSize')),
    behavior ? positive(behavior.at('size')) : [],
  ];
  // The library does not scale a sub-emitter's local particles.
  const scale = isLocal && type.parent ? [1, 1, 1] : type.scale;
  const isUniform =
    starts.length === 1 && factors.length < 2 && scale.every((part) => Math.abs(part / scale[0] - 1) < 1e-3);
  const peak =
    Math.max(...scale) *
    [starts, factors].reduce(
      (all, parts) => all * Math.max(...parts.map(({ range }) => range[1]), parts.length ? 0 : 1),
      1,
    );

  const first = starts.map((start) => {
    const term = type.atBirth(start);
    return typeof term === 'number' ? term : type.define(type.fresh(code`startSize`), term);
  });
  let later: Term[] | undefined;
  const parts = () => {
    later ??= factors.map((factor) =>
      name === 'SizeBySpeed' ? bySpeed(type, factor, behavior!) : type.live(code`growth`, factor),
    );
    return [0, 1, 2].map((axis) =>
      product(scale[axis]!, first[axis] ?? first[0]!, later![axis] ?? later![0] ?? 1),
    ) as unknown as Triple;
  };
  const curve = isUniform && name === 'SizeOverLife' && factors[0]!.keys;
  const value = curve
    ? { overLife: curve, times: formula(product(scale[0], first[0]!)) }
    : formula(parts()[0]);
  return { value, parts, isUniform, peak };
}

export interface Tint {
  value: ColorValue;
  /** How much brighter it is than that. */
  intensity: number;
  alpha(): Term;
}

export function tintOf(
  type: Particle,
  behaviors: Map<string, Settings>,
  { isOpaque, litColor }: Material,
): Tint {
  const read = (setting: Settings) => dimmed(isOpaque ? opaque(paintOf(setting)) : paintOf(setting));
  const [own, ownPeak] = read(type.system.settings.at('startColor'));
  const start: Paint = own.map((gradient) =>
    gradient.map((channel, i) => changed(channel, (value) => value * (litColor?.[i] ?? 1))),
  );
  // The library reads a gradient of birth by seconds, and past the first has its first colour.
  const time = () => code`(${type.seconds()} > 1 ? 0 : ${type.seconds()})`;
  const first = isCurved(start) ? { formula: colorAtBirth(type, start, time) } : colorValueOf(start);
  const [name, behavior] = lastOf(behaviors, 'ColorOverLife', 'ColorBySpeed') ?? [];
  if (!behavior) return { value: first, intensity: ownPeak, alpha: () => alphaAt(start, time) };

  const [later, peak] = read(behavior.at('color'));
  const share = name === 'ColorBySpeed' && speedShareOf(type, behavior)();
  const at = share ? () => code`(${share} > 1 ? 0 : ${share})` : progress;
  const factor = share || !isCurved(later) ? { formula: colorAtBirth(type, later, at) } : colorValueOf(later);
  return {
    value: { ...(factor as { formula: string }), times: first === '#ffffff' ? undefined : first },
    intensity: Math.min(1000, ownPeak * peak),
    alpha: () => product(alphaAt(start, time), alphaAt(later, at)),
  };
}
