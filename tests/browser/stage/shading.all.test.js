// Ramps, erosion, scrolling, light, blending and softness.
import { cells, blue, curve, green, openLooks, red, white } from './look-support.js';
import { advance, expectNear, light } from './support.js';

const files = { '/strip.png': cells([[red, green, blue, white]]) };
const square = { sprite: 'square', size: 100 };

describe.each(['cpu', 'gpu'])('on the %s', (simulate) => {
  test('a ramp follows density, noise erodes, pictures scroll and fade, and light has a side', async () => {
    const { page, draw } = await openLooks(simulate, {}, { files });
    const ramped = await draw({ size: 140, ramp: ['red', 'red', 'blue'] });
    expectNear(ramped.at(100, 80), { 0: 0, 2: 255 }, 6);
    expectNear(ramped.at(135, 80), [80, 0, 0], 4); // Half way out, a glow has this cover.

    const left = [
      light(await draw({ ...square, erosion: { across: 8, along: 8, softness: 0 } }, { seconds: 1 / 60 })),
    ];
    const half = await advance(page, 1);
    left.push(light(half), light(await advance(page, 0.95)));
    expectNear(left, { 0: 10000, 1: 5000, 2: 0 }, 1200);
    expect(half.count(([r]) => r > 250)).toBeGreaterThan(0.6 * left[1]);

    const sprite = { image: '/strip.png' };
    const scrolled = await draw({ sprite, size: 160, scroll: [0.25, 0, 0] }, { seconds: 1 });
    expect([40, 80, 120, 160].map((x) => scrolled.at(x, 80))).toEqual([white, red, green, blue]);
    const flipbook = { columns: 4, fps: 1, smooth: true };
    expectNear((await draw({ sprite, size: 40, flipbook }, { seconds: 1.25 })).at(100, 80), [0, 191, 64], 6);

    const lit = await draw({ sprite: 'disc', size: 100, light: { direction: [1, 0, 0], ambient: 0.2 } });
    expectNear(lit.at(60, 80)[0], 51);
    expect(lit.at(140, 80)[0]).toBeGreaterThan(230);
  });

  test('a blend goes from add to alpha over life, multiplies or screens', async () => {
    const { page, draw } = await openLooks(simulate, { background: '#408040' });
    const over = async (blend, seconds) =>
      (await draw({ ...square, color: '#800080', blend }, { seconds })).at(100, 80);
    expectNear(await over('multiply'), [32, 0, 32]);
    expectNear(await over(1), [128, 0, 128]);

    // On an opaque canvas, light adds to what was drawn before it.
    await page.evaluate(() => void (stage.background = 'black'));
    const twice = { emit: { count: 2 } };
    const stacked = async (blend, seconds) =>
      (await draw({ ...square, color: '#600', blend }, { ...twice, seconds })).at(100, 80)[0];
    expectNear(await stacked('screen'), 255 * (1 - 0.6 ** 2));
    expectNear(await stacked(curve(0, 1), 0.5), 102 * 1.75, 3);
    expectNear(await stacked(curve(0, 1), 1.5), 102 * 1.25, 3);
  });

  test('it fades into the floor that it was born over, and near the camera', async () => {
    const { page, draw } = await openLooks(simulate);
    const soft = { floor: -20, distance: 40 };
    const column = (picture) => [50, 80, 105].map((y) => picture.at(100, y)[0]);
    expectNear(column(await draw({ ...square, soft })), [255, 125, 0], 4);
    await page.evaluate(() => fx.moveTo([0, 50, 0]));
    expectNear(column(await advance(page, 0.2)), [255, 125, 0], 4);
    expectNear(column(await draw({ ...square, soft }, { rotation: [0, 0, 180] })), [0, 130, 255], 4);

    const camera = { type: 'perspective', distance: 10 };
    const near = await draw({ sprite: 'square', size: 2, soft: { camera: 20 } }, { camera });
    expectNear(near.at(100, 80)[0], 128);
  });
});

test('the newest can be drawn at the back', async () => {
  const { draw } = await openLooks('cpu');
  const top = async (newestBehind) => {
    const color = { formula: 'age > 0.5 ? rgb(1, 0, 0) : rgb(0, 0, 1)' };
    return (await draw({ ...square, color, newestBehind }, { emit: { every: 0.4 }, seconds: 0.6 })).at(
      100,
      80,
    );
  };
  expect([await top(false), await top(true)]).toEqual([blue, red]);
});
