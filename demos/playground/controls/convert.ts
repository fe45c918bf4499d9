// Changing a value from one form to another, keeping as much of it as the new form can hold.
import { freeName, isRecord, own, withField, type Path } from '../model/json.js';
import { editOwner, ownerOf } from '../model/owner.js';
import { fits, formsOf, isColor, markOf, type Schema } from './schema.js';
import { startFor } from './starts.js';

/** Vectors that may not be all zeros. */
const DIRECTIONS = ['direction', 'facing', 'axis', 'normal'];

/** Parameters of one kind can stand for each other. */
export function kindOf(param: unknown): string {
  if (!isRecord(param)) return Array.isArray(param) ? 'vector' : typeof param;
  return param.numbers
    ? 'numbers'
    : param.sprites
      ? 'sprites'
      : param.colors
        ? 'string'
        : kindOf(param.default);
}

const paramNamed = (name: unknown, path: Path) =>
  typeof name === 'string' ? own(ownerOf(path).params, name) : undefined;

/** A parameter without its hints. */
export const valueOfParam = (param: unknown) =>
  isRecord(param) ? (param.default ?? withField(param, 'description', undefined)) : param;

/** The plain numbers or colours in a value, in order. */
export function constantsIn(value: unknown, path: Path): unknown[] {
  if (Array.isArray(value)) return value.flatMap((entry) => constantsIn(entry, path));
  if (!isRecord(value)) return value === undefined ? [] : [value];
  if (Array.isArray(value.overLife))
    return value.overLife.flatMap((key: unknown[]) => constantsIn(key[1], path));
  if (typeof value.formula === 'string') {
    const numbers = value.formula
      .replace(/^vec3\((.*)\)$/, '$1')
      .split(',')
      .map(Number);
    return numbers.every(Number.isFinite) ? numbers : [];
  }
  const found = constantsIn(
    value.pick ?? value.colors ?? value.default ?? paramNamed(value.param, path),
    path,
  );
  return found.length ? found : constantsIn(value.otherwise, path);
}

/** The single sprites in a sprite, or in a list of them. */
function spritesIn(value: unknown, path: Path): unknown[] {
  if (!isRecord(value)) return value === undefined ? [] : [value];
  if (value.param === undefined) return (value.pick ?? value.sprites ?? [value]) as unknown[];
  const listed = spritesIn(paramNamed(value.param, path), path);
  return listed.length ? listed : spritesIn(value.otherwise, path);
}

/** Declares a parameter named after the field, so that choosing the form is all it takes. */
function declareParam(path: Path, value: unknown): string {
  const name = freeName(path.findLast((key) => typeof key === 'string') ?? 'value', ownerOf(path).params);
  editOwner(path, (effect) => withField(effect, 'params', { ...effect.params, [name]: value }));
  return name;
}

function convertSprite(value: unknown, form: Schema, path: Path): unknown {
  const sprites = spritesIn(value, path);
  const mark = markOf(form);
  if (mark === 'param') return { param: declareParam(path, { sprites }) };
  if (mark === 'pick') return { pick: sprites.length ? sprites : ['glow'] };
  return sprites.find((sprite) => fits(form, sprite)) ?? startFor(form, path);
}

/** To a form of number, colour or vector. */
function convertConstants(value: unknown, form: Schema, path: Path): unknown {
  const [mark, family] = [markOf(form), form.family!];
  const wantsColor = isColor(family) || isColor(form) || (mark === 'default' && kindOf(value) === 'string');
  const wantsVector = family.name === 'VectorValue';
  const constants = constantsIn(value, path).filter((x) => typeof x === (wantsColor ? 'string' : 'number'));
  // A vector starts as a list of numbers, and one is wanted here.
  const first =
    constants[0] ?? (wantsColor ? 'white' : constantsIn(startFor(formsOf(family)[0]!, path), path).at(-1));
  const last = constants.at(-1) ?? first;
  const needsLength = DIRECTIONS.includes(String(path.at(-1))) && !constants.some(Boolean);
  const vector = needsLength ? [0, 1, 0] : constants.length === 3 ? constants : [first, first, first];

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
  if (mark === 'pick') return { pick: constants.length > 2 ? constants : [first, last] };
  if (mark === 'colors') return { colors: constants.length ? constants : [first] };
  if (mark === 'param') {
    const isList = wantsColor && isRecord(value) && value.pick;
    return { param: declareParam(path, isList ? { colors: constants } : wantsVector ? vector : first) };
  }
  if (mark === 'formula') {
    if (wantsVector) return { formula: `vec3(${vector.join(', ')})` };
    return { formula: wantsColor ? 'hsl(0, 0, 1)' : JSON.stringify(first) };
  }
  if (mark === 'default') return { default: isRecord(value) ? first : value };
  return first;
}

/** Ties a parameter of an included effect to the outer one of its name and kind, or else to a new one. */
function tie(value: unknown, path: Path): unknown {
  const name = path.at(-1);
  return { param: kindOf(paramNamed(name, path)) === kindOf(value) ? name : declareParam(path, value) };
}

export function convert(value: unknown, form: Schema, path: Path): unknown {
  if (form.name === 'OuterParam') return tie(value, path);
  if (form.family!.name === 'GivenParam' && isRecord(value) && value.param)
    return valueOfParam(paramNamed(value.param, path));
  if (form.family!.name?.includes('Sprite')) return convertSprite(value, form, path);
  if (form.enum || form.name === 'ColorGrid') return startFor(form, path);
  // A mesh becomes the first option of a pick, and the other way round.
  if (form.name === 'PickMesh') return { pick: [value] };
  if (form.name?.endsWith('Mesh') && isRecord(value) && value.pick)
    return convert((value.pick as unknown[])[0], form, path);
  const isThing = form.properties && form.name && !['default', 'colors'].includes(markOf(form)!);
  if (!isThing) return convertConstants(value, form, path);
  const shared = Object.entries(isRecord(value) ? value : {}).filter(
    ([key]) => key !== 'type' && key in form.properties!,
  );
  return { ...(startFor(form, path) as object), ...Object.fromEntries(shared) };
}
