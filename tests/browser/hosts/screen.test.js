// Looks that read the host's picture.
/* global app */
import { hosts, openScene } from './scenes.js';
import { draw, emitting, expectNear, isLime, single } from './support.js';

const square = { sprite: 'square', size: 60 };
const hues = (picture, ...places) =>
  places.map((place) => [...'rgb'].filter((_, channel) => picture.at(...place)[channel] > 70).join(''));
const inCorner = ([x, y]) => [100 + x / 2, y / 2];

describe.each(hosts)('in %s', (host) => {
  test('`soft` fades against the scene, unless that is turned off', async () => {
    const page = await openScene(host);
    const picture = await draw(
      page,
      (effect) => {
        app.postProcess();
        app.plane({ color: '#000000' }, -25, 20, -10);
        app.play(effect);
      },
      single({ ...square, color: 'red', soft: { distance: 20 } }),
    );
    const reds = (picture) => [picture.at(80, 70)[0], picture.at(120, 70)[0], picture.at(80, 90)[0]];
    // Half of the distance gives half of the light.
    expectNear(reds(picture), [188, 255, 255], 3);
    expectNear(reds(await draw(page, () => void (app.particles.depthTexture = false))), [255, 255, 255]);
  });

  test.each(['plainly', 'in a viewport', 'post-processed'])('haze bends the scene, %s', async (way) => {
    const page = await openScene(host);
    const straight = await draw(
      page,
      (way) => {
        if (way === 'post-processed') app.postProcess();
        if (way === 'in a viewport') app.topRight();
        app.plane({ color: '#00ff00', size: 18 }, 0, 9, -10);
      },
      way,
    );
    const bent = await draw(
      page,
      (effect) => void app.play(effect),
      single({ ...square, opacity: 0, distortion: [0.05, 0.05, 0] }),
    );
    const [before, after] = [straight.bounds(isLime), bent.bounds(isLime)];
    const shift = way === 'in a viewport' ? 4 : 8;
    expectNear([after.x - before.x, after.y - before.y, after.width], [shift, -shift, before.width], 1);
  });

  test.each(['plainly', 'in a viewport', 'post-processed'])(
    'the scene shows through a surface and hides it, %s',
    async (way) => {
      const page = await openScene(host);
      const look = { size: 40, color: 'red', opacity: 0.5, surface: { edge: 0, refraction: 0 } };
      const picture = await draw(
        page,
        (way, effect) => {
          if (way === 'post-processed') app.postProcess();
          if (way === 'in a viewport') app.topRight();
          app.plane({ color: '#0000ff' }, -40, 10, -5);
          app.plane({ color: '#00ff00' }, 40, 10, 5);
          app.play(effect, [0, 20, 0]);
        },
        way,
        emitting({ count: 2 }, { life: 9, birth: ['position.x = 44 * index - 22'], look }),
      );
      const places = [
        [70, 64],
        [100, 64],
        [130, 64],
        [100, 100],
      ];
      expect(hues(picture, ...(way === 'in a viewport' ? places.map(inCorner) : places))).toEqual([
        'rb',
        'r',
        'g',
        '',
      ]);
    },
  );
});

test("on WebGLRenderer's canvas, `soft` says once why it cannot fade", async () => {
  const page = await openScene(hosts[0]);
  await draw(page, (effect) => void app.play(effect), single({ ...square, color: 'red', soft: {} }));
  expect((await draw(page)).at(100, 80)[0]).toBe(255);
  expect(page.takeErrors()).toEqual([expect.stringMatching(/`soft` cannot fade.*render target/)]);
});
