// sparkfield/pixi, on a real Pixi stage.
/* global app, holdings */
import { draw, emitting, expectNear, isBlue, isLime, isRed, openApp, pixiApp } from './support.js';
import { redSquare, single, trackHoldings } from './support.js';

/** 40 wide and 10 tall. */
const bar = single({ sprite: 'square', size: 40, aspect: 0.25, color: 'red' }, { space: 'local' });

function playAt(effect, x, y) {
  app.particles.world.clear();
  app.particles.play(effect, { at: { x, y } });
  app.particles.update(0.05);
}

test("it draws in Pixi's pixels, under its parents' transforms, and things fall down the screen", async () => {
  const page = await openApp(pixiApp());
  expectNear((await draw(page, playAt, bar, 50, 30)).bounds(), { x: 50, y: 30, width: 40, height: 10 }, 0);
  const turned = await draw(page, () => {
    Object.assign(app.layer, { x: 150, y: 10, angle: 90 });
    app.particles.scale.set(2);
  });
  expectNear(turned.bounds(), { x: 90, y: 110, width: 20, height: 80 }, 0);
  const grouped = await draw(page, () => {
    app.layer.isRenderGroup = true;
    app.layer.angle = 0;
    app.particles.scale.set(-1, 3);
  });
  expectNear(grouped.bounds(), { x: 100, y: 100, width: 40, height: 30 }, 0);
  expect((await draw(page, () => (app.layer.visible = false))).count()).toBe(0);

  const fallen = await draw(
    page,
    async (effect) => {
      const particles = app.pixi.stage.addChild(await app.createParticles());
      particles.play(effect, { at: { x: 100, y: 20 } });
      for (let frame = 0; frame < 60; frame++) particles.update(1 / 60);
      app.seen = particles.toPixels(particles.world.read()[0].position);
    },
    single({ sprite: 'square', size: 0.2 }, { forces: [{ type: 'gravity', acceleration: [0, -4, 0] }] }),
  );
  expectNear(fallen.bounds(), { x: 100, y: 120, width: 10 });
  expectNear(await page.evaluate(() => app.seen), { x: 100, y: 120 });
});

test("it keeps its place among the children, and Pixi's state and its own do not mix", async () => {
  const page = await openApp(pixiApp({ simulate: 'gpu' }));
  await draw(page, playAt, single({ sprite: { text: 'T' }, size: 60, color: 'red', blend: 'add' }), 30, 120);
  const picture = await draw(
    page,
    async (square) => {
      const { layer, particles, block, PIXI } = app;
      layer.addChildAt(block('lime', 80, 70), 0);
      layer.addChildAt(Object.assign(block('lime', 0, 0), { blendMode: 'add' }), 1);
      layer.addChild(block('blue', 100, 70), Object.assign(block('blue', 0, 0), { blendMode: 'add' }));
      layer.addChild(new PIXI.Graphics().circle(170, 30, 10).fill('blue'));
      particles.play(square, { at: { x: 100, y: 80 } });
      await new Promise((done) => setTimeout(done, 100));
      for (let frame = 0; frame < 3; frame++) (particles.update(0.02), app.draw());
    },
    emitting({ count: 1, speed: 0 }, { life: 9, look: redSquare.particles.p.look }),
  );
  const colors = [
    [85, 80],
    [95, 80],
    [105, 80],
    [10, 10],
    [170, 30],
  ].map((place) => picture.at(...place).slice(0, 3));
  expect(colors).toEqual([
    [0, 255, 0],
    [255, 0, 0],
    [0, 0, 255],
    [0, 255, 255],
    [0, 0, 255],
  ]);
  const inRows = (top, bottom) =>
    picture.count((pixel, x, y) => x < 70 && y >= top && y < bottom && isRed(pixel));
  expect(inRows(90, 105)).toBeGreaterThan(2 * inRows(135, 150)); // The letter stands upright.
  expect(
    await page.evaluate(() => [app.pixi.renderer.gl.getError(), app.particles.kinds.map((it) => it.runsOn)]),
  ).toEqual([0, expect.arrayContaining(['gpu'])]);
});

