// A particle does what the host's own sprite would do in its place.
/* global app */
import { draw, isRed, oldest, openApp, pixiApp, redSquare, single, threeApp } from './support.js';

describe.each([
  ['newest', undefined],
  ['oldest', oldest],
])('in the %s', (_, alias) => {
  test.each([
    ['three.js', threeApp() + 'app.group = () => new THREE.Group(); app.root = scene; app.add = "add";'],
    ['Pixi', pixiApp() + 'app.group = () => new PIXI.Container(); app.root = layer; app.add = "addChild";'],
  ])('%s, a hidden ancestor hides an attached play, which goes on', async (_, source) => {
    const page = await openApp(source, { alias });
    const shows = async (...change) => (await draw(page, ...change)).count(isRed) > 0;
    const start = (effect) => {
      const [hero, torch] = [app.group(), app.group()];
      app.root[app.add](hero);
      hero[app.add](torch);
      Object.assign(app, { hero, fx: app.particles.play(effect, { parent: torch }) });
      app.particles.update(0.05);
    };
    expect(await shows(start, redSquare)).toBe(true);
    expect(await shows(() => (app.hero.visible = false))).toBe(false);
    expect(await shows(() => (app.saved = app.particles.world.snapshot()))).toBe(false);
    expect(await shows(() => app.particles.update(0.5))).toBe(false);
    expect(await page.evaluate(() => [app.fx.visible, app.fx.paused])).toEqual([true, false]);
    expect(await shows(() => (app.hero.visible = true))).toBe(true);
    expect(await page.evaluate(() => app.particles.world.read()[0].age)).toBeGreaterThan(0.1);
    expect(await shows(() => app.particles.world.restore(app.saved))).toBe(true);

    expect(await shows(() => (app.hero.visible = app.fx.visible = false))).toBe(false);
    expect(await shows(() => (app.hero.visible = true))).toBe(false);
  });

  test.each([false, true])(
    'three.js, a sprite that lies on a floor is whole, and one under it is hidden (logarithmic: %s)',
    async (logarithmicDepthBuffer) => {
      const page = await openApp(threeApp({}, { logarithmicDepthBuffer }), { alias });
      const onFloorAt = async (height) => {
        const lower = (height, effect) => {
          if (!app.floor) {
            app.floor = app.addPlane({ color: 'blue' }, 3, 0, 1).rotateX(-Math.PI / 2);
            app.floor.scale.setScalar(9);
            app.camera.position.set(13, 30, 47);
            app.camera.lookAt(0, 0, 0);
            app.particles.play(effect);
            app.particles.update(0.05);
          }
          app.floor.position.y = height;
        };
        const flat = single({ sprite: 'square', size: 50, color: 'red', facing: 'up' });
        return (await draw(page, lower, height, flat)).count(isRed);
      };
      const clear = await onFloorAt(-5);
      expect(clear).toBeGreaterThan(1000);
      expect([await onFloorAt(0), await onFloorAt(3)]).toEqual([clear, 0]);
    },
  );
});
