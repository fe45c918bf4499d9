// The two path generators that follow something drawn: a maze, and an SVG path.
import { type Code, code, draw, product, type Term, vector } from '../code.js';
import type { Settings } from '../settings.js';
import { addImage, addTable, longestTable } from '../table.js';
import { dice, hexOf } from '../values.js';
import type { Dot } from './dot.js';
import type { Scene } from './scene.js';
import { drawingOf, lengthOf, pointsAlong } from './svg-paths.js';

/** Cells along each side of a maze, which repeats beyond them. */
const side = 48;

/** For each cell, which of its ways are open: right, up, left and down. It is dug depth first, as the engine's is. */
function digMaze(): number[][] {
  const roll = dice();
  const ways = Array.from({ length: side * side }, () => [0, 0, 0, 0]);
  for (const trail = [0]; trail.length;) {
    const here = trail.at(-1)!;
    const next = [(here + 1) % side ? here + 1 : -1, here - side, here % side ? here - 1 : -1, here + side];
    const open = [0, 1, 2, 3].filter((way) => ways[next[way]!]?.includes(1) === false);
    const way = open[Math.floor(roll() * open.length)];
    if (way === undefined) trail.pop();
    else ways[here]![way] = ways[trail[trail.push(next[way]!) - 1]!]![(way + 2) % 4] = 1;
  }
  return ways;
}

/** One of the open ways out of a cell, in degrees. */
export function wayOutOf(cell: Code, dot: Dot, scene: Scene): Term {
  const cells = digMaze().map((ways) => hexOf(ways));
  const rows = Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));
  const maze = addImage(scene.images, code`maze`, rows);
  const open = dot.track(
    code`open`,
    code`sample(images.${maze}, vec2(1, -1) * (${cell}.xy + 0.5) / ${side})`,
  );
  const pick = dot.track(code`way`, code`random(age) * (${open}.r + ${open}.g + ${open}.b + ${open}.a)`);
  return code`90 * (step(${open}.r, ${pick}) + step(${open}.r + ${open}.g, ${pick}) + step(${open}.r + ${open}.g + ${open}.b, ${pick}))`;
}

/** Each particle runs round a copy of the path that has its middle where the particle was born. Gives its velocity. */
export function followSvg(dot: Dot, options: Settings, scene: Scene): Term | undefined {
  const path = options.at('path');
  const paths = path
    .at('data')
    .items()
    .map((data) => data.text());
  const { lines } = drawingOf(paths, [0, 0]);
  const length = lengthOf(lines);
  if (!length) return undefined;
  const scale = options.at('scale').number(1, 0, 1e3) * dot.pixel;
  const [x, y] = ['width', 'height'].map((name) => path.at('size').at(name).number() / 2) as [number, number];
  const points = pointsAlong(lines, longestTable).map(([across, down]) => [
    (across - x) * scale,
    (y - down) * scale,
  ]);
  const [pointAt] = addTable(scene.images, [points]);
  const along = dot.define(code`along`, draw([0, points.length]));
  const entry = code`floor(${along})`;
  const place = code`mix(${pointAt!(entry)}, ${pointAt!(code`${entry} + 1`)}, fract(${along}))`;
  const half = (options.at('width').number(0, 0) * dot.pixel) / 2;
  const middle = dot.define(
    code`trackMiddle`,
    code`position + ${vector(draw([-half, half]), draw([-half, half]))}`,
  );
  const pace = product(points.length / (length * dot.pixel), dot.unit, code`sign(random() - 0.5)`, code`dt`);
  dot.birth.push(code`position = ${middle} + ${place}`);
  dot.step.push(code`${along} = mod(${along} + ${pace}, ${points.length})`);
  return code`(${middle} + ${place} - position) / dt`;
}
