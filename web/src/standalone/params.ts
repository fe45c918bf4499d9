// Checks the values that are given for an effect's parameters, and puts them where its programs read them.
import { checkNumber, checkObject, checkVector, refuse } from '../check.js';
import type { SpriteSource } from '../effect/index.js';
import { BIRTHS } from '../effect/limits.js';
import { isPageColor } from '../effect/page-color.js';
import { SparkfieldError } from '../errors.js';
import { isEmoji } from '../sprites/emoji.js';
import { createPen, type Pen, pixelsOf } from '../sprites/pen.js';
import type { Param } from './compiled.js';
import type { Inputs } from './inputs.js';

/** In the form of a parameter's default. */
export type Values = Map<Param, readonly unknown[]>;

/** Gives one of the page's colours as an absolute one, if it is a colour there. */
export type ComputeColor = (css: string) => string | undefined;

let pen: Pen | undefined;

/** The browser reads it, which spares a page the engine's parser. */
function checkColor(given: unknown, path: string, compute: ComputeColor): number[] {
  const css = typeof given === 'string' && isPageColor(given) ? compute(given) : given;
  pen ??= createPen(1, 1);
  try {
    // `fillStyle` would pass over what it cannot read.
    pen.createLinearGradient(0, 0, 0, 0).addColorStop(0, css as string);
  } catch {
    refuse(
      path.includes('\n') ? 'effect' : path,
      css === given ? 'a CSS colour' : "a colour in the page's styles",
      given,
    );
  }
  pen.fillStyle = css as string;
  pen.clearRect(0, 0, 1, 1);
  pen.fillRect(0, 0, 1, 1);
  return Array.from(pixelsOf(pen).data, (byte) => byte / 255);
}

function checkSprite(sprite: unknown, path: string): SpriteSource {
  if (isEmoji(sprite)) return { text: sprite };
  const { text, font = '', image, path: outline, rect, viewBox } = Object(sprite) as Record<string, unknown>;
  const [picture, ...others] = [text, image, outline].filter((field) => field !== undefined);
  const box = rect ?? viewBox ?? [0, 0, 1, 1];
  const isBox =
    Array.isArray(box) && box.length === 4 && box.every(Number.isFinite) && box[2] > 0 && box[3] > 0;
  if (!picture || typeof picture !== 'string' || others.length || typeof font !== 'string' || !isBox)
    refuse(path, 'an emoji, { text, font }, { image, rect } or { path, viewBox }', sprite);
  return structuredClone(
    checkObject(sprite, path, ['text', 'font', 'image', 'rect', 'path', 'viewBox']),
  ) as SpriteSource;
}

function checkValue({ name, type, value, most }: Param, given: unknown, compute: ComputeColor): unknown[] {
  const path = `params.${name}`;
  const number = (entry: unknown, where: string) => checkNumber(entry, where, -BIRTHS, BIRTHS);
  const each = (list: ArrayLike<unknown>, check: (entry: unknown, where: string) => unknown) =>
    Array.from(list, (entry, k) => check(entry, `${path}[${k}]`));
  const color = (entry: unknown, where: string) => checkColor(entry, where, compute);
  const list = given as unknown[];
  if (type === 'number') return [number(given, path)];
  if (type === 'vector') return each(checkVector(given, path), number);
  if (type === 'numbers') {
    if (!(Array.isArray(given) || ArrayBuffer.isView(given)) || list.length !== value.length)
      refuse(path, `an array or a typed array of ${value.length} numbers`, given);
    return each(list, number);
  }
  if (type !== 'sprites' && !Array.isArray(given)) return [color(given, path)];
  const least = type === 'color' ? 1 : 0;
  if (!Array.isArray(given) || list.length < least || list.length > most!)
    refuse(path, `a list of ${least} to ${most} ${type === 'sprites' ? type : 'colours'}`, given);
  return each(list, type === 'sprites' ? checkSprite : color);
}

export function checkParams(declared: readonly Param[], given: unknown, compute: ComputeColor): Values {
  const entries = Object.entries(checkObject(given as Record<string, unknown>, 'params')).map(
    ([name, value]) => {
      const param = declared.find((other) => other.name === name);
      if (param) return [param, checkValue(param, value, compute)] as const;
      const path = `params.${name}`;
      const names =
        declared.flatMap((other) => (other.name[0] === '\n' ? [] : other.name)).join(', ') || '(none)';
      throw new SparkfieldError(
        'unknown-name',
        `${path}: there is no such parameter. Expected one of: ${names}.`,
        { path },
      );
    },
  );
  return new Map(entries);
}

/** What a value adds to the number of the variant. */
export function variantPart({ variants }: Param, given: readonly unknown[] | undefined): number {
  return variants?.[!given ? 'unset' : given.length ? 'filled' : 'empty'] ?? 0;
}

export function writeParam(inputs: Inputs, { type, at, listAt }: Param, value: readonly unknown[]): void {
  const write = (into: number[], first: number | undefined, numbers: unknown) => {
    if (first !== undefined) (numbers as number[]).forEach((number, k) => (into[first + k] = number));
  };
  if (type === 'color' || type === 'colors') {
    const colors = value.length ? value : [[1, 1, 1, 1]];
    write(inputs.params, at, colors[0]);
    write(inputs.lists, listAt, [colors.length, ...colors.flat()]);
  } else {
    write(inputs.params, at, type === 'sprites' ? [value.length] : value);
    write(inputs.lists, listAt, value);
  }
}
