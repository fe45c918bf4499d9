// A level for the fountain: a floor, four turned boxes in its way, and any more all round it.
import { expectNear, WIDTH } from '../verify.js';
import { fountain } from './effects.js';

const floor = -0.5;

function box(i) {
  const [reach, angle] = i < 4 ? [1.5, (i * Math.PI) / 2] : [15 + 3 * Math.sqrt(i), 2.4 * i];
  return { center: [reach * Math.cos(angle), 0, reach * Math.sin(angle)], rotation: [0, 37 * i, 20] };
}

export function playInLevel(world, live, boxes = 4) {
  world.addCollider({ type: 'plane', center: [0, floor, 0] });
  for (let i = 0; i < boxes; i++) world.addCollider({ type: 'box', ...box(i) });
  const effect = fountain(live);
  effect.particles.drop.colliders = [{ type: 'world' }];
  world.play(effect);
}

function heightOver({ center, rotation }, place) {
  const own = place.map((at, axis) => at - center[axis]);
  for (const axis of [2, 1, 0]) {
    const [i, j, angle] = [(axis + 1) % 3, (axis + 2) % 3, (-rotation[axis] * Math.PI) / 180];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    [own[i], own[j]] = [own[i] * cos - own[j] * sin, own[i] * sin + own[j] * cos];
  }
  return Math.max(...own.map(Math.abs)) - 0.5;
}

/** No drop is in a solid, and some lie on each. */
export function checkLevel(rows, live) {
  const places = Array.from({ length: rows.length / WIDTH }, (_, i) => [
    ...rows.subarray(i * WIDTH, i * WIDTH + 3),
  ]);
  expectNear('the count', places.length, live, 0.03 * live);
  const overBoxes = [0, 1, 2, 3].map((i) => places.map((place) => heightOver(box(i), place)));
  for (const heights of [places.map(([, y]) => y - floor), ...overBoxes]) {
    const lowest = heights.reduce((a, b) => Math.min(a, b));
    expectNear('the least height over a solid', lowest, 0, 1e-3);
  }
}
