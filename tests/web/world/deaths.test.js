// Where and when a death is heard.
import { emitting, open, run } from './support.js';

async function deathsOf(type, speed) {
  const world = await open();
  world.addCollider({ type: 'plane' });
  const fx = world.play(emitting({ count: 500, direction: [0, -1, 0], speed }, type), {
    position: [0, 1.1, 0],
  });
  const deaths = [];
  fx.on('death', 'dot', (event) => deaths.push(event));
  run(world, 0.5);
  expect(deaths).toHaveLength(500);
  return deaths;
}

describe.each([[{ type: 'world' }], [{ type: 'plane', center: [0, -1.1, 0] }]])(
  'at the collider %j',
  (collider) => {
    test('none lies under the floor that it bounced on', async () => {
      const deaths = await deathsOf({ life: [0.02, 0.06], colliders: [{ ...collider, bounce: 1 }] }, 30);
      expect(Math.min(...deaths.map(({ position }) => position[1]))).toBeGreaterThan(-1e-4);
    });

    test('a kill is heard at the time of the hit, with the velocity on the way in', async () => {
      for (const { time, position, velocity } of await deathsOf(
        { life: 9, colliders: [{ ...collider, kill: true }] },
        30,
      ))
        expect([time, position[1], velocity[1]]).toBeNear([1.1 / 30, 0, -30], 1e-4);
    });
  },
);
