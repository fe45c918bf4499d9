// The oldest release of each host that package.json claims. The other tests run the newest.
/* global app */
import { readFileSync } from 'node:fs';
import { manifest } from '../../../web/tools/entries.js';
import { fiberApp } from './fiber-app.js';
import { draw, expectNear, isBlue, isRed, oldest, openApp, pixiApp, single, threeApp } from './support.js';

const carried = single({ sprite: 'square', size: 20, color: 'red' }, { space: 'local' });

test.each(['three', 'pixi.js', '@react-three/fiber'])('the oldest %s here is the one claimed', (name) => {
  const { version } = JSON.parse(readFileSync(`node_modules/${oldest[name]}/package.json`, 'utf8'));
  expect(manifest.peerDependencies[name]).toBe(`>=${version.replace(/(\.0)+$/, '')}`);
});

test('three.js', async () => {
  const page = await openApp(threeApp(), { alias: oldest });
  const picture = await draw(
    page,
    (effect) => {
      const parent = app.addPlane({ color: 'blue' }, 0, 0, 0);
      app.particles.play(effect, { parent, position: [30, 0, 0] });
      app.particles.update(0.05);
      parent.position.y = 20;
    },
    carried,
  );
  expect(await page.evaluate(() => app.THREE.REVISION)).toBe('163');
  expectNear(picture.bounds(isRed), { x: 130, y: 60, width: 20 }, 0);
  expect(
    (await draw(page, () => ((app.scene = app.scene.clone()), app.particles.dispose()))).count(isRed),
  ).toBe(0);
});

test('Pixi', async () => {
  const page = await openApp(pixiApp(), { alias: oldest });
  const picture = await draw(
    page,
    (effect) => {
      const parent = app.layer.addChild(new app.PIXI.Container());
      app.layer.addChild(app.block('blue', 50, 20));
      app.particles.play(effect, { parent, at: { x: 30, y: 0 } });
      app.particles.update(0.05);
      app.draw();
      parent.position.set(20, 30);
      app.layer.x = 10;
    },
    carried,
  );
  expectNear(picture.bounds(isRed), { left: 50, right: 60, y: 30 }, 0);
  expect(picture.count(isBlue)).toBe(400);
  expect((await draw(page, () => app.particles.destroy())).count(isRed)).toBe(0);
});

test('React Three Fiber, on React 18', async () => {
  const page = await openApp(fiberApp, { alias: oldest });
  await page.evaluate((effect) => app.show({ effect, ship: [30, 20, 0] }), carried);
  await page.waitForFunction(() => app.events.length);
  expectNear((await draw(page, () => app.draw())).bounds(isRed), { x: 130, y: 60, width: 20 }, 0);
  expect((await draw(page, () => app.show())).count()).toBe(0);
  expect(await page.evaluate(() => [app.events, app.worlds()])).toEqual([['ready'], []]);
});
