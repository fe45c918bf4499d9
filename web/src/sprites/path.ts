// Draws SVG path data. A canvas works in 32-bit floats and drops what is very small, so the numbers are
// brought to pixels here, and any size and offset draws alike.
import { SparkfieldError } from '../errors.js';
import { argumentsOf, type Command, commandsOf } from './path-data.js';
import { type Box, createPen, inkOf, longestSide, pixelsOf, shapeSide } from './pen.js';

/** A picture of `box`, with `side` pixels on its longer side. */
function draw(commands: Command[], [x, y, width, height]: Box, side: number, outlined = false): ImageData {
  const scale = side / Math.max(width, height);
  const origin: Record<string, number> = { x, y, r: 0 };
  const words = commands.flatMap(({ command, numbers }) => [
    command,
    ...[...argumentsOf[command]!].map((role, k) =>
      role in origin ? (numbers[k]! - origin[role]!) * scale : numbers[k],
    ),
  ]);
  const path = new Path2D(words.join(' '));
  const pen = createPen(width * scale, height * scale);
  pen.lineJoin = 'round';
  if (outlined) pen.stroke(path); // It shows parts that are too thin to fill a pixel.
  pen.fill(path);
  return pixelsOf(pen);
}

function rangeOf(commands: Command[], axis: string): [least: number, most: number] {
  const values = commands.flatMap(({ command, numbers }) =>
    numbers.filter((_, k) => argumentsOf[command]![k] === axis),
  );
  return [
    values.reduce((a, b) => Math.min(a, b), Infinity),
    values.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
}

/** The box that a path fills. Curves pass wide of their points, so it is found by looking. */
function findBounds(commands: Command[]): Box {
  const [[left, right], [top, bottom]] = [rangeOf(commands, 'x'), rangeOf(commands, 'y')];
  let box: Box = [left, top, right - left, bottom - top];
  for (let tries = 0, room = 1.1; tries < 20; tries++) {
    const span = room * Math.max(box[2], box[3]);
    if (!(span > 0 && span < Infinity)) break;
    const [x, y] = [box[0] + (box[2] - span) / 2, box[1] + (box[3] - span) / 2];
    const ink = inkOf(draw(commands, [x, y, span, span], shapeSide, true));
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
  const commands = commandsOf(data);
  return draw(commands, viewBox ?? findBounds(commands), Math.min(shapeSide * cells, longestSide));
}
