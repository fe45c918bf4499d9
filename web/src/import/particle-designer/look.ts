import type { Look } from '../../effect/types.js';
import { type Code, code, draw, formula, join, type Term } from '../code.js';
import type { Draft } from '../draft.js';
import { around, hexOf, isFixed, isZero, type Range, scaled, unlessZero, valueOf } from '../values.js';
import type { Design } from './design.js';

/** A size below 0 counts as 0. */
const drawSize = (range: Range) => (range[0] < 0 ? code`max(0, ${draw(range)})` : draw(range));

/** Gives the largest size. */
export function addSize(design: Design, type: Draft): number {
  const start = scaled(design.varied('startParticleSize'), design.pixel);
  const finish = scaled(design.varied('finishParticleSize'), design.pixel);
  if (design.file.at('finishParticleSize').number() === -1) {
    type.look.size = formula(drawSize(start));
    return start[1];
  }
  // The ranges in one curve share a draw, so a curve will do only if one end is fixed.
  if ((isFixed(start) || isFixed(finish)) && Math.min(start[0], finish[0]) >= 0) {
    type.look.size = {
      overLife: [
        [0, valueOf(start)],
        [1, valueOf(finish)],
      ],
    };
  } else {
    const ends = [type.hold(code`startSize`, drawSize(start)), type.hold(code`finishSize`, drawSize(finish))];
    type.look.size = { formula: code`mix(${join(ends, ', ')}, progress)` };
  }
  return Math.max(start[1], finish[1]);
}

/** Both formats turn sprites clockwise. */
export function addRotation(design: Design, type: Draft): void {
  const start = scaled(design.varied('rotationStart'), -1);
  const finish = scaled(design.varied('rotationEnd'), -1);
  type.look.rotation = unlessZero(start);
  if (isFixed(start) && isFixed(finish) && start[0] === finish[0]) return;
  type.look.spin = {
    formula: isZero(start) ? code`${draw(finish)} / life` : code`(${draw(finish)} - rotation) / life`,
  };
}

const [zero, one, sourceColor, inverseSourceColor, sourceAlpha, inverseSourceAlpha] = [
  0, 1, 768, 769, 770, 771,
];
const [screenAlpha, inverseScreenAlpha, screenColor, inverseScreenColor] = [772, 773, 774, 775];

/** OpenGL's source and destination factors, and the blend that they amount to. */
const blends: [source: number, destination: number, blend: Look['blend']][] = [
  [sourceAlpha, inverseSourceAlpha, 'alpha'],
  [one, inverseSourceAlpha, 'alpha'],
  [sourceAlpha, one, 'add'],
  [one, one, 'add'],
  [one, inverseSourceColor, 'screen'],
  [inverseScreenColor, one, 'screen'],
  [screenColor, inverseSourceAlpha, 'multiply'],
];

/** Gives whether the colour's alpha has any say. */
function addBlend(design: Design, type: Draft): boolean {
  // These were made on an opaque screen, whose own alpha is 1.
  const [source, destination] = [
    design.file.at('blendFuncSource').number(sourceAlpha),
    design.file.at('blendFuncDestination').number(inverseSourceAlpha),
  ].map((factor) => (factor === screenAlpha ? one : factor === inverseScreenAlpha ? zero : factor));
  let blend = blends.find(([from, to]) => from === source && to === destination)?.[2];
  const isExact = !!blend;
  if (!blend) {
    blend = destination === one || destination === sourceColor ? 'add' : 'alpha';
    const message = `No blend matches the factors ${source} and ${destination}, so "${blend}" is used.`;
    design.file.at('blendFuncSource').warn(message);
  }
  if (blend !== 'alpha') type.look.blend = blend;
  return !isExact || source === sourceAlpha || destination === inverseSourceAlpha;
}

export function addColor(design: Design, type: Draft): void {
  const hasAlpha = addBlend(design, type);
  const [start, finish] = ['startColor', 'finishColor'].map((name) =>
    ['Red', 'Green', 'Blue', 'Alpha']
      .map((part) => around(design.part(name, part).number(), design.part(`${name}Variance`, part).number()))
      .map((range, channel) => (channel < 3 || hasAlpha ? draw(range) : 1)),
  ) as [Term[], Term[]];
  const isPlain = (color: Term[]) => color.every((channel) => typeof channel === 'number');
  if (isPlain(start) && isPlain(finish)) {
    type.look.color = {
      overLife: [
        [0, hexOf(start)],
        [1, hexOf(finish)],
      ],
    };
    return;
  }
  const end = (name: Code, color: Term[]) => type.define(name, code`clamp(rgb(${join(color, ', ')}), 0, 1)`);
  type.look.color = {
    formula: code`mix(${end(code`startColor`, start)}, ${end(code`finishColor`, finish)}, progress)`,
  };
}

export async function addTexture(design: Design, type: Draft): Promise<void> {
  const { file, isPex } = design;
  const { pictures } = design.context;
  const nameAt = isPex ? file.at('texture').at('name') : file.at('textureFileName');
  const dataAt = isPex ? file.at('texture').at('data') : file.at('textureImageData');
  const [name, data] = [nameAt.text(), dataAt.text()];
  if (!name && !data)
    return nameAt.warn('The file names no picture. A built-in sprite stands in for it.', '');
  // As in the engines, a file of that name comes before the embedded copy.
  const picture = await (data && !pictures.bytes(name)
    ? pictures.embedded(dataAt, data, name)
    : pictures.named(nameAt, name));
  if (!picture) return;
  type.look.sprite = pictures.spriteOf(picture);
  const { width = 1, height = 1 } = picture.pixels ?? {};
  if (width === height) return;
  // Cocos stretches a picture to a square. Starling gives it the size as its width.
  if (isPex) type.look.width = type.look.height = Math.max(1, height / width);
  else type.look[width < height ? 'width' : 'height'] = Math.max(width / height, height / width);
}
