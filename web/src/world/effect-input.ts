// TypeScript reads a .json file, or a variable with no annotation, more loosely than `Effect` is written:
// `1` becomes `number`, `'add'` becomes `string`, and `[1, 2]` becomes `number[]`.
import type { Effect } from '../effect/index.js';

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

/**
 * An effect as a function takes it. The type of its `version` tells where it came from. A literal, whose
 * version is `1`, is checked as an `Effect`. One from a .json file, whose version is `number`, has its words
 * and the lengths of its lists checked when it plays.
 */
export type EffectInput<Version extends number = number> =
  Effect | ({ version: Version } & (number extends Version ? Widened<Effect> : never));
