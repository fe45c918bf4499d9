// Effects for the tests of the format, and helpers to vary them.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const read = (path) => readFileSync(fileURLToPath(new URL(`../../../${path}`, import.meta.url)), 'utf8');

export const schema = JSON.parse(read('dist/schema.json'));

export const sample = () => ({
  version: 1,
  start: 'launcher',
  params: { flow: { default: 20, min: 0, max: 100 }, tint: 'gold', aim: [0, 1, 0] },
  view: { size: [10, 10, 10] },
  particles: {
    launcher: {
      emit: [{ particle: 'rocket', rate: { param: 'flow' }, shape: { type: 'cone' }, speed: [8, 9] }],
    },
    rocket: {
      life: [0.1, 0.2],
      forces: [{ type: 'gravity' }, { type: 'vortex', axis: { param: 'aim' }, swirl: 2 }],
      look: { color: { param: 'tint' }, trail: { points: 4 } },
      emit: [{ particle: 'star', on: 'death', count: 5, speed: { pick: [1, [2, 3]] } }],
    },
    star: {
      life: 0.5,
      colliders: [{ type: 'plane', bounce: 0.3 }],
      look: {
        size: {
          overLife: [
            [0, 0.2],
            [1, 0],
          ],
        },
        color: ['red', '#ff08'],
        sort: true,
      },
    },
  },
});

/** The sample with the field at a dotted path replaced, or removed if `value` is undefined. */
export function withField(path, value, effect = sample()) {
  const keys = path.split('.');
  const last = keys.pop();
  const parent = keys.reduce((node, key) => node[key], effect);
  if (value === undefined) delete parent[last];
  else Object.defineProperty(parent, last, { value, enumerable: true, writable: true, configurable: true });
  return effect;
}

export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  return undefined;
}

const resolve = (node) => (node.$ref ? schema.definitions[node.$ref.split('/').pop()] : node);

/** Fields that the rules between fields call for, by the definition or the field that needs them. */
const COMPANIONS = {
  repeat: { every: 1 },
  Stream: { rate: 1 },
  Look: { sprite: { text: 'a' } },
  TrianglesMesh: { indices: [0, 0, 0] },
  Flipbook: { columns: 64, rows: 64 },
  PathSprite: { path: 'M0 0H1V1Z' },
  Include: { effect: sample() },
  Path: { path: 'M0 0H1V1Z' },
};

/** The least valid value of a part of the JSON Schema. */
function least(reference) {
  const name = reference.$ref?.split('/').pop();
  const node = resolve(reference);
  if (name === 'CssColor') return 'red';
  if (node.properties) {
    const required = node.required.map((key) => [key, least(node.properties[key])]);
    return { ...Object.fromEntries(required), ...COMPANIONS[name] };
  }
  if (node.anyOf) return least(node.anyOf[0]);
  if (node.items) return [node.items].flat().map(least);
  if (node.type === 'object') return { a: { generations: 1 } };
  return (
    node.const ?? node.enum?.[0] ?? { string: 'a', boolean: true }[node.type] ?? Math.max(1, node.minimum)
  );
}

/** For the shapes and colliders that name one. */
const withPaths = (effect) => ({ paths: { a: COMPANIONS.Path }, ...effect });

/**
 * Every number, flag and choice in the JSON Schema, as `{ path, node, place }`, where `place(value)`
 * gives a valid effect but for that one value. Values inside values are followed one level down.
 */
export function* slots(reference = schema, path = '', place = withPaths, inValue = false) {
  // An included effect has the same slots, and its parameters are held to what it declares.
  if (/^\.includes\.a\.(effect|params)/.test(path)) return;
  const node = resolve(reference);
  const isValue = /Value|TrailColor/.test(reference.$ref) && !/Vector/.test(reference.$ref);
  if (isValue && inValue) {
    yield* slots(node.anyOf[0], path, place, true);
  } else if (node.properties) {
    if (node.properties.param || node.properties.formula) return;
    const { indices, ...fields } = node.properties;
    if (indices) {
      // They come in threes, and each names a corner.
      const corners = (index) =>
        Array(Number.isInteger(index) && index > 0 && index <= indices.items.maximum ? index + 1 : 1).fill([
          0, 0, 0,
        ]);
      const mesh = (index) => ({ ...least(reference), positions: corners(index), indices: [0, 0, index] });
      yield* slots(indices.items, `${path}.indices[]`, (index) => place(mesh(index)), inValue);
    }
    for (const [key, field] of Object.entries(fields)) {
      yield* slots(
        field,
        `${path}.${key}`,
        (value) => place({ ...least(reference), ...COMPANIONS[key], [key]: value }),
        inValue,
      );
    }
  } else if (node.anyOf) {
    for (const option of node.anyOf) {
      const type = resolve(option).properties?.type?.const;
      yield* slots(option, type ? `${path}(${type})` : path, place, inValue || isValue);
    }
  } else if (Array.isArray(node.items)) {
    const isRange = node.items.length === 2 && node.items[0].$ref;
    for (const [index, item] of node.items.entries()) {
      const fill = (value) => (isRange ? [value, value] : least(node).with(index, value));
      yield* slots(item, `${path}[${index}]`, (value) => place(fill(value)), inValue);
    }
  } else if (node.items) {
    yield* slots(node.items, `${path}[]`, (value) => place([value]), inValue);
  } else if (node.type === 'object') {
    const base = path === '.particles' ? least(node).a : undefined;
    yield* slots(node.additionalProperties, `${path}.a`, (value) =>
      place({ [path === '.includes' ? 'inner' : 'a']: base ? { ...base, ...value } : value }),
    );
  } else if (node.type !== 'string' && !('const' in node)) {
    yield { path, node, place };
  }
}

/** What a slot should take, and what it should not. */
export function valuesOf({ node }) {
  if (node.enum) return { good: node.enum, bad: ['other', -1] };
  if (node.type === 'boolean') return { good: [true, false], bad: ['true', 1] };
  const { minimum, maximum } = node;
  const past = (bound) => Math.abs(bound) * 1e-3 + 1e-9;
  const bad = [minimum - past(minimum), maximum + past(maximum), null, true];
  return { good: [minimum, maximum], bad: node.type === 'integer' ? [...bad, minimum + 0.5] : bad };
}
