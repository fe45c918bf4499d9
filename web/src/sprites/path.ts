// Draws SVG path data. A canvas works in 32-bit floats and drops what is very small, so the numbers are
// brought to pixels here, and any size and offset draws alike.
import { SparkfieldError } from '../errors.js';
import { type Box, createPen, inkOf, longestSide, pixelsOf, shapeSide } from './pen.js';

/** What each command takes: x and y, a radius, an angle, a flag. */
const argumentsOf: Record<string, string> = {
  ...{ M: 'xy', L: 'xy', H: 'x', V: 'y', Z: '' },
  ...{ C: 'xyxyxy', S: 'xyxy', Q: 'xyxy', T: 'xy', A: 'rraffxy' },
};

/** A command's letter, or one of its numbers. Coordinates are absolute. */
type Token = string | { role: string; value: number };

/** As in a browser, a path ends at its first fault. */
function parse(data: string): Token[] {
  const patterns = {
    letter: /[\s,]*([mlhvzcsqta])/iy,
    flag: /[\s,]*([01])/y,
    number: /[\s,]*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy,
  };
  let index = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = index;
    const match = pattern.exec(data);
    index += match?.[0].length ?? 0;
    return match?.[1];
  };

  const tokens: Token[] = [];
  let pen: Record<string, number> = { x: 0, y: 0 };
  let start = pen;
  let repeated: string | undefined;
  for (let letter; (letter = take(patterns.letter) ?? repeated);) {
    const command: string = letter.toUpperCase();
    const origin = letter === command ? {} : pen;
    const numbers = [...argumentsOf[command]!].map((role) => ({
      role,
      value: Number(take(role === 'f' ? patterns.flag : patterns.number)) + (origin[role] ?? 0),
    }));
    if (!numbers.every(({ value }) => isFinite(value))) break;
    tokens.push(command, ...numbers);
    pen = { ...(command === 'Z' ? start : pen) };
    for (const { role, value } of numbers) if (role in pen) pen[role] = value;
    if (command === 'M') start = pen;
    repeated = command === 'Z' ? undefined : letter.replace('M', 'L').replace('m', 'l');
  }
  return tokens;
}

/** A picture of `box`, with `side` pixels on its longer side. */
function draw(tokens: Token[], [x, y, width, height]: Box, side: number, outlined = false): ImageData {
  const scale = side / Math.max(width, height);
  const origin: Record<string, number> = { x, y, r: 0 };
  const words = tokens.map((token) => {
    if (typeof token === 'string') return token;
    const { role, value } = token;
    return role in origin ? (value - origin[role]!) * scale : value;
  });
  const path = new Path2D(words.join(' '));
  const pen = createPen(width * scale, height * scale);
  pen.lineJoin = 'round';
  if (outlined) pen.stroke(path); // It shows parts that are too thin to fill a pixel.
  pen.fill(path);
  return pixelsOf(pen);
}

function rangeOf(tokens: Token[], axis: string): [least: number, most: number] {
  const values = tokens.flatMap((token) =>
    typeof token !== 'string' && token.role === axis ? token.value : [],
  );
  return [
    values.reduce((a, b) => Math.min(a, b), Infinity),
    values.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
}

/** The box that a path fills. Curves pass wide of their points, so it is found by looking. */
function findBounds(tokens: Token[]): Box {
  const [[left, right], [top, bottom]] = [rangeOf(tokens, 'x'), rangeOf(tokens, 'y')];
  let box: Box = [left, top, right - left, bottom - top];
  for (let tries = 0, room = 1.1; tries < 20; tries++) {
    const span = room * Math.max(box[2], box[3]);
    if (!(span > 0 && span < Infinity)) break;
    const [x, y] = [box[0] + (box[2] - span) / 2, box[1] + (box[3] - span) / 2];
    const ink = inkOf(draw(tokens, [x, y, span, span], shapeSide, true));
    if (!ink) break;
    const pixel = span / shapeSide;
    box = [x + ink[0] * pixel, y + ink[1] * pixel, ink[2] * pixel, ink[3] * pixel];
    const isCut = !ink[0] || !ink[1] || Math.max(ink[0] + ink[2], ink[1] + ink[3]) === shapeSide;
    if (!isCut && Math.max(ink[2], ink[3]) > 0.8 * shapeSide) return box;
    if (isCut) box = [x, y, span, span];
    room = isCut ? 4 : 1.1;
  }
  throw new SparkfieldError('invalid-effect', 'The SVG path draws nothing. Check its data.');
}

/** @param cells How many frames lie along a side. */
export function drawPath(data: string, viewBox: Box | undefined, cells: number): ImageData {
  const tokens = parse(data);
  return draw(tokens, viewBox ?? findBounds(tokens), Math.min(shapeSide * cells, longestSide));
}
