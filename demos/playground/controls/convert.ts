// Changing a value from one form to another, keeping as much of it as the new form can hold.
import { draft } from '../model/draft.js';
import { freeName, isRecord, own, withField, type Path } from '../model/json.js';
import { formsOf, isColor, markOf, startFor, type Schema } from './schema.js';

export const paramValue = (param: unknown) => (isRecord(param) ? param.default : param);
export const kindOf = (value: unknown) => (Array.isArray(value) ? 'vector' : typeof value);

/** The plain numbers or colours in a value, in order. */
export function constantsIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.flatMap(constantsIn);
  if (!isRecord(value)) return value === undefined ? [] : [value];
  if (Array.isArray(value.overLife)) return value.overLife.flatMap((key: unknown[]) => constantsIn(key[1]));
  if (typeof value.formula === 'string') {
    const numbers = value.formula
      .replace(/^vec3\((.*)\)$/, '$1')
      .split(',')
      .map(Number);
    return numbers.every(Number.isFinite) ? numbers : [];
  }
  const named = typeof value.param === 'string' ? own(draft.value.data.params, value.param) : undefined;
  return constantsIn(value.pick ?? value.default ?? named);
}

/** Declares a parameter named after the field, so that choosing the form is all it takes. */
function declareParam(path: Path, value: unknown): string {
  const name = freeName(path.findLast((key) => typeof key === 'string') ?? 'value', draft.value.data.params);
  draft.edit((effect) => withField(effect, 'params', { ...effect.params, [name]: value }));
  return name;
}

export function convert(value: unknown, form: Schema, node: Schema, path: Path): unknown {
  const mark = markOf(form);
  if (form.properties && form.name && mark !== 'default') {
    const shared = Object.entries(isRecord(value) ? value : {}).filter(
      ([key]) => key !== 'type' && key in form.properties!,
    );
    return { ...(startFor(form) as object), ...Object.fromEntries(shared) };
  }
  if (form.enum) return startFor(form);

  const wantsColor = isColor(node) || isColor(form) || (mark === 'default' && typeof value === 'string');
  const constants = constantsIn(value).filter((x) => typeof x === (wantsColor ? 'string' : 'number'));
  // A vector starts as a list of numbers, and one is wanted here.
  const first = constants[0] ?? (wantsColor ? 'white' : constantsIn(startFor(formsOf(node)[0]!)).at(-1));
  const last = constants.at(-1) ?? first;
  const vector = constants.length === 3 ? constants : [first, first, first];

  if (Array.isArray(form.items)) {
    if (form.items.length === 3) return vector;
    return wantsColor
      ? [first, last]
      : [Math.min, Math.max].map((end) => end(first as number, last as number));
  }
  if (mark === 'overLife')
    return {
      overLife: [
        [0, first],
        [1, last],
      ],
    };
  if (mark === 'pick') return { pick: [first, last] };
  if (mark === 'param') return { param: declareParam(path, node.name === 'VectorValue' ? vector : first) };
  if (mark === 'formula') {
    if (node.name === 'VectorValue') return { formula: `vec3(${vector.join(', ')})` };
    return { formula: wantsColor ? 'hsl(0, 0, 1)' : JSON.stringify(first) };
  }
  if (mark === 'default') return { default: value };
  return first;
}
