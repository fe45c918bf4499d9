// TypeScript reads a .json file, or a variable with no annotation, more loosely than `Effect` is written:
// `1` becomes `number`, `'add'` becomes `string`, and `[1, 2]` becomes `number[]`.
import type { Effect } from '../effect/index.js';
import type { ColorLike, GeometryLike, XyzLike } from '../host-values.js';

/** `string & {}` takes any text, and unlike `string`, leaves the known words to be completed. */
type Widened<T> = T extends string
  ? T | (string & {})
  : T extends number
    ? number
    : T extends readonly (infer Item)[]
      ? readonly Widened<Item>[]
      : T extends object
        ? { [Field in keyof T]: Widened<T[Field]> | (object extends Pick<T, Field> ? undefined : never) }
        : T;

type HoldsColors<Field, Outer> = Field extends 'color' | 'colors' | 'ramp' | 'background' | 'params'
  ? true
  : Field extends 'param' | 'formula' | 'description' | 'sprites'
    ? false
    : Outer;

type TypedArray = Float32Array | Float64Array | Uint32Array | Uint16Array;

/** With a host's vectors, colours and geometries, and typed arrays, wherever they have a meaning. */
type Hosted<T, IsColor = false> = T extends string
  ? T | ([IsColor, string] extends [true, T] ? ColorLike : never)
  : T extends readonly [infer X, unknown, unknown]
    ? readonly [Hosted<X>, Hosted<X>, Hosted<X>] | XyzLike | TypedArray
    : T extends readonly [infer First, infer Second]
      ? readonly [Hosted<First, IsColor>, Hosted<Second, IsColor>]
      : T extends readonly (infer Item)[]
        ? number extends T['length']
          ? readonly Hosted<Item, IsColor>[] | (Item extends number | readonly number[] ? TypedArray : never)
          : T
        : T extends object
          ? | { [Field in keyof T]: Hosted<T[Field], HoldsColors<Field, IsColor>> }
            | (T extends { type: 'triangles' } ? GeometryLike : never)
          : T;

/**
 * An effect as a function takes it. The type of its `version` tells where it came from. A literal, whose
 * version is `1`, is checked as an `Effect`. One from a .json file, whose version is `number`, has its words
 * and the lengths of its lists checked when it plays.
 */
export type EffectInput<Version extends number = number> =
  Effect | Hosted<Effect> | ({ version: Version } & (number extends Version ? Widened<Effect> : never));
