// What the table cannot say: rules between fields, and names that must be declared.
import type { SparkfieldErrorCode } from '../errors.js';
import type { CheckedType } from './checked.js';
import { MAX_COMPONENTS, MAX_NESTING } from './limits.js';
import { expected, isRecord, quote, suggest, type Keys } from './problems.js';
import type { Burst, Flipbook, Look, ParamDetails, PointsShape } from './types.js';

/** `at` leads from the checked value to the part at fault. */
type Fault = { problem: string; at?: Keys; code?: SparkfieldErrorCode } | false | undefined;

/** `checked` has its defaults. `given` and the whole `effect` are as they were written. */
export type Rule<T = never> = (checked: T, given: T, effect: Record<string, unknown>) => Fault;

/** How many values lie inside each other, the outermost included. */
function depthOf(value: unknown): number {
  let parts: unknown[] = Array.isArray(value) ? value : [];
  if (isRecord(value)) {
    const { overLife = [], pick = [], times, otherwise } = value as Partial<Record<string, unknown[][]>>;
    parts = [...overLife.map((key) => key[1]), ...pick, times, otherwise].filter(
      (part) => part !== undefined,
    );
  }
  return 1 + Math.max(0, ...parts.map(depthOf));
}

function undeclared(name: string, effect: Record<string, unknown>, section: string, what: string): Fault {
  const declared = isRecord(effect[section]) ? effect[section] : {};
  if (Object.hasOwn(declared, name)) return false;
  const names = Object.keys(declared).slice(0, 256);
  return { problem: `no ${what} named ${quote(name)} in "${section}"${suggest(name, names)}` };
}

function paramOf(kind: 'number' | 'color' | 'vector' | 'sprite'): Rule<string> {
  return (name, _, effect) => {
    const fault = undeclared(name, effect, 'params', 'parameter');
    if (fault) return fault;
    const declared = (effect.params as Record<string, unknown>)[name];
    const {
      default: value,
      colors,
      sprites,
      numbers,
    } = isRecord(declared) ? declared : { default: declared };
    if (numbers)
      return {
        problem: `this is a list of numbers; take an entry in a formula, such as "params.${name}[0]"`,
      };
    const single = Array.isArray(value) ? 'vector' : typeof value === 'string' ? 'color' : 'number';
    const found = colors ? 'color' : sprites ? 'sprite' : single;
    return found !== kind && { problem: `expected a ${kind} parameter, got a ${found} parameter` };
  };
}

export const rules = {
  particleName: (name: string, _: string, effect) => undeclared(name, effect, 'particles', 'particle type'),
  emittedName(name: string, _: string, { particles, includes }) {
    const emitted = { ...(particles as object), ...(includes as object) };
    return undeclared(name, { particles: emitted }, 'particles', 'particle type');
  },
  namesPath({ path }: { path: string }, _: unknown, effect) {
    const fault = undeclared(path, effect, 'paths', 'path');
    return fault && { ...fault, at: ['path'] };
  },
  numberParam: paramOf('number'),
  colorParam: paramOf('color'),
  vectorParam: paramOf('vector'),
  spriteParam: paramOf('sprite'),

  nesting: (_: unknown, given: unknown) =>
    depthOf(given) > MAX_NESTING && {
      problem: `values may nest at most ${MAX_NESTING} deep`,
      code: 'limit-exceeded',
    },

  range([min, max]: unknown[]) {
    const isReversed = typeof min === 'number' && typeof max === 'number' && min > max;
    return isReversed && { problem: `the range is reversed: expected [${max}, ${min}]` };
  },

  keysInOrder(keys: [number, unknown][]) {
    const times = keys.map(([time]) => time);
    const at = times.findIndex((time, i) => i > 0 && time < times[i - 1]!);
    return (
      at > 0 && {
        problem: expected(`keys in order, so a time of ${times[at - 1]} or more`, times[at]),
        at: [at],
      }
    );
  },

  direction(vector: unknown) {
    const isZero = Array.isArray(vector) && vector.every((x) => typeof x === 'number' && !Math.fround(x));
    return isZero && { problem: 'expected a direction, got a vector of zero length' };
  },

  someExtent: (size: number[]) =>
    !size.some(Boolean) && { problem: 'expected a box with some width, height or depth' },

  minToMax: ({ min = -Infinity, max = Infinity }: ParamDetails) =>
    min > max && { problem: expected(`${min} ("min") or more`, max), at: ['max'] },

  componentsAndTags({ components, tags }: CheckedType) {
    const twice = tags.findIndex((tag, i) => tags.indexOf(tag) < i || Object.hasOwn(components, tag));
    if (twice >= 0) return { problem: `${quote(tags[twice]!)} is named twice`, at: ['tags', twice] };
    if (Object.keys(components).length + tags.length <= MAX_COMPONENTS) return false;
    const problem = `expected at most ${MAX_COMPONENTS} components and tags together`;
    return { problem, at: ['tags'], code: 'limit-exceeded' };
  },

  burstTimer({ on }: Burst, given: Burst) {
    const timer = ['delay', 'every', 'repeat'].find((key) => key in given);
    if (timer && on !== 'birth') return { problem: `only a burst on birth has "${timer}"`, at: [timer] };
    return 'repeat' in given && !('every' in given) && { problem: '"repeat" needs "every"', at: ['repeat'] };
  },

  colorForEachPoint({ points, colors }: PointsShape) {
    if (!colors || colors.length === points.length) return false;
    return { problem: expected(`${points.length} colours, one for each point`, colors), at: ['colors'] };
  },

  flipbookHasPicture({ flipbook, sprite }: Look) {
    if (!flipbook || (isRecord(sprite) && !('pick' in sprite || 'param' in sprite || 'polygon' in sprite)))
      return false;
    return { problem: 'a flipbook needs a sprite such as { "image": "sheet.png" }', at: ['flipbook'] };
  },

  texturesApart(options: unknown[]) {
    const pictures = options.filter((option) => isRecord(option) && !('polygon' in option)) as object[];
    const odd = pictures.find((picture) => 'texture' in picture !== 'texture' in pictures[0]!);
    return (
      odd && {
        problem: "a pick cannot mix the host's textures with other pictures",
        at: [options.indexOf(odd)],
      }
    );
  },

  evenRows(rows: unknown[][]) {
    const odd = rows.findIndex((row) => row.length !== rows[0]!.length);
    return (
      odd > 0 && {
        problem: expected(`${rows[0]!.length} colours, as the first row has`, rows[odd]),
        at: [odd],
      }
    );
  },

  cellForEachFrame({ columns, rows, frames }: Required<Flipbook>) {
    const cells = columns * rows;
    return (
      frames > cells && { problem: expected(`at most columns * rows = ${cells}`, frames), at: ['frames'] }
    );
  },
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof rules;
