// What is particular to Babylon.js.
/* global app */
import { openScene } from './scenes.js';
import { draw, isBlue, isRed, redSquare, single } from './support.js';

const host = 'Babylon.js on WebGL';
const letter = single({ sprite: { text: 'T' }, size: 60, color: 'red' });

test('two cameras each see their own layers, from their own place', async () => {
  const page = await openScene(host);
  const picture = await draw(
    page,
    (red, blue) => {
      const { scene, camera } = app;
      const map = Object.assign(camera.clone('map'), { layerMask: 3, viewport: camera.viewport.clone() });
      Object.assign(map.viewport, { x: 0.5, y: 0.5, width: 0.5, height: 0.5 });
      scene.activeCameras = [camera, map];
      app.play(red, [-40, 0, 0]);
      app.play(blue, [40, 0, 0], app.onLayer(1));
    },
    redSquare,
    single({ sprite: 'square', size: 20, color: 'blue' }),
  );
  expect(picture.count(isRed)).toBe(400 + 100);
  expect(picture.bounds(isBlue)).toMatchObject({ x: 170, y: 40, width: 10 });
});

test('it survives a lost context', async () => {
  const page = await openScene(host);
  const before = await draw(page, (effect) => void app.play(effect), letter);
  const after = await draw(page, async () => {
    const { engine } = app;
    const next = (observable) => new Promise((resolve) => observable.addOnce(() => setTimeout(resolve)));
    const loser = engine._gl.getExtension('WEBGL_lose_context');
    loser.loseContext();
    await next(engine.onContextLostObservable);
    loser.restoreContext();
    await next(engine.onContextRestoredObservable);
  });
  expect([before.count() > 300, after.difference(before, 0)]).toEqual([true, 0]);
  expect(page.takeErrors().filter((message) => !/context/i.test(message))).toEqual([]);
});

test('dispose leaves nothing in the scene, and bad input names its field', async () => {
  const page = await openScene(host);
  const look = { soft: {}, distortion: [0.01, 0, 0], pointLight: {}, sprite: { text: 'T' }, size: 30 };
  const { grew, left, paths } = await page.evaluate(async (effect) => {
    const { scene, camera, createParticles } = app;
    const census = () =>
      [scene.meshes, scene.materials, scene.textures, scene.lights, camera.customRenderTargets].map(
        ({ length }) => length,
      );
    app.plane({ color: '#ffffff' }, 0, 0, -5);
    await app.draw();
    const before = census();
    const more = await createParticles();
    more.layerMask = 1;
    more.play(effect);
    more.update(0.05);
    await app.draw();
    const grew = census().map((count, i) => count > before[i]);
    more.dispose();
    const wrong = [{ scene: {} }, { lights: 33 }, { meshes: { rock: {} } }, { fog: true }];
    const paths = await Promise.all(
      wrong.map((options) => createParticles(options).catch(({ path }) => path)),
    );
    return { grew, left: census().map((count, i) => count - before[i]), paths };
  }, single(look));
  expect([grew, left]).toEqual([Array(5).fill(true), Array(5).fill(0)]);
  expect(paths).toEqual(['scene', 'lights', 'meshes.rock', 'options.fog']);
});
