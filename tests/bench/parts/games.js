// What a game adds to a scene: attached plays, and a level of colliders.
import { Object3D, Scene } from 'three';
import { measuredOn, table } from '../markdown.js';
import { fountain } from '../sparkfield/effects.js';
import { loadEntry } from '../sparkfield/load.js';
import { median } from '../statistics.js';
import { CAPACITY, DT, LIVE, SETTLE } from '../workloads.js';

const plays = 1000;
const [turns, framesInTurn] = [30, 20];
const onGrid = (i) => [20 * (i % 32), 0, 20 * Math.floor(i / 32)];

/** Each ship circles its place, and turns as it goes. */
function fly(ships, time) {
  ships.forEach((ship, i) => {
    const [x, , z] = onGrid(i);
    ship.position.set(x + 3 * Math.cos(time + i), 0, z + 3 * Math.sin(time + i));
    ship.rotation.set(0, time + i, 0.3);
  });
}

async function fleet({ createParticles }, isAttached) {
  const particles = await createParticles({ seed: 1, capacity: 2 * CAPACITY });
  const ships = Array.from({ length: plays }, () => new Object3D());
  const scene = new Scene().add(particles, ...ships);
  const effect = fountain(LIVE / plays);
  ships.forEach((ship, i) => particles.play(effect, isAttached ? { parent: ship } : { position: onGrid(i) }));
  const prepare = () => {
    fly(ships, particles.world.time);
    scene.updateMatrixWorld();
  };
  return { particles, prepare };
}

/** A floor and four boxes are in the fountain's way. The other boxes stand all round it. */
async function level({ createParticles }, boxes) {
  const particles = await createParticles({ seed: 1, capacity: CAPACITY });
  const { world } = particles;
  world.addCollider({ type: 'plane', center: [0, -0.5, 0] });
  for (let i = 0; i < boxes; i++) {
    const [reach, angle] = i < 4 ? [1.5, (i * Math.PI) / 2] : [15 + 3 * Math.sqrt(i), 2.4 * i];
    const center = [reach * Math.cos(angle), 0, reach * Math.sin(angle)];
    world.addCollider({ type: 'box', center, rotation: [0, 37 * i, 20] });
  }
  const effect = fountain(LIVE);
  effect.particles.drop.colliders = [{ type: 'world' }];
  particles.play(effect);
  return { particles };
}

/** Milliseconds. Moving the ships is the game's own work, and is left out. */
function frame({ particles, prepare }) {
  prepare?.();
  const start = performance.now();
  particles.update(DT);
  particles.world.batches();
  return performance.now() - start;
}

function compare(title, over, under) {
  const sides = [over, under];
  for (const side of sides) for (let i = 0; i < 3 * SETTLE.fountain; i++) frame(side);
  const times = Array.from({ length: turns }, () =>
    sides.map((side) => median(Array.from({ length: framesInTurn }, () => frame(side)))),
  );
  for (const { particles } of sides) {
    const { length } = particles.world.read();
    if (Math.abs(length / LIVE - 1) > 0.03) throw new Error(`${title}: a side has ${length} particles.`);
    particles.dispose();
  }
  const ratio = median(times.map(([a, b]) => a / b));
  return [title, ...[0, 1].map((side) => median(times.map((pair) => pair[side]))), ratio];
}

/** @type {import('../run.js').Part} */
export async function measure({ dist }) {
  const api = await loadEntry(dist, 'three.js');
  const rows = [
    compare(
      '1,000 attached and moving plays, and 1,000 still',
      await fleet(api, true),
      await fleet(api, false),
    ),
    compare('400 boxes of which 4 are near, and those 4', await level(api, 400), await level(api, 4)),
  ];
  return [table(['Two scenes', 'The first, ms', 'The second, ms', 'Ratio'], rows), measuredOn()];
}
