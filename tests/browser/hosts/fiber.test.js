// sparkfield/fiber, in React's development build.
/* global app, holdings */
import { fiberApp } from './fiber-app.js';
import { draw, expectNear, isBlue, isRed, openApp, screenshot, single, trackHoldings } from './support.js';

const effect = {
  ...single({ sprite: 'square', size: 20, color: { param: 'tint' } }, { space: 'local' }),
  params: { tint: 'red' },
};

/** Renders, waits until so many events have come in all, and takes a picture. */
async function show(page, props, events) {
  await page.evaluate((props) => app.show(props), props);
  await page.waitForFunction((count) => app.events.length >= count, {}, events);
  return draw(page, () => app.draw());
}
const summary = (page) => page.evaluate(() => [app.events, app.worlds().map((world) => world.playing)]);

test('it plays once in strict mode, follows its parent, takes changes with no restart, and leaves nothing', async () => {
  const page = await openApp(fiberApp, { before: trackHoldings });
  expectNear((await show(page, { effect }, 1)).bounds(isRed), { x: 100, y: 80, width: 20 }, 0);

  const moved = await show(
    page,
    { effect, ship: [40, 20, 0], position: [10, 0, 0], scale: 2, params: { tint: 'blue' } },
    1,
  );
  expectNear(moved.bounds(isBlue), { x: 150, y: 60, width: 40 }, 0);
  expect((await show(page, { effect, visible: false, paused: true }, 1)).count()).toBe(0);
  expect(await page.evaluate(() => app.play.paused)).toBe(true);
  expect((await show(page, { effect, twice: true }, 1)).count(isRed)).toBe(800);
  expect(await summary(page)).toEqual([['ready'], [2]]);
  const passed = await page.evaluate(() => {
    const { world } = app.hooked;
    const before = world.time;
    app.draw();
    return world.time - before;
  });
  expect(passed).toBeCloseTo(0.05, 1.5);

  const held = await page.evaluate(() => holdings().glObjects);
  expect((await show(page, undefined, 1)).count()).toBe(0);
  expect(await summary(page)).toEqual([['ready'], []]);
  expect(await page.evaluate(() => app.play.done)).toBe(true);
  expect(await page.evaluate(() => holdings().glObjects)).toBeLessThan(held);
});

test('a ParticleWorld has its own options, failures are told once, and frames are asked for on demand', async () => {
  const page = await openApp(fiberApp);
  await show(page, { effect, world: { capacity: -1 } }, 1);
  await show(page, { effect: single({ color: 'redd' }), world: { capacity: 1 } }, 2);
  expect((await show(page, { effect, twice: true, world: { capacity: 1 } }, 3)).count(isRed)).toBe(400);
  expect(await summary(page)).toEqual([['capacity', 'particles.p.look.color', 'ready'], [1]]);

  const settings = () => page.evaluate(() => [app.hooked.fog, app.events.length]);
  expect(await settings()).toEqual([true, 3]);
  await show(page, { effect, world: { capacity: 1, fog: false } }, 3);
  expect(await settings()).toEqual([false, 3]);

  await page.evaluate((effect) => app.show({ effect }, 'demand'), single({}, { life: 0.3 }));
  await page.waitForFunction(() => app.events.includes('finished'));
  expect(await page.evaluate(() => [app.events.slice(3), app.worlds().length])).toEqual([
    ['ready', 'finished'],
    1,
  ]);
});

test('an effect has layers and a render order of its own, which apply at once', async () => {
  const page = await openApp(fiberApp);
  expect((await show(page, { effect, layers: 2 }, 1)).count()).toBe(0);
  expect((await show(page, { effect, layers: [0, 2] }, 1)).count(isRed)).toBe(400);
  const behind = { effect, twice: true, position: [0, -45, -10], params: { tint: 'blue' } };
  expect((await show(page, behind, 1)).count(isBlue)).toBe(0);
  expect((await show(page, { ...behind, renderOrder: 1 }, 1)).count(isBlue)).toBeGreaterThan(300);
});

test("a ParticleWorld takes the game's meshes and a pool of lights, and the scene's light falls on it", async () => {
  const page = await openApp(`
    import { Canvas } from '@react-three/fiber';
    import { createRoot } from 'react-dom/client';
    import { ParticleEffect, ParticleWorld } from 'sparkfield/fiber';
    import { BoxGeometry, Mesh, MeshStandardMaterial } from 'three';
    const crate = new Mesh(new BoxGeometry(), new MeshStandardMaterial({ color: 'lime' }));
    const root = createRoot(document.body.appendChild(document.createElement('main')));
    globalThis.app = (effects, lights) => root.render(
      <Canvas flat style={{ width: 200, height: 160 }} camera={{ fov: 90, position: [0, 0, 80] }}>
        <directionalLight position={[0, 0, 9]} color="yellow" intensity={3} />
        <mesh position={[0, -50, -5]}><planeGeometry args={[40, 40]} /><meshStandardMaterial color="blue" /></mesh>
        <ParticleWorld meshes={{ crate }} lights={lights}>
          {effects.map(([effect, position], key) => <ParticleEffect key={key} effect={effect} position={position} />)}
        </ParticleWorld>
      </Canvas>,
    );`);
  const effects = [
    [single({ mesh: { host: 'crate' }, size: 20 }), [-50, 0, 0]],
    [single({ sprite: 'square', size: 20, light: {} }), [50, 0, 0]],
    [single({ size: 0.1, color: 'blue', pointLight: { intensity: 100, range: 30 } }), [0, -50, 5]],
  ];
  const huesOf = (picture) =>
    [
      [45, 80],
      [150, 80],
      [100, 124],
    ].map((at) => [...'rgb'].filter((_, channel) => picture.at(...at)[channel] > 140).join(''));
  for (const [lights, hues] of [
    [1, 'g,rg,b'],
    [0, 'g,rg,'],
  ]) {
    await page.evaluate((...given) => app(...given), effects, lights);
    let seen;
    for (let tries = 0; tries < 100 && seen !== hues; tries++) seen = huesOf(await screenshot(page)).join();
    expect(seen).toBe(hues);
  }
});
