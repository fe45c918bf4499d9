// Puts checked data in the shape of the C++ descriptions, which have lists where a file has maps.
import { checkNumber, checkObject, checkVector, refuse } from '../check.js';
import { type CheckedEffect, nearest, parseColor, type SpriteSource } from '../effect/index.js';
import { SparkfieldError } from '../errors.js';
import type { Params, Vec3 } from './types.js';

export interface WireParam {
  name: string;
  value: readonly number[];
}

const largestParam = 1e12;
const farthest = 1e6;

/** A position, a rotation or a wind. */
export function checkPlace(value: unknown, path: string): Vec3 {
  const vector = checkVector(value, path);
  vector.forEach((entry, axis) => checkNumber(entry, `${path}[${axis}]`, -farthest, farthest));
  return Object.freeze(vector);
}

export function checkScale(value: unknown): number {
  return checkNumber(value, 'scale', 1e-4, 1e4);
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
    if (channels === 1) return { name, value: [checkNumber(given, path, -largestParam, largestParam)] };
    if (channels === 3) return { name, value: checkPlace(given, path) };
    return {
      name,
      value: (typeof given === 'string' && parseColor(given)) || refuse(path, 'a CSS colour', given),
    };
  });
}

export function wireEffect(effect: CheckedEffect, numberImage: (source: SpriteSource) => number): object {
  const particles = Object.entries(effect.particles).map(([name, type]) => ({
    ...type,
    name,
    look:
      typeof type.look?.sprite === 'object'
        ? { ...type.look, sprite: 'image', image: numberImage(type.look.sprite) }
        : type.look,
    emit: type.emit.map(({ shape, ...emission }) => ({
      ...emission,
      shape:
        'points' in shape ? { ...shape, points: shape.points.flat(), colors: shape.colors?.flat() } : shape,
    })),
    components: [
      ...type.tags.map((name) => ({ name })),
      ...Object.entries(type.components).map(([name, value]) =>
        Array.isArray(value) && value.length === 3
          ? { name, size: 3, value }
          : { name, size: 1, value: [value, 0, 0] },
      ),
    ],
  }));
  return { start: effect.start, params: declaredParams(effect), particles };
}
