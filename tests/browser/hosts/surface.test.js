// A surface has targets of its own, and must come back to the host's as it was.
/* global app */
import { draw, emitting, oldest, openApp, pixiApp, pixis, threeApp } from './support.js';

const drops = emitting(
  { count: 2 },
  {
    life: 9,
    birth: ['position.x = 44 * index - 22'],
    look: { size: 40, color: 'red', opacity: 0.5, surface: { edge: 0, refraction: 0 } },
  },
);
/** Which of red, green and blue show at some places. */
const hues = (picture, ...places) =>
  places.map((place) => [...'rgb'].filter((_, channel) => picture.at(...place)[channel] > 70).join(''));
const highlightOf = (picture) => picture.bounds((pixel) => Math.min(...pixel.slice(0, 3)) > 150);

describe.each([
  ['newest', undefined],
  ['oldest', oldest],
])('the %s', (_, alias) => {
  test('three.js shows through it and hides it, on the canvas, in a viewport and in a multisampled target', async () => {
    const page = await openApp(threeApp(), { alias });
    const direct = await draw(
      page,
      (effect) => {
        app.addPlane({ color: 'blue' }, -40, 0, -5);
        app.addPlane({ color: 'lime' }, 40, 0, 5);
        app.particles.play(effect);
        app.particles.update(0.05);
      },
      drops,
    );
    const places = [70, 100, 130].map((x) => [x, 84]);
    expect(hues(direct, ...places, [100, 56])).toEqual(['rb', 'r', 'g', '']);
    expect(highlightOf(direct).y).toBeLessThan(79);

    const inCorner = await draw(page, () => {
      app.renderer.setViewport(100, 80, 100, 80);
      app.renderer.setScissor(100, 80, 100, 80);
      app.renderer.setScissorTest(true);
    });
    expect(hues(inCorner, ...places.map(([x, y]) => [100 + x / 2, y / 2]))).toEqual(['rb', 'r', 'g']);

    const copied = await draw(page, () => {
      const { THREE, renderer, scene, camera } = app;
      renderer.setViewport(0, 0, 200, 160);
      renderer.setScissorTest(false);
      const target = new THREE.WebGLRenderTarget(200, 160, { samples: 4, type: THREE.HalfFloatType });
      renderer.setRenderTarget(target);
      renderer.render(scene, camera);
      renderer.setRenderTarget(null);
      app.scene = Object.assign(new THREE.Scene(), { background: target.texture });
    });
    expect(hues(copied, ...places)).toEqual(['rb', 'r', 'g']);
    expect(await page.evaluate(() => app.renderer.getContext().getError())).toBe(0);
  });
});

describe.each(pixis)('the %s', (_, alias, options) => {
  test.each([false, true])('draws under it and over it (antialias: %s)', async (antialias) => {
    const page = await openApp(pixiApp({}, { antialias, ...options }), { alias });
    const picture = await draw(
      page,
      (effect) => {
        app.layer.addChildAt(app.block('blue', 60, 74), 0);
        app.layer.addChild(app.block('lime', 120, 74));
        app.particles.play(effect, { at: { x: 100, y: 80 } });
        app.particles.update(0.05);
      },
      drops,
    );
    const neck = alias && options.preference ? '' : 'r'; // There, Pixi cannot add up alpha, and drops stay apart.
    expect(hues(picture, [70, 84], [100, 84], [130, 84], [100, 56])).toEqual(['rb', neck, 'g', '']);
    expect(highlightOf(picture).y).toBeLessThan(79);
    expect(await page.evaluate(() => app.pixi.renderer.gl?.getError() ?? 0)).toBe(0);
  });
});
