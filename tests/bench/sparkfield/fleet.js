// 1,000 small fountains in three.js, on ships that fly or on their own.
import { Object3D, Scene } from 'three';
import { expectNear } from '../verify.js';
import { CAPACITY, DT, LIVE } from '../workloads.js';
import { fountain } from './effects.js';

const plays = 1000;
const onGrid = (i) => [20 * (i % 32), 0, 20 * Math.floor(i / 32)];

/** Each ship circles its place, and turns as it goes. */
function fly(ships, time) {
  ships.forEach((ship, i) => {
    const [x, , z] = onGrid(i);
    ship.position.set(x + 3 * Math.cos(time + i), 0, z + 3 * Math.sin(time + i));
    ship.rotation.set(0, time + i, 0.3);
  });
}

// A draw looks at the parents again. This ends it there, where it first needs its renderer.
const noRenderer = new Proxy(
  {},
  {
    get: () => {
      throw noRenderer;
    },
  },
);

function beginDraw(particles) {
  try {
    particles.onAfterRender(noRenderer, undefined, noRenderer, undefined, particles.material);
  } catch (thrown) {
    if (thrown !== noRenderer) throw thrown;
  }
}

export async function fleet({ createParticles }, isAttached) {
  const particles = await createParticles({ seed: 1, capacity: 2 * CAPACITY });
  const ships = Array.from({ length: plays }, () => new Object3D());
  const scene = new Scene().add(particles, ...ships);
  const effect = fountain(LIVE / plays);
  const played = ships.map((ship, i) =>
    particles.play(effect, isAttached ? { parent: ship } : { position: onGrid(i) }),
  );
  return {
    /** The game's own work. */
    prepare() {
      fly(ships, particles.world.time);
      scene.updateMatrixWorld();
    },
    frame() {
      particles.update(DT);
      beginDraw(particles);
      particles.world.batches();
    },
    check() {
      expectNear('the count', particles.world.read().length, LIVE, 0.03 * LIVE);
      ships.forEach((ship) => (ship.position.y += 1));
      scene.updateMatrixWorld();
      beginDraw(particles);
      played.forEach(({ position }, i) => {
        const expected = isAttached ? ships[i].position.toArray() : onGrid(i);
        position.forEach((at, axis) => expectNear("a play's place", at, expected[axis], 1e-6));
      });
      particles.dispose();
    },
  };
}
