// `simulate: 'gpu'` in each host.
/* global app */
import { hosts, openScene } from './scenes.js';
import { draw, emitting, isRed } from './support.js';

const falling = emitting(
  { count: 3000, shape: { type: 'box', size: [40, 20, 0] } },
  { life: 9, birth: ['velocity = vec3(50, 0, 0)'], look: { sprite: 'square', size: 2, color: 'red' } },
);

test.each(hosts)('in %s, particles run on the GPU or say why not, and show where they are', async (host) => {
  const page = await openScene(host, { before: () => void (globalThis.options = { simulate: 'gpu' }) });
  await draw(page);
  await draw(page, (effect) => void app.play(effect), falling);
  const picture = await draw(page, () => app.particles.world.step(0.95));
  const { x, y, width, height } = picture.bounds(isRed);
  expect([x, y, width, height]).toEqual([150, 80, 42, 22].map((length) => expect.closeTo(length, -0.7)));
  expect(await page.evaluate(() => app.particles.kinds[1])).toMatchObject(
    host.includes('WebGPU')
      ? { runsOn: 'cpu', reason: expect.stringContaining('WebGPU') }
      : { runsOn: 'gpu' },
  );
});
