// Numbers, colours and vectors that may be ranges, curves, picks or parameters.
import * as v from 'valibot';
import { colorNames, parseColor } from '../color.js';
import { MAGNITUDE, MAX_KEYS, MAX_NESTING } from '../limits.js';
import { expected, isRecord, suggest } from '../problems.js';
import { choice, fields, LIMIT, list, number, oneOf, rule, tuple, wanted } from './parts.js';
import { paramName, type ValueKind } from './references.js';

type Schema = v.GenericSchema;

/** When a value is read: all through life, once at birth, or along a trail (the same for all). */
export type Timing = 'life' | 'birth' | 'trail';

const A_COLOR = 'a CSS colour, such as "gold" or "#f80"';

/** A CSS colour: a name, hex, `rgb()`, `hsl()`, `hwb()`, `lab()`, `lch()`, `oklab()`, `oklch()` or `color()`. */
export const cssColor = v.pipe(
  v.string(wanted(A_COLOR)),
  v.rawTransform(({ dataset: { value }, addIssue }) => {
    const color = parseColor(value);
    if (!color) addIssue({ message: expected(A_COLOR, value) + suggest(value, colorNames(), false) });
    return color!;
  }),
);

export const plainVector = (item: v.GenericSchema<number>) => tuple('[x, y, z]', item, item, item);

const curve = (key: Schema) => ({
  /** Keys of `[time, value]`. Time runs from 0 at birth to 1 at death and never falls; equal times make a jump. */
  overLife: v.pipe(
    list(tuple('a key: [time, value]', number(0, 1), key), 1, MAX_KEYS),
    rule((keys: [number, unknown][]) => {
      const at = keys.findIndex(([time], i) => i > 0 && time < keys[i - 1]![0]);
      return (
        at > 0 && [expected(`keys in order, so a time of ${keys[at - 1]![0]} or more`, keys[at]![0]), at]
      );
    }),
  ),
  /** How the value moves from each key to the next. */
  ease: v.optional(choice('linear', 'in', 'out', 'inOut', 'step'), 'linear'),
});

const range = (end: Schema) =>
  v.pipe(
    tuple('a range: [min, max]', end, end),
    rule(([min, max]: [unknown, unknown]) => {
      const reversed = typeof min === 'number' && typeof max === 'number' && min > max;
      return reversed && [`the range is reversed: expected [${max}, ${min}]`];
    }),
  );

/** How many values lie inside each other, the outermost included. */
function nesting(value: unknown): number {
  let parts: unknown[] = [];
  if (Array.isArray(value) && !(value.length === 4 && typeof value[0] === 'number')) parts = value;
  if (isRecord(value)) {
    const {
      overLife = [],
      pick = [],
      times,
    } = value as { overLife?: unknown[][]; pick?: unknown[]; times?: unknown };
    parts = [...overLife.map((key) => key[1]), ...pick, ...(times === undefined ? [] : [times])];
  }
  return 1 + Math.max(0, ...parts.map(nesting));
}

function forms(kind: ValueKind, constant: Schema, timing: Timing, factor?: () => Schema): Schema {
  const isColor = kind === 'color';
  const plain = isColor ? 'a CSS colour' : 'a number';
  const literal = { [isColor ? 'string' : 'number']: constant };
  if (timing === 'trail') {
    return oneOf(`${plain} or { overLife }`, () => ({
      ...literal,
      overLife: fields("a trail's curve", curve(constant)),
    }));
  }
  const others = timing === 'life' ? '{ overLife }, ' : '';
  const self: Schema = oneOf(
    `${plain}, ${isColor ? '[one, other]' : '[min, max]'}, ${others}{ pick } or { param }`,
    () => {
      const scaled = {
        /** A second value that multiplies this one; channel by channel for colours. */
        times: v.optional(factor?.() ?? self),
      };
      return {
        ...literal,
        list: range(self),
        overLife:
          timing === 'life'
            ? fields('a curve', { ...curve(self), ...scaled })
            : v.never('this field is read once, so it cannot have "overLife"'),
        pick: fields('a pick', {
          /** Options, of which each particle takes one at random. */
          pick: list(self, 1, MAX_KEYS),
          ...scaled,
        }),
        param: fields('a parameter', {
          /** The name of an entry of `params` of the same kind. */
          param: paramName(kind),
          ...scaled,
        }),
      };
    },
  );
  return self;
}

const bounded = (schema: Schema): Schema =>
  v.pipe(
    schema,
    rule((value) => nesting(value) > MAX_NESTING && [`values may nest at most ${MAX_NESTING} deep`], LIMIT),
  );

/** The tools that write the JSON Schema and the types read `family` to name and bound each kind. */
const marked = (schema: Schema, family: object): Schema => Object.assign(schema, { family });

function numberForms(min: number, max: number, timing: Timing): Schema {
  const least = min < 0 ? -max : 0;
  const factor = least === min ? undefined : () => numberForms(least, max, timing);
  return marked(forms('number', number(min, max), timing, factor), { kind: 'number', timing, min, max });
}

export const numberValue = (min: number, max: number, timing: Timing = 'life') =>
  bounded(numberForms(min, max, timing));

export const colorValue = (timing: Timing = 'life') =>
  bounded(marked(forms('color', cssColor, timing), { kind: 'color', timing }));

export const anyNumber = numberValue(-MAGNITUDE, MAGNITUDE);
export const anyAtBirth = numberValue(-MAGNITUDE, MAGNITUDE, 'birth');
export const amount = numberValue(0, MAGNITUDE);
export const share = numberValue(0, 1);
export const halfTurn = numberValue(0, 180);
export const duration = numberValue(1e-6, MAGNITUDE, 'birth');

const vectorValue = (entry: Schema, min: number) =>
  marked(
    oneOf('[x, y, z] or { param }', () => ({
      list: tuple('[x, y, z]', entry, entry, entry),
      param: fields('a vector parameter', {
        /** The name of a vector in `params`. */
        param: paramName('vector'),
      }),
    })),
    { kind: 'vector', timing: 'life', min, max: MAGNITUDE },
  );

export const vector = vectorValue(anyNumber, -MAGNITUDE);
export const extent = vectorValue(amount, 0);
export const direction: Schema = v.pipe(
  vector,
  rule((value) => {
    const isZero = Array.isArray(value) && value.every((x) => typeof x === 'number' && !Math.fround(x));
    return isZero && ['expected a direction, got a vector of zero length'];
  }),
);
