// The usual easing curves, each written once as the one that eases in.
import { type Code, code, type Term } from '../code.js';
import type { Settings } from '../settings.js';

export type Easing = (t: Term) => Code;

const power =
  (exponent: number): Easing =>
  (t) =>
    code`${t} ** ${exponent}`;

/** Each bounce is a parabola, given by its middle and its height, and the highest one counts. */
const bounce: Easing = (t) =>
  [
    [1, 1],
    [5 / 11, 1 / 4],
    [2 / 11, 1 / 16],
    [1 / 22, 1 / 64],
  ]
    .map(([middle, height]) => code`${height!} - 7.5625 * (${t} - ${middle!}) ** 2`)
    .reduce((a, b) => code`max(${a}, ${b})`);

const easesIn: Record<string, Easing> = {
  ...{ linear: power(1), quad: power(2), cubic: power(3), quart: power(4), quint: power(5), bounce },
  sine: (t) => code`1 - cos(PI / 2 * ${t})`,
  expo: (t) => code`exp2(10 * ${t} - 10)`,
  circ: (t) => code`1 - sqrt(1 - ${t} ** 2)`,
  back: (t) => code`${t} ** 2 * (2.70158 * ${t} - 1.70158)`,
  elastic: (t) => code`exp2(10 * ${t} - 10) * sin(20.944 * (1.075 - ${t}))`,
};

/** The engine has one curve of each of these, whichever way it is asked to ease. */
const oneWay: Record<string, Easing> = {
  gaussian: (t) => code`exp(-4 * (1 - ${t}) ** 2)`,
  sigmoid: (t) => code`1 / (1 + exp(5 - 10 * ${t}))`,
  smoothstep: (t) => code`smoothstep(0, 1, ${t})`,
};

const out =
  (ease: Easing): Easing =>
  (t) =>
    code`1 - (${ease(code`(1 - ${t})`)})`;

const inOut =
  (ease: Easing): Easing =>
  (t) =>
    code`${t} < 0.5 ? (${ease(code`(2 * ${t})`)}) / 2 : 1 - (${ease(code`(2 - 2 * ${t})`)}) / 2`;

export const outQuad: Easing = (t) => code`${t} * (2 - ${t})`;

export function easingOf(setting: Settings): Easing {
  const [, way, name = ''] = /^ease-(in-out|in|out)-(\w+)$/.exec(setting.text('ease-out-quad')) ?? [];
  if (Object.hasOwn(oneWay, name)) return oneWay[name]!;
  if (!Object.hasOwn(easesIn, name)) setting.warn('This easing is not known, so "ease-out-quad" is used.');
  if (!Object.hasOwn(easesIn, name) || (way === 'out' && name === 'quad')) return outQuad;
  const ease = easesIn[name]!;
  return way === 'in' ? ease : way === 'out' ? out(ease) : inOut(ease);
}
