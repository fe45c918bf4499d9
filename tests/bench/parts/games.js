// What a game adds to a scene: attached plays, and a level of colliders.
import { measuredOn, table } from '../markdown.js';
import { fleet } from '../sparkfield/fleet.js';
import { loadEntry } from '../sparkfield/load.js';
import { level } from '../sparkfield/scenes.js';
import { median } from '../statistics.js';
import { LIVE, SETTLE } from '../workloads.js';

const [turns, framesInTurn] = [30, 20];

function time(side) {
  side.prepare?.();
  const start = performance.now();
  side.frame();
  return performance.now() - start;
}

function compare(title, over, under) {
  const sides = [over, under];
  for (const side of sides) for (let i = 0; i < 3 * SETTLE.fountain; i++) time(side);
  const times = Array.from({ length: turns }, () =>
    sides.map((side) => median(Array.from({ length: framesInTurn }, () => time(side)))),
  );
  for (const side of sides) side.check();
  const ratio = median(times.map(([a, b]) => a / b));
  return [title, ...[0, 1].map((side) => median(times.map((pair) => pair[side]))), ratio];
}

/** @type {import('../run.js').Part} */
export async function measure({ dist }) {
  const [three, plain] = [await loadEntry(dist, 'three.js'), await loadEntry(dist, 'index.js')];
  const rows = [
    compare(
      '1,000 attached and moving plays, and 1,000 still',
      await fleet(three, true),
      await fleet(three, false),
    ),
    compare('400 boxes of which 4 are near, and those 4', await level(plain, LIVE, 400), await level(plain)),
  ];
  return [table(['Two scenes', 'The first, ms', 'The second, ms', 'Ratio'], rows), measuredOn()];
}
