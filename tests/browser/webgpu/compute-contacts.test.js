// The world's colliders and sums over neighbours, in compute shaders beside the CPU.
/* global run, settle */
import { jest } from '@jest/globals';
import { emitting, expectTwins, openComputePage } from './support.js';

jest.setTimeout(300_000);

const bump = (x, z) => 0.4 * Math.sin(x) * Math.cos(z);
const grid = Array.from({ length: 81 }, (_, k) => [(k % 9) - 4, Math.floor(k / 9) - 4]);
const quads = grid.flatMap(([x, z], k) => (x < 4 && z < 4 ? [k, k + 9, k + 1, k + 1, k + 9, k + 10] : []));

const solids = [
  { type: 'plane', center: [0, -2, 0], normal: [0.1, 1, 0] },
  { type: 'sphere', center: [-8, 0, 0], radius: 1.5 },
  { type: 'box', center: [-5, 0, 0], size: [2, 1, 2], rotation: [10, 20, 30] },
  { type: 'capsule', center: [-2, 0, 0], radius: 0.6, length: 1.5, rotation: [0, 0, 70] },
  {
    type: 'heightField',
    center: [1, 0, 0],
    size: [3, 1, 3],
    heights: [
      [0, 0.3, 0],
      [0.2, 0.8, 0.1],
      [0, 0.4, 0.3],
    ],
  },
  {
    type: 'mesh',
    center: [4.5, 0, 0],
    size: [0.4, 1, 0.4],
    positions: grid.flatMap(([x, z]) => [x, bump(x, z), z]),
    indices: quads,
  },
  { type: 'mask', center: [8, 0, 0], size: [3, 2, 4] },
];

/** Runs in the page. */
async function amongSolids(stage, effect, { solids, steps }) {
  const data = Uint8ClampedArray.from({ length: 4 * 32 * 32 }, (_, k) =>
    Math.hypot(((k >> 2) % 32) - 16, (k >> 7) - 20) < 11 ? 255 : 0,
  );
  const added = solids.map((solid) =>
    stage.world.addCollider(solid.type === 'mask' ? { ...solid, image: new ImageData(data, 32) } : solid),
  );
  const hits = solids.map(() => 0);
  stage.play(effect).on('collision', 'p', ({ collider }) => hits[added.indexOf(collider)]++);
  for (let step = 0; step < steps; step++) {
    added[1].set({ center: [-8, step / 100, 0] });
    run(stage, 1);
  }
  await settle(stage);
  return hits;
}

test('each sort of collider turns particles as on the CPU, and is named by their events', async () => {
  const shower = emitting(
    {
      count: 1500,
      shape: { type: 'box', size: [20, 0.5, 2], offset: [0, 2.2, 0] },
      direction: [0, -1, 0],
      speed: 6,
    },
    {
      life: 9,
      forces: [{ type: 'gravity' }],
      colliders: [{ type: 'world', radius: 0.05, bounce: 0.6 }],
      look: { size: 0.1 },
    },
  );
  const [cpu, gpu] = await expectTwins(await openComputePage(), shower, amongSolids, {
    given: { solids, steps: 36 },
  });
  expect(Math.min(...cpu)).toBeGreaterThan(30);
  gpu.forEach((hits, k) => expect(Math.abs(hits - cpu[k])).toBeLessThanOrEqual(0.02 * cpu[k]));
});

test('balls that touch each other rest on the colliders as on the CPU', async () => {
  const balls = emitting(
    {
      count: 400,
      shape: { type: 'box', size: [20, 1, 1], offset: [0, 2, 0] },
      direction: [0, -1, 0],
      speed: 3,
    },
    {
      forces: [{ type: 'gravity' }, { type: 'contact', iterations: 1 }],
      colliders: [{ type: 'world' }],
      look: { size: 0.25 },
    },
  );
  await expectTwins(await openComputePage(), balls, amongSolids, {
    given: { solids, steps: 36 },
    isChaotic: true,
  });
});

test.each([
  ['flat', [12, 9, 0]],
  ['in depth', [6, 5, 4]],
])(
  'one step of sums is that of the CPU: %s, in two plays that overlap, with a few that are seen from afar',
  async (_, size) => {
    const shape = { type: 'box', size };
    const effect = emitting(
      { count: 2500, shape },
      {
        neighbors: { radius: 0.5 },
        variables: { crowd: 0 },
        step: ['crowd = sum(1)', 'velocity = vec3(crowd, sum(other.crowd) / 100, 0) + mean(other.offset)'],
        look: {},
      },
    );
    effect.particles.source.emit.push({ particle: 'watcher', count: 3, shape });
    effect.particles.watcher = {
      neighbors: { radius: 1.5, of: ['p'] },
      step: ['velocity = vec3(sum(0.01), 0, 0)'],
      look: {},
    };
    const [crowd] = await expectTwins(await openComputePage(), effect, async (stage, effect) => {
      stage.play(effect);
      stage.play(effect, { position: [1, 0, 0] });
      stage.world.step(1e-4);
      stage.world.step(1e-4);
      return (await settle(stage))[0].velocity[0];
    });
    expect(crowd).toBeGreaterThan(2);
  },
);

test('what lies on an element goes along when the page is scrolled', async () => {
  const snow = emitting(
    { count: 50, shape: { type: 'box', size: [1, 0.2, 0], offset: [0, 0.4, 0] } },
    { forces: [{ type: 'gravity' }], colliders: [{ type: 'world', bounce: 0, friction: 1 }], look: {} },
  );
  const body =
    '<hr style="position: absolute; margin: 0; top: 70px; width: 320px; height: 20px"><p style="position: absolute; top: 900px">End</p>';
  const page = await openComputePage({ body });
  const options = { camera: { type: 'orthographic', pixelsPerUnit: 50 } };
  const rises = await expectTwins(
    page,
    snow,
    async (stage, effect) => {
      const height = async () => (await settle(stage))[0].position[1];
      stage.canvas.parentElement.style.position = 'fixed';
      scrollTo(0, 0);
      stage.addCollider(document.querySelector('hr'));
      stage.play(effect);
      stage.advance(1);
      const before = await height();
      scrollTo(0, 40);
      await new Promise(requestAnimationFrame);
      stage.advance(0.05);
      const after = await height();
      return after - before;
    },
    { options },
  );
  expect(rises).toEqual([expect.closeTo(0.8, 1), expect.closeTo(0.8, 1)]);
});
