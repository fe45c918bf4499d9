// The engine reads a checked effect as it is, but for parameters as numbers, pictures by number, and paths as corners.
import { checkNumber, checkObject, checkVector, refuse } from '../check.js';
import { parseColor, type Rgba } from '../effect/color.js';
import { notOnPage } from '../effect/color-params.js';
import { computeColor, isPageColor } from '../effect/page-color.js';
import { type CheckedEffect, nearest } from '../effect/index.js';
import { BIRTHS, MAGNITUDE, MAX_LIST, MAX_SCALE } from '../effect/limits.js';
import { SparkfieldError } from '../errors.js';
import { cssOf } from '../host-values.js';
import type { Sheet } from '../sprites/index.js';
import { sheetOf } from './images.js';
import { checkSpriteList, entryName, isColorList, type Lists } from './lists.js';
import { wirePath } from './paths.js';
import type { ReadColor } from './theme.js';
import type { Params } from './types.js';
import { wireLook } from './wire-look.js';

export interface WireParam {
  name: string;
  value: readonly number[];
  isList?: true;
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

export function checkColor(value: unknown, path: string, read: ReadColor): Rgba {
  const css = cssOf(value);
  const color = typeof css === 'string' && read(css);
  if (color) return color;
  if (typeof css !== 'string' || !isPageColor(css))
    refuse(path, 'a CSS colour, a number such as 0xff0000, or a Color', value);
  // A colour that the effect itself names has a parameter that the user does not know of.
  const field = path.includes('\n') ? 'effect' : path;
  throw new SparkfieldError('invalid-argument', `${field}: ${notOnPage(css)}`, { path: field });
}

/** For colours that do not follow the page: it reads those of the page as they are now, each once. */
export function colorReader(scope: Element | undefined): ReadColor {
  const ofPage = new Map<string, Rgba | undefined>();
  return (css) => {
    if (!isPageColor(css)) return parseColor(css);
    if (!ofPage.has(css)) ofPage.set(css, parseColor(computeColor(css, scope) ?? ''));
    return ofPage.get(css);
  };
}

/** Four bytes, with red in the lowest. */
export const packColor = (color: readonly number[]) =>
  color.reduce((bytes, share, k) => bytes + Math.round(255 * share) * 256 ** k, 0);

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

/** Of an effect whose lists have been made into picks. */
export function declaredParams(effect: CheckedEffect): WireParam[] {
  return Object.entries(effect.params).map(([name, param]) => {
    if (typeof param === 'object' && 'numbers' in param) return { name, value: param.numbers, isList: true };
    return {
      name,
      value: [typeof param === 'object' && 'default' in param ? param.default : param].flat() as number[],
    };
  });
}

/** Games call this in each frame, so it makes nothing unless it throws. */
export function checkNumbers(given: unknown, { name, value }: WireParam): ArrayLike<number> {
  const list = given as ArrayLike<number>;
  if (!(Array.isArray(given) || ArrayBuffer.isView(given)) || list.length !== value.length)
    refuse(`params.${name}`, `an array or a typed array of ${value.length} numbers`, given);
  for (let k = 0; k < list.length; k++) {
    if (!(typeof list[k] === 'number' && Math.abs(list[k]!) <= BIRTHS))
      checkNumber(list[k], `params.${name}[${k}]`, -BIRTHS, BIRTHS);
  }
  return list;
}

/** A play keeps the room for colours that it began with. Fewer take turns in it. */
function wireColors(name: string, given: unknown, room: number, read: ReadColor): WireParam[] {
  const path = `params.${name}`;
  const colors = isColorList(given) ? given : [given];
  if (colors.length > MAX_LIST) refuse(path, `at most ${MAX_LIST} colours`, given);
  if (room ? !colors.length || colors.length > room : colors.length)
    refuse(
      path,
      `no more colours than this play began with (${room}), and at least one if it had any`,
      given,
    );
  const values = colors.map((color, k) => checkColor(color, colors === given ? `${path}[${k}]` : path, read));
  return Array.from({ length: room }, (_, k) => ({
    name: entryName(name, k),
    value: values[k % values.length]!,
  }));
}

export function wireParams(
  params: Params,
  declared: readonly WireParam[],
  lists: Lists,
  readColor: ReadColor,
): WireParam[] {
  return Object.entries(checkObject(params, 'params')).flatMap(([name, given]) => {
    const path = `params.${name}`;
    const param = declared.find((other) => other.name === name);
    if (!param) {
      const names = declared.map((param) => param.name).filter((other) => !other.includes('\n'));
      throw unknownName(path, 'parameter', name, names);
    }
    if (param.isList) return { name, value: Array.from(checkNumbers(given, param)) };
    const channels = param.value.length;
    const list = Object.hasOwn(lists, name) ? lists[name]! : 1;
    if (typeof list !== 'number') {
      const isSame = JSON.stringify(checkSpriteList(given, name)) === JSON.stringify(list);
      return isSame
        ? []
        : refuse(path, 'the sprites that this play began with; others take a new play', given);
    }
    if (channels === 4) return wireColors(name, given, list, readColor);
    if (channels === 1) return { name, value: [checkNumber(given, path, -BIRTHS, BIRTHS)] };
    const entries = checkVector(given, path);
    return {
      name,
      value: entries.map((entry, axis) => checkNumber(entry, `${path}[${axis}]`, -BIRTHS, BIRTHS)),
    };
  });
}

export function wireEffect(effect: CheckedEffect, numberImage: (sheet: Sheet) => number): object {
  const particles = Object.entries(effect.particles).map(([name, type]): [string, object] => {
    return [name, type.look ? { ...type, look: wireLook(type.look, numberImage) } : type];
  });
  const images = Object.entries(effect.images).map(([name, image]): [string, object] => {
    return [name, 'texture' in image ? { texture: numberImage(sheetOf(image)) } : {}];
  });
  return {
    ...effect,
    images: Object.fromEntries(images),
    paths: Object.fromEntries(
      Object.entries(effect.paths).map(([name, path]) => [name, wirePath(name, path)]),
    ),
    params: Object.fromEntries(declaredParams(effect).map((param) => [param.name, param])),
    particles: Object.fromEntries(particles),
  };
}
