// What the picture shows of the world's past: order, trails, headings and last moments.
import { advance, emitting, expectNear, fakeFrames, openStage, screenshot, show, single } from './support.js';

const card = (color, type) => single({ sprite: 'square', size: 40, color }, type);

test('effects lie in the order in which they began, whatever else has ended', async () => {
  const page = await openStage();
  const play = (color) =>
    page.evaluate(
      (effect, color) => void ((globalThis.plays ??= {})[color] = stage.play(effect)),
      card(color),
      color,
    );
  const end = (color) => page.evaluate((color) => globalThis.plays[color].clear(), color);
  const top = async () => (await advance(page, 0.05)).at(100, 80).slice(0, 3);
  await play('lime');
  await play('red');
  await end('lime');
  await play('blue');
  expect(await top()).toEqual([0, 0, 255]);
  await play('lime');
  expect(await top()).toEqual([0, 255, 0]);
  await end('red');
  await play('red');
  expect(await top()).toEqual([255, 0, 0]);
});

test('a teleport draws no ribbon, and a move does', async () => {
  const page = await openStage();
  const litBetween = async (method) => {
    await show(page, single({ size: 10, trail: {} }), { position: [-80, 0, 0], seconds: 1 });
    await page.evaluate((method) => fx[method]([80, 0, 0]), method);
    const picture = await advance(page, 0.1);
    expect(picture.at(180, 80)[0]).toBeGreaterThan(200);
    return picture.count(([red], x) => red > 0 && x > 40 && x < 160);
  };
  expect(await litBetween('teleport')).toBe(0);
  expect(await litBetween('moveTo')).toBeGreaterThan(200);
});

test('a streak keeps its heading when it comes to rest', async () => {
  const page = await openStage();
  const look = { sprite: 'square', size: 10, aspect: 6, stretch: 0.01 };
  const dart = emitting(
    { count: 1, direction: [1, 0, 0], speed: 50 },
    { life: 99, forces: [{ type: 'drag', rate: 8 }], look },
  );
  expectNear((await show(page, dart, { seconds: 30 })).bounds(), { width: 60, height: 10 });
});

test('between long steps the last particle shows until it dies, and then the stage is clear and rests', async () => {
  const page = await openStage({ clock: 'auto', fixedStep: 50 / 60 }, { before: fakeFrames });
  const seen = await page.evaluate(
    (effect) => {
      // A frame is a fiftieth of a step, and the particle lives for a step and a half.
      const play = stage.play(effect);
      const seen = { shown: 0, shownWhenDone: 0 };
      for (let frame = 0; frame < 150; frame++) {
        tick(1, 1000 / 60);
        seen.shown += stage.stats.drawCalls && 1;
        seen.shownWhenDone += play.done && stage.stats.drawCalls && 1;
      }
      const { frames } = stage.stats;
      tick(5, 1000 / 60);
      return { ...seen, later: stage.stats.frames - frames, drawing: stage.stats.drawCalls };
    },
    card('red', { life: 75 / 60 }),
  );
  expect(seen).toMatchObject({ later: 0, drawing: 0 });
  expect(seen.shown).toBeGreaterThanOrEqual(74);
  expect(seen.shownWhenDone).toBeGreaterThan(20);
  await page.evaluate(() => frames(2));
  expect((await screenshot(page)).count()).toBe(0);
});
