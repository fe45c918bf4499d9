// What the CPU knows of looks that shaders finish, and the values that authors shape them with.
import { mistakeIn } from '../formulas/support.js';
import { emitting, open, times } from './support.js';

const near = (numbers) => numbers.map((number) => expect.closeTo(number, 2));

async function readLooks(look, { count = 1, seconds = 0.01, ...type } = {}) {
  const world = await open();
  world.play(emitting({ count }, { life: 1, look, ...type }));
  world.step(seconds);
  return world.read({ look: true });
}

test("read gives a formula for each pixel at the sprite's middle", async () => {
  const [{ color, intensity }] = await readLooks(
    {
      color: { formula: 'rgb(uv.x, normal.z, pixelPosition.x)' },
      opacity: { formula: 'screenUv.y * toCamera.z', times: 0.5 },
      intensity: { formula: '6 * uv.y' },
    },
    { birth: ['position.x = 0.2'] },
  );
  expect([...color, intensity]).toEqual(near([0.5, 1, 0.2, 0.25, 3]));
});

test('a variable hides the name of a pixel, so older files keep their meaning', async () => {
  const [{ size }] = await readLooks({ size: { formula: 'normal' } }, { variables: { normal: 3 } });
  expect(size).toBe(3);
});

test.each([
  [{ birth: ['position = normal'] }, 'birth[0]'],
  [{ forces: [{ type: 'drag', rate: { formula: 'uv.x' } }] }, 'forces[0].rate'],
  [{ look: { erosion: { amount: { formula: 'screenUv.x' } } } }, 'look.erosion.amount'],
  [{ look: { links: { opacity: { formula: 'pixelPosition.x' } } } }, 'look.links.opacity'],
])('%j has no pixel', async (type, field) => {
  expect(mistakeIn(await open(), emitting({ count: 1 }, type))).toMatchObject({
    path: `particles.dot.${field}`,
    message: expect.stringContaining('there is no pixel'),
  });
});

test.each([
  [times(60, (k) => `uv.x * random(${k})`), 'read fewer values'],
  [times(100, (k) => `noise(vec3(uv, uv.x) * ${k + 2})`), 'operations for each pixel'],
])('a look that no shader could hold is refused (%#)', async (terms, message) => {
  const look = { opacity: { formula: terms.join('+') } };
  expect(mistakeIn(await open(), emitting({ count: 1 }, { look }))).toMatchObject({
    code: 'limit-exceeded',
    path: 'particles.dot.look',
    message: expect.stringContaining(message),
  });
});

describe('a smooth curve', () => {
  async function sizesAlong(overLife) {
    const world = await open();
    world.play(emitting({ count: 1 }, { life: 1, look: { size: { overLife, ease: 'smooth' } } }));
    world.step(0.01);
    return [...world.batches()[0].curves.size];
  }
  const keys = [
    [0, 0],
    [51 / 255, 1],
    [102 / 255, 5],
    [204 / 255, 5.5],
    [1, 2],
  ];

  test('meets its keys with no corner, and never passes them', async () => {
    const sizes = await sizesAlong(keys);
    expect([0, 51, 102, 204, 255].map((i) => sizes[i])).toEqual(near(keys.map(([, size]) => size)));
    expect(Math.max(...sizes)).toBeCloseTo(5.5, 4);
    const slopes = sizes.slice(1).map((size, i) => size - sizes[i]);
    // Straight segments would turn by 0.07 at a key, and `inOut` would stop there.
    expect(Math.max(...slopes.slice(1).map((slope, i) => Math.abs(slope - slopes[i])))).toBeLessThan(0.01);
    expect(slopes[51]).toBeCloseTo(2 / (51 / 1 + 51 / 4), 2);
  });

  test('keeps a line straight, and a jump a jump', async () => {
    const sizes = await sizesAlong([
      [0, 0],
      [0.1, 1],
      [0.5, 5],
      [0.5, 1],
      [1, 1],
    ]);
    expect([sizes[51], sizes[102], sizes[153]]).toEqual(near([2, 4, 1]));
  });
});

test("a child's size is multiplied by its emitter's at that moment, and scaled once", async () => {
  const world = await open();
  const burst = { particle: 'child', count: 1, delay: 0.5 };
  const particles = {
    parent: {
      life: 1,
      look: { size: { formula: '8 * progress' } },
      emit: [{ ...burst, inherit: { size: true } }, burst],
    },
    child: { life: 9, look: { size: 0.5 } },
  };
  world.play({ version: 1, start: 'parent', particles }, { scale: 3 });
  for (let step = 0; step < 12; step++) world.step(0.1);
  expect(world.read().map(({ size }) => size)).toEqual(near([6, 1.5]));
});

test('a flipbook shows the frame that a formula chooses, and wraps', async () => {
  const flipbook = { columns: 2, rows: 2, frame: { formula: '2.5 * index - 1' } };
  const looks = await readLooks({ sprite: { text: 'a' }, flipbook }, { count: 3 });
  expect(looks.map(({ frame }) => frame)).toEqual([3, 1.5, 0]);
});

test('each particle takes one mesh of a pick, about evenly', async () => {
  const pick = [{ type: 'box' }, { type: 'ball' }, { type: 'cone' }];
  const looks = await readLooks({ mesh: { pick } }, { count: 900 });
  for (const option of [0, 1, 2])
    expect(Math.abs(looks.filter(({ mesh }) => mesh === option).length - 300)).toBeLessThan(60);
});

test.each([
  [{ mesh: { pick: [{ type: 'box' }, { type: 'ball', solid: false }] } }, 'mesh.pick[1].solid'],
  [
    { mesh: { pick: [{ type: 'box' }, { type: 'triangles', positions: [[0, 0, 0]] }] } },
    'mesh.pick[1].positions',
  ],
  [{ sprite: { text: 'a' }, flipbook: { columns: 2, fps: 3, frame: 1 } }, 'flipbook.frame'],
  [{ light: { normalMap: 'bumps' } }, 'light.normalMap'],
])('%j is refused', async (look, field) => {
  expect(mistakeIn(await open(), emitting({ count: 1 }, { look })).path).toBe(`particles.dot.look.${field}`);
});
