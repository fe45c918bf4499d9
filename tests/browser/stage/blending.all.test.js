// How particles combine with each other and with the page.
import { advance, emitting, expectNear, openStage, screenshot, show, single } from './support.js';

const square = { sprite: 'square', size: 40 };
const pair = (look) => emitting({ count: 2 }, { life: 9, look: { ...square, ...look } });
const setPage = (page, css) => page.evaluate((css) => void (document.body.style.background = css), css);

function withoutFloatTargets() {
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return /color_buffer/.test(name) ? null : getExtension.call(this, name);
  };
}

test('light adds up, alpha covers, and both lie on the background', async () => {
  const page = await openStage({ background: '#000040' });
  const added = await show(page, pair({ color: '#400000', blend: 'add' }));
  expectNear(added.at(100, 80), [128, 0, 32]);
  expectNear(added.at(5, 5), [0, 0, 64], 0);
  expectNear((await show(page, pair({ color: 'red', opacity: 0.5 }))).at(100, 80), [191, 0, 16]);

  await page.evaluate(
    () => void (stage.world.clear(), stage.render(), (stage.background = 'rgb(255 0 0 / 50%)')),
  );
  expectNear((await advance(page, 0)).at(5, 5), [128, 0, 0]);
});

test.each([
  ['white', false],
  ['#36a', false],
  ['white', true],
])('a background of %s looks like a page of that colour (bloom: %s)', async (color, bloom) => {
  const page = await openStage({ bloom });
  const spark = single({ size: 24, color: '#f80', blend: 'add' });
  await setPage(page, color);
  const onPage = await show(page, spark);
  await setPage(page, 'black');
  await page.evaluate((color) => void (stage.background = color), color);
  const onBackground = await show(page, spark);

  expect(onBackground.at(103, 80)[2]).toBeLessThan(140);
  for (const x of [100, 103, 106, 110, 130]) expectNear(onBackground.at(x, 80), [...onPage.at(x, 80)]);
});

describe.each([
  ['float targets', undefined],
  ['the 8-bit fallback', withoutFloatTargets],
])('bloom with %s', (_, before) => {
  test('blends in linear light, and keeps the colours of opaque particles', async () => {
    const page = await openStage({ bloom: { strength: 0 }, background: 'black' }, { before });
    expectNear((await show(page, single({ ...square, opacity: 0.5 }))).at(100, 80), [188, 188, 188], 3);
    expectNear((await show(page, pair({ color: '#808080', blend: 'add' }))).at(100, 80), [176, 176, 176], 3);
    expectNear((await show(page, single({ ...square, color: '#ff8020' }))).at(100, 80), [255, 128, 32]);
  });

  test('keeps light past white, and spreads it as a halo', async () => {
    const page = await openStage({ bloom: true }, { before });
    const lamp = (intensity) => single({ sprite: 'disc', size: 16, color: '#f40', blend: 'add', intensity });
    const [plain, bright] = [await show(page, lamp(1)), await show(page, lamp(2))];
    const halo = [12, 20, 36].map((x) => bright.at(100 + x, 80)[0]);
    expect(halo).toEqual([...new Set(halo)].sort((a, b) => b - a));
    expect(halo[2]).toBeGreaterThan(3);
    expect(halo[0]).toBeGreaterThan(plain.at(112, 80)[0] + 10);
    expect(bright.at(100, 80)[0]).toBeGreaterThan(plain.at(100, 80)[0]);

    await page.evaluate(() => void (stage.bloom = false));
    expect((await advance(page, 0)).at(112, 80)[0]).toBe(0);
  });
});

