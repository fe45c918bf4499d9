// Lights and shadows, in every host that has them.
/* global app */
import { hosts, openScene } from './scenes.js';
import { draw, emitting, expectNear, single } from './support.js';

const rgb = (picture, x, y) => picture.at(x, y).slice(0, 3);
const square = { sprite: 'square', size: 30 };

describe.each(hosts)('in %s', (host) => {
  test("a look with `light` takes the scene's lights where there are any, and others do not", async () => {
    const page = await openScene(host);
    const unlit = await draw(
      page,
      (lit, plain) => {
        app.play(lit, [-40, 0, 0]);
        app.play(plain, [40, 0, 0]);
      },
      single({ ...square, light: {} }),
      single(square),
    );
    const [red, green, blue] = rgb(unlit, 60, 80);
    expect([red > 100, green, blue]).toEqual([true, red, red]);
    const lit = await draw(page, () => app.sun('#ff0000', 0, 0, 100));
    expectNear(rgb(lit, 60, 80), [255, 0, 0], 12);
    expectNear(rgb(lit, 140, 80), [255, 255, 255]);
  });

  test.each([
    ["the game's own mesh", { mesh: { host: 'crate' } }],
    ['a solid shape', { mesh: { type: 'box' }, color: 'red' }],
  ])('%s casts shadows and takes them, by the usual switches', async (_, look) => {
    const page = await openScene(host);
    // From the right, the sun throws the shadow of what is 30 above the wall 30 to the left.
    const plain = await draw(
      page,
      (effect) => {
        app.sun('#ffffff', 100, 0, 100);
        app.plane({ color: '#00ff00', lit: true, size: 300 }, 0, 0, -30);
        app.particles.meshes = { crate: app.cube('#ff0000') };
        app.play(effect);
        app.play(effect, [30, -50, 0]);
        app.play(effect, [60, -50, 30]);
      },
      single({ ...look, size: 20 }),
    );
    const [onWall, onOther] = [
      [78, 80],
      [134, 137],
    ];
    const shows = (picture) =>
      [picture.at(100, 80)[0], picture.at(...onWall)[1], picture.at(...onOther)[0]].map((part) => part > 120);
    expect(shows(plain)).toEqual([true, true, true]);
    expect(shows(await draw(page, () => app.casts(app.particles)))).toEqual([true, false, true]);
    expect(shows(await draw(page, () => app.receives(app.particles)))).toEqual([true, false, false]);
  });

  test('the brightest particles light the scene, through as many lights as the pool has', async () => {
    const page = await openScene(host);
    const lamp = (color, intensity) => single({ size: 0.1, color, pointLight: { intensity, range: 25 } });
    const lit = await draw(
      page,
      (lamps) => {
        app.plane({ color: '#ffffff', lit: true, size: 300 }, 0, 0, 0);
        app.particles.lights = 2;
        app.lamps = lamps.map((effect, i) => app.play(effect, [60 * i - 60, 0, 8]));
      },
      [lamp('red', 60), lamp('lime', 10), lamp('blue', 200)],
    );
    const hues = (picture) =>
      [40, 100, 160].map((x) => [...'rgb'].filter((_, channel) => picture.at(x, 84)[channel] > 20).join(''));
    expect(hues(lit)).toEqual(['r', '', 'b']);
    expect(hues(await draw(page, () => app.lamps[0].clear()))).toEqual(['', 'g', 'b']);
    expect(hues(await draw(page, () => void (app.particles.lights = 0)))).toEqual(['', '', '']);
  });

  test.each([false, true])(
    'fog and tone mapping apply as to a plane (post-processed: %s)',
    async (isProcessed) => {
      const page = await openScene(host);
      const fogged = await draw(
        page,
        (isProcessed, matter, light) => {
          if (isProcessed) app.postProcess();
          app.fog('#2060ff', 40, 140);
          app.plane({ color: '#c08040' }, 30, 0, 0);
          app.play(matter, [-30, 0, 0]);
          app.play(light, [0, 150, -120]);
        },
        isProcessed,
        single({ ...square, color: '#c08040' }),
        single({ ...square, size: 60, blend: 'add' }),
      );
      expectNear(rgb(fogged, 70, 80), rgb(fogged, 130, 80), 3);
      expect(fogged.at(70, 80)[2]).toBeGreaterThan(100);
      // Light that is lost in the fog adds none of the fog's colour.
      expectNear(rgb(fogged, 100, 20), [0, 0, 0]);
      const mapped = await draw(page, () => app.mapTones());
      expectNear(rgb(mapped, 70, 80), rgb(mapped, 130, 80), 3);
      expect(mapped.difference(fogged, 5)).toBeGreaterThan(2000);
    },
  );

  test('a mesh that is missing is told of once, and a box stands in until it is given', async () => {
    const page = await openScene(host);
    const effect = emitting({ count: 200 }, { look: { mesh: { host: 'crate' }, size: 20 } });
    const boxes = await draw(page, (effect) => (app.sun('#ffffff', 0, 0, 100), app.play(effect)), effect);
    expectNear(rgb(boxes, 100, 80), [255, 255, 255], 12);
    const crates = await draw(page, () => void (app.particles.meshes = { crate: app.cube('#0000ff') }));
    expectNear(rgb(crates, 100, 80), [0, 0, 255], 12);
    expect(crates.bounds()).toEqual(boxes.bounds());
    expect(page.takeErrors()).toEqual([expect.stringContaining('there is no mesh named "crate"')]);
  });
});
