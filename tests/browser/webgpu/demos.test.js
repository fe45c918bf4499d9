// The two demos that climb on WebGPU. galaxy-demo.test.js has the climbing itself.
import { isLit, openDemo, screenshot } from '../harness/index.js';

async function open(name, options) {
  const page = await openDemo(`${name}/?clock=manual&seed=1`, {
    viewport: { width: 320, height: 240 },
    ...options,
  });
  await page.waitForFunction('window.demo', { timeout: 120_000 });
  await page.addStyleTag({
    content: 'body > :not(#stage) { display: none } #stage { inset: 0; background: #000 }',
  });
  return page;
}

const look = (page, count, seconds) =>
  page.evaluate(
    async (count, seconds) => {
      const { demo } = window;
      demo.show(count);
      demo.skip(seconds);
      const { length } = await demo.stage.world.readAsync();
      const { backend, kinds } = demo.stage.stats;
      return { length, backend, runsOn: [...new Set(kinds.map(({ runsOn }) => runsOn))] };
    },
    count,
    seconds,
  );

test.each([
  ['sky', 200_000, 5, 0.2],
  ['sea', 2000, 1, 0],
])(
  'the %s has the count that it names, wholly on the GPU',
  async (name, count, seconds, slack) => {
    const page = await open(name);
    const { length, ...where } = await look(page, count, seconds);
    expect(where).toEqual({ backend: 'webgpu', runsOn: ['gpu'] });
    expect(Math.abs(length / count - 1)).toBeLessThanOrEqual(slack);
    expect((await screenshot(page)).count(isLit)).toBeGreaterThan(300);
  },
  240_000,
);

test('without WebGPU, the sea is stepped on the CPU', async () => {
  const page = await open('sea', { before: () => delete Navigator.prototype.gpu });
  expect(await look(page, 2000, 1)).toEqual({ length: 2000, backend: 'webgl2', runsOn: ['cpu'] });
});
