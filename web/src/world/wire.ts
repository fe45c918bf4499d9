// The engine reads a checked effect as it is, but for two things: parameters as numbers, pictures by number.
import { checkNumber, checkObject, checkVector, refuse } from '../check.js';
import { type CheckedEffect, nearest, parseColor } from '../effect/index.js';
import { BIRTHS, MAGNITUDE, MAX_SCALE } from '../effect/limits.js';
import { SparkfieldError } from '../errors.js';
import type { Sheet } from './internals.js';
import type { Params } from './types.js';
import { wireLook } from './wire-look.js';

export interface WireParam {
  name: string;
  value: readonly number[];
}

/** A copy of a position, a rotation or a wind. Games call this for each play in each frame. */
export function checkPlace(value: unknown, path: string, least = -MAGNITUDE): [number, number, number] {
  const vector = Array.isArray(value) && value.length === 3 ? (value as unknown[]) : checkVector(value, path);
  const entry = (axis: number) => {
    const given = vector[axis];
    const fits = typeof given === 'number' && given >= least && given <= MAGNITUDE;
    return fits ? given : checkNumber(given, `${path}[${axis}]`, least, MAGNITUDE);
  };
  return [entry(0), entry(1), entry(2)];
}

export function checkScale(value: unknown): number {
  return checkNumber(value, 'scale', 1 / MAX_SCALE, MAX_SCALE);
}

export function checkTimeScale(value: unknown): number {
  return checkNumber(value, 'timeScale', 0, 16);
}

export function unknownName(path: string, what: string, name: string, names: string[]): SparkfieldError {
  const guess = nearest(name, names);
  const hint = guess ? `Did you mean "${guess}"?` : `Expected one of: ${names.join(', ') || '(none)'}.`;
  return new SparkfieldError('unknown-name', `${path}: there is no ${what} "${name}". ${hint}`, { path });
}

export function declaredParams(effect: CheckedEffect): WireParam[] {
  return Object.entries(effect.params).map(([name, param]) => ({
    name,
    value: [typeof param === 'object' && 'default' in param ? param.default : param].flat(),
  }));
}

export function wireParams(params: Params, declared: readonly WireParam[]): WireParam[] {
  return Object.entries(checkObject(params, 'params')).map(([name, given]) => {
    const path = `params.${name}`;
    const channels = declared.find((param) => param.name === name)?.value.length;
    if (!channels)
      throw unknownName(
        path,
        'parameter',
        name,
        declared.map((param) => param.name),
      );
    if (channels === 1) return { name, value: [checkNumber(given, path, -BIRTHS, BIRTHS)] };
    if (channels === 3) {
      const entries = checkVector(given, path);
      return {
        name,
        value: entries.map((entry, axis) => checkNumber(entry, `${path}[${axis}]`, -BIRTHS, BIRTHS)),
      };
    }
    return {
      name,
      value: (typeof given === 'string' && parseColor(given)) || refuse(path, 'a CSS colour', given),
    };
  });
}

export function wireEffect(effect: CheckedEffect, numberImage: (sheet: Sheet) => number): object {
  const particles = Object.entries(effect.particles).map(([name, type]): [string, object] => {
    return [name, type.look ? { ...type, look: wireLook(type.look, numberImage) } : type];
  });
  return {
    ...effect,
    params: Object.fromEntries(declaredParams(effect).map((param) => [param.name, param])),
    particles: Object.fromEntries(particles),
  };
}