test.each([false, true])('a transparent canvas is right on any page (bloom: %s)', async (bloom) => {
  const page = await openStage({ bloom });
  const spark = single({ size: 24, color: '#f80', blend: 'add' });
  const position = [-50, 30, 0];

  await setPage(page, 'white');
  const onWhite = await show(page, spark, { position });
  expect(onWhite.at(53, 50)[2]).toBeLessThan(140);
  // Orange has all the red there is, so any less than white's is a dark fringe.
  expect(onWhite.count(([red]) => red < 253)).toBe(0);
  expect(
    (await show(page, single({ sprite: 'smoke', size: 80, color: '#888' }))).at(100, 80)[0],
  ).toBeLessThan(240);
  expect((await show(page, single({ size: 80 }))).count(([red]) => red < 253)).toBe(0);

  await setPage(page, 'repeating-conic-gradient(#246 0 25%, #ddd 0 50%) 0 0 / 20px 20px');
  const bare = await show(page, single({ sprite: 'none' }));
  const lit = await show(page, spark, { position });
  expect(lit.difference(bare)).toBeGreaterThan(150);
  const changed = (pixel, x, y) => `${pixel}` !== `${bare.at(x, y)}`;
  expect(
    lit.count((pixel, x, y) => changed(pixel, x, y) && Math.hypot(x - 50, y - 50) > (bloom ? 80 : 13)),
  ).toBe(0);
  expect(lit.count((pixel, x, y) => pixel[0] < bare.at(x, y)[0] - 2)).toBe(0);
});

test('a halo fades before the edge of a transparent canvas, which would show as a box', async () => {
  const page = await openStage({ bloom: true });
  const lamp = single({ sprite: 'disc', size: 16, blend: 'add', intensity: 4 });
  const picture = await show(page, lamp, { position: [-76, 0, 0] });
  expect(picture.at(47, 80)[0]).toBeGreaterThan(20);
  expectNear(picture.at(0, 80)[0], 0, 3);
});

test('blended particles keep their order when others die', async () => {
  const page = await openStage();
  const colors = ['red', 'lime', 'blue', 'yellow', 'cyan', 'magenta'];
  const look = { ...square, color: { pick: colors } };
  const shape = { type: 'box', size: [120, 80, 0] };
  const effect = emitting({ count: 120, shape }, { life: { pick: [0.5, 9] }, look });
  const before = await show(page, effect, { seconds: 0.4 });
  const survivors = await page.evaluate(() => (stage.world.advance(0), stage.world.read()));
  const after = await advance(page, 0.3);
  const kept = new Set(await page.evaluate(() => stage.world.read().map(({ position }) => `${position}`)));

  // Away from the dead, nothing may change.
  const dead = survivors.filter(({ position }) => !kept.has(`${position}`));
  expect(dead.length).toBeGreaterThan(30);
  const all = survivors.map(({ position: [x, y] }, i) => ({
    x: 100 + x,
    y: 80 - y,
    dead: dead.includes(survivors[i]),
    color: survivors[i].color,
  }));
  const covers = (particle, x, y) => Math.max(Math.abs(x - particle.x), Math.abs(y - particle.y)) < 22;
  const couldBeDead = (x, y) =>
    all.some(
      (particle) =>
        particle.dead &&
        covers(particle, x, y) &&
        [0, 1, 2].every((i) => particle.color[i] < 0.5 || before.at(x, y)[i] > 0),
    );
  const pure = (pixel) => pixel.every((channel) => channel % 255 === 0) && pixel[0] + pixel[1] + pixel[2] > 0;
  const steady = [...before.where((pixel, x, y) => pure(pixel) && !couldBeDead(x, y))];
  expect(steady.length).toBeGreaterThan(500);
  expect(steady.filter(({ x, y }) => `${before.at(x, y)}` !== `${after.at(x, y)}`)).toEqual([]);
});

test('sorted particles are drawn far to near, from any side', async () => {
  const page = await openStage();
  const shape = {
    type: 'points',
    points: [
      [0, 0, 5],
      [0, 0, -5],
    ],
    colors: ['red', 'blue'],
  };
  const picture = await show(
    page,
    emitting({ count: 2, shape }, { life: 9, look: { ...square, sort: true } }),
  );
  expectNear(picture.at(100, 80), [255, 0, 0]);
  await page.evaluate(() => void ((stage.camera.yaw = 180), stage.render()));
  expectNear((await screenshot(page)).at(100, 80), [0, 0, 255]);
});
