// Where a picture must have a gap, and where it must have none.
import { advance, emitting, openStage, show } from './support.js';

const look = { size: 8, sprite: 'none', ribbon: { width: 1, opacity: 1 } };
/** Whether the left end, the middle and the right end of the middle row show anything. */
const litParts = (picture) =>
  [
    [0, 40],
    [50, 150],
    [160, 200],
  ].map(([from, to]) =>
    Array.from({ length: to - from }, (_, x) => picture.at(from + x, 80)[0]).some((red) => red > 10),
  );

test('a ribbon is not drawn across a teleport', async () => {
  const page = await openStage();
  await page.evaluate(
    (effect) => {
      const fx = stage.play(effect, { position: [-90, 0, 0] });
      for (const start of [-90, 70]) {
        fx.teleport([start, 0, 0]);
        fx.moveTo([start + 20, 0, 0]);
        stage.advance(0.1);
      }
    },
    emitting({ rate: 120 }, { life: 3, look }),
  );
  expect(litParts(await advance(page, 0.02))).toEqual([true, false, true]);
});

const rightward = { direction: [1, 0, 0], speed: 60 };
test.each([
  ['its particles wrap', emitting({ rate: 30, ...rightward }, { life: 0.5, edges: 'wrap', look })],
  [
    'its emitter wraps',
    {
      version: 1,
      start: 'source',
      particles: {
        source: { emit: [{ particle: 'boat', count: 1, ...rightward }] },
        boat: { life: 9, edges: 'wrap', emit: [{ particle: 'foam', rate: 60 }] },
        foam: { life: 9, look },
      },
    },
  ],
])('nor across the view when %s', async (_, effect) => {
  const picture = await show(await openStage(), effect, { position: [85, 0, 0], seconds: 0.45 });
  expect(litParts(picture)).toEqual([true, false, true]);
});

test('squares of one pixel tile an opaque picture', async () => {
  const points = Array.from({ length: 100 }, (_, k) => [(k % 10) - 4.5, Math.floor(k / 10) - 4.5, 0]);
  const effect = emitting(
    { count: 100, shape: { type: 'points', points } },
    { look: { sprite: 'square', size: 1 } },
  );
  const picture = await show(await openStage(), effect);
  expect([95, 100, 104, 105].map((x) => picture.at(x, 80)[0])).toEqual([255, 255, 255, 0]);
});

test.each([[{ sprite: 'square' }], [{ sprite: 'square', mesh: { type: 'box' } }]])(
  'a tumbling %j is still once it has landed',
  async (shape) => {
    const page = await openStage();
    const landing = {
      forces: [{ type: 'gravity', acceleration: [0, -100, 0] }],
      colliders: [{ type: 'plane', center: [0, -20, 0], bounce: 0 }],
    };
    await show(
      page,
      emitting({ count: 1 }, { life: 9, ...landing, look: { ...shape, size: 50, tumble: 200 } }),
      { seconds: 1.5 },
    );
    const [first, second] = [await advance(page, 0.1), await advance(page, 0.3)];
    const changed = first.data.filter((value, k) => Math.abs(value - second.data[k]) > 8).length;
    expect([first.data.some(Boolean), changed]).toEqual([true, 0]);
  },
);
