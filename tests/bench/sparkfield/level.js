// A level for the fountain: a floor, four turned boxes in its way, and any more all round it.
import { Euler, Vector3 } from 'three';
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

/** No drop is in a solid, and some lie on each. */
export function checkLevel(rows, live) {
  const places = Array.from({ length: rows.length / WIDTH }, (_, i) =>
    new Vector3().fromArray(rows, i * WIDTH),
  );
  expectNear('the count', places.length, live, 0.03 * live);
  const heightsOver = ({ center, rotation }) => {
    const back = new Euler(...rotation.map((degrees) => (-degrees * Math.PI) / 180));
    const own = (place) =>
      place
        .clone()
        .sub(new Vector3(...center))
        .applyEuler(back)
        .toArray();
    return places.map((place) => Math.max(...own(place).map(Math.abs)) - 0.5);
  };
  for (const heights of [places.map(({ y }) => y - floor), ...[0, 1, 2, 3].map(box).map(heightsOver)]) {
    const lowest = heights.reduce((a, b) => Math.min(a, b));
    expectNear('the least height over a solid', lowest, 0, 1e-3);
  }
}