test('masks, filters, render textures and a high resolution work', async () => {
  const page = await openApp(pixiApp({}, { resolution: 2, autoDensity: true }));
  await draw(page, playAt, bar, 100, 40);
  const masked = await draw(
    page,
    () => (app.layer.mask = new app.PIXI.Graphics().rect(100, 0, 100, 160).fill()),
  );
  expectNear(masked.bounds(), { left: 100, right: 120, y: 40 }, 0);

  const filtered = await draw(page, () => {
    const { PIXI, layer } = app;
    const redToLime = new PIXI.ColorMatrixFilter();
    redToLime.matrix = [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0];
    app.particles.boundsArea = new PIXI.Rectangle(60, 20, 80, 50);
    Object.assign(layer, { mask: null, filters: [redToLime] });
  });
  expectNear(filtered.bounds(isLime), { x: 100, y: 40, width: 40, height: 10 }, 0);

  const copied = await draw(page, () => {
    const { PIXI, pixi, layer } = app;
    layer.filters = [];
    const target = PIXI.RenderTexture.create({ width: 200, height: 80 });
    pixi.renderer.render({ container: pixi.stage, target });
    pixi.stage.addChild(Object.assign(new PIXI.Sprite(target), { y: 70, x: 10 }));
  });
  expectNear(
    copied.bounds((pixel, x, y) => y > 60 && isRed(pixel)),
    { x: 110, y: 110, width: 40 },
    0,
  );
});

test('a play follows its parent to the picture, turned or mirrored, and stops with it', async () => {
  const page = await openApp(pixiApp({ pixelsPerUnit: 2 }));
  const dot = (color, y) => ({
    space: 'local',
    look: { sprite: 'square', size: 3, color },
    birth: [`position.y = ${y}`],
  });
  const emit = ['base', 'tip'].map((particle) => ({ particle, count: 1, speed: 0 }));
  const arrow = {
    version: 1,
    start: 'source',
    particles: { source: { emit }, base: dot('red', 0), tip: dot('blue', 10) },
  };
  const upright = await draw(
    page,
    (effect) => {
      const { PIXI, pixi, layer, particles } = app;
      layer.position.set(7, 9);
      app.ship = pixi.stage.addChild(new PIXI.Container({ x: 50, y: 60 }));
      app.fx = particles.play(effect, { parent: app.ship, at: { x: 10, y: 5 } });
      particles.update(0.05);
    },
    arrow,
  );
  const places = (picture) => [isRed, isBlue].map((test) => picture.bounds(test)).map(({ x, y }) => [x, y]);
  expect(places(upright)).toEqual([
    [60, 65],
    [60, 45],
  ]);
  expect(places(await draw(page, () => Object.assign(app.ship, { x: 100, angle: 90 })))).toEqual([
    [95, 70],
    [115, 70],
  ]);
  expect(places(await draw(page, () => ((app.ship.angle = 0), app.ship.scale.set(-2, 2))))).toEqual([
    [80, 70],
    [80, 30],
  ]);
  expect(
    (
      await draw(page, () => (app.ship.destroy(), app.particles.update(0.05), app.particles.update(0.05)))
    ).count(),
  ).toBe(0);
  expect(await page.evaluate(() => app.fx.done)).toBe(true);
});

test('it survives a lost context, destroy frees its GL objects, and bad input names its field', async () => {
  const page = await openApp(pixiApp(), { before: trackHoldings });
  const before = await draw(page, playAt, redSquare, 50, 50);
  const after = await draw(page, async () => {
    const { canvas, renderer } = app.pixi;
    const next = (type) => new Promise((done) => canvas.addEventListener(type, () => setTimeout(done)));
    const context = renderer.gl.getExtension('WEBGL_lose_context');
    context.loseContext();
    await next('webglcontextlost');
    context.restoreContext();
    await next('webglcontextrestored');
  });
  expect([before.count(), after.difference(before, 0)]).toEqual([400, 0]);

  const result = await page.evaluate(async (effect) => {
    const start = holdings().glObjects;
    const more = app.layer.addChild(await app.createParticles());
    const fx = more.play(effect);
    more.update(0.05);
    app.draw();
    const grew = holdings().glObjects > start;
    const calls = [
      () => more.play(effect, { at: { x: 1 } }),
      () => more.play(effect, { at: { x: 1, y: 1 }, position: [0, 0, 0] }),
      () => more.play(effect, { parent: {} }),
      () => app.createParticles({ pixelsPerUnit: 0 }),
    ];
    const paths = await Promise.all(
      calls.map(async (call) => call()).map((it) => it.catch(({ path }) => path)),
    );
    more.destroy();
    more.destroy();
    app.draw();
    return [grew, holdings().glObjects - start, fx.done, paths];
  }, redSquare);
  expect(result).toEqual([true, 0, true, ['at.y', 'position', 'parent', 'pixelsPerUnit']]);
});
