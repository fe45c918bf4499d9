/* global start */
import * as presets from 'sparkfield/presets';
import { differs, openStage, screenshot } from './support.js';

test('each preset shows on a white page, and in another colour when it is given one', async () => {
  const page = await openStage(
    { camera: {} },
    { files: { '/page.css': 'body { margin: 0; background: white }' } },
  );
  await page.evaluate(() => void (globalThis.start = stage.world.snapshot()));
  const pictureOf = async (effect, params) => {
    await page.evaluate(
      async (effect, params, isLate) => {
        stage.world.restore(start);
        await stage.world.load(effect, params);
        const fx = stage.play(effect, { params });
        fx.seek(fx.endless || isLate ? 2.5 : 0.3);
        fx.moveTo([0.5, 0, 0]);
        stage.advance(0.1);
      },
      effect,
      params,
      effect === presets.shell,
    );
    return screenshot(page);
  };
  const failures = [];
  for (const [name, effect] of Object.entries(presets)) {
    const [key] = Object.entries(effect.params).find(
      ([, param]) => param.colors ?? typeof (param.default ?? param) === 'string',
    );
    const [own, green] = [await pictureOf(effect, {}), await pictureOf(effect, { [key]: 'green' })];
    const counts = [own.count((pixel) => differs(pixel, [255, 255, 255], 24)), own.difference(green)];
    if (Math.min(...counts) < 15) failures.push([name, key, ...counts]);
  }
  expect(failures).toEqual([]);
}, 240_000);

async function pictureOn(background, effect, params) {
  const page = await openStage(
    { camera: {}, background },
    { body: '<div id="box" style="height: 300px"></div>', viewport: { width: 480, height: 300 } },
  );
  await page.evaluate(
    (effect, params) => {
      stage.play(effect, { params, prewarm: 5 });
      stage.advance(0.1);
    },
    effect,
    params,
  );
  return screenshot(page);
}

test.each(['rain', 'snow'])('%s stands out on white, and on black', async (name) => {
  for (const level of [255, 0]) {
    const picture = await pictureOn(level ? 'white' : 'black', presets[name]);
    expect(picture.count((pixel) => differs(pixel, [level, level, level], 50))).toBeGreaterThan(1000);
  }
});

test('a dyed fire is white hot at its core, and of its dye further out', async () => {
  const picture = await pictureOn('black', presets.fire, { color: 'cyan' });
  expect(picture.count(([red, green, blue]) => red > 130 && Math.min(green, blue) > 230)).toBeGreaterThan(
    300,
  );
  expect(picture.count(([red, green]) => red < 30 && green > 90)).toBeGreaterThan(3000);
});
