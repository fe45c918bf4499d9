// Plays among each other and among a host's objects.
/* global app */
import { hosts, openScene } from './scenes.js';
import { draw, emitting, isBlue, isRed, redSquare, single } from './support.js';

const tinted = {
  ...single({ sprite: 'square', size: 20, color: { param: 'tint' } }),
  params: { tint: 'red' },
};
const blueSquare = single({ sprite: 'square', size: 21, color: 'blue' });

describe.each(hosts)('in %s', (host) => {
  test('each play is drawn on its side of a pane of glass, and of the other plays', async () => {
    const page = await openScene(host);
    const picture = await draw(
      page,
      (red, blue) => {
        app.plane({ color: '#00ff00', opacity: 0.5, size: 200 }, 0, 0, 0);
        app.play(red, [-20, 0, 20]);
        app.play(red, [20, 0, -20]);
        app.play(red, [0, 30, 30]);
        app.play(blue, [0, 36, 20]);
        app.play(red, [0, -36, 20]);
        app.play(blue, [0, -30, 30]);
      },
      redSquare,
      blueSquare,
    );
    const hues = [
      [73, 80],
      [116, 80],
      [100, 32],
      [100, 128],
    ].map((at) => [...'rgb'].filter((_, channel) => picture.at(...at)[channel] > 70).join(''));
    expect(hues).toEqual(['r', 'rg', 'r', 'b']);
  });

  test('1,000 plays of three effects take under 100 draws', async () => {
    const page = await openScene(host);
    const two = emitting({ count: 5, speed: 9 }, { look: { size: 3, color: 'lime', blend: 'add' } });
    two.particles.source.look = { size: 4, sprite: 'ring' };
    const picture = await draw(
      page,
      (effects) => {
        app.plane({ color: '#ffffff', opacity: 0.1 }, 0, 0, -100);
        for (let i = 0; i < 1000; i++) {
          const position = app.place(((i * 37) % 200) - 100, ((i * 53) % 160) - 80, -i / 4);
          app.particles.play(effects[i % 3], { position });
        }
        app.particles.update(0.05);
      },
      [redSquare, blueSquare, two],
    );
    expect(Math.min(picture.count(isRed), picture.count(isBlue))).toBeGreaterThan(3000);
    const draws = await page.evaluate(() => app.draw());
    expect([draws > 4, draws < 100]).toEqual([true, true]);
  });

  test('a play has its own layers and order, which can change', async () => {
    const page = await openScene(host);
    const seen = async (...change) => {
      const picture = await draw(page, ...change);
      return [isRed, isBlue].map((test) => picture.count(test) > 0);
    };
    const start = (effect) => {
      app.play(effect, [0, 0, 10]);
      app.own = app.play(effect, [0, 0, -10], { params: { tint: 'blue' }, ...app.onLayer(3) });
    };
    expect(await seen(start, tinted)).toEqual([true, false]);
    expect(await seen(() => void app.seeLayer(3))).toEqual([false, true]);
    expect(await seen(() => app.particles.setLayers(app.own, {}))).toEqual([false, false]);
    expect(await seen(() => void app.seeLayer(0))).toEqual([true, false]);
    expect(await seen(() => app.particles.setLayers(app.own, app.last))).toEqual([true, true]);
    expect(await seen(() => app.particles.world.restore(app.particles.world.snapshot()))).toEqual([
      true,
      true,
    ]);
  });

  test('a play follows its parent and is hidden with it, and nothing shows once the world is freed', async () => {
    const page = await openScene(host);
    const carried = single({ sprite: 'square', size: 20, color: 'red' }, { space: 'local' });
    const start = (effect) => {
      app.play(effect, [10, 0, 0], { parent: (app.hero = app.group()) });
      app.hero.position.set(30, 20, 0);
    };
    expect((await draw(page, start, carried)).bounds(isRed)).toMatchObject({ x: 140, y: 60, width: 20 });
    const shown = async (change) => (await draw(page, change)).count(isRed);
    expect(await shown(() => app.show(app.hero, false))).toBe(0);
    expect(await shown(() => app.show(app.hero, true))).toBe(400);
    expect(await shown(() => app.show(app.particles, false))).toBe(0);
    expect(await shown(() => app.show(app.particles, true))).toBe(400);
    expect(await shown(() => app.particles.dispose())).toBe(0);
  });
});
