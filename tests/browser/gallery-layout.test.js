// Nothing of the site covers what a visitor came to see.
import { open } from './gallery-page.js';
import { openDemo } from './harness/index.js';

test.each(['confetti', 'attractor', 'galaxy', 'benchmark'])(
  'on small and sideways screens, no panel of %s covers the picture',
  async (name) => {
    const touch = { hasTouch: true, isMobile: true };
    const page = await open(name, { viewport: { width: 320, height: 568, ...touch } });
    expect(await page.$('.panel[open]')).toBeNull();
    for (const isOpen of [false, true]) {
      if (isOpen) await page.evaluate(() => document.querySelector('summary')?.click());
      for (const [width, height] of [
        [320, 568],
        [568, 320],
        [844, 390],
      ]) {
        await page.setViewport({ width, height, ...touch });
        const { covering, share } = await page.evaluate(() => {
          const stage = document.querySelector('#stage').getBoundingClientRect();
          const covering = [...document.querySelectorAll('section, .panel[open]')].filter((panel) => {
            const { x, y } = panel.getBoundingClientRect();
            const isCut = panel.scrollWidth > panel.clientWidth;
            return (
              panel.checkVisibility({ visibilityProperty: true }) &&
              (isCut || (x < stage.right && y < stage.bottom))
            );
          });
          return {
            covering: covering.length,
            share: (stage.width * stage.height) / (innerWidth * innerHeight),
          };
        });
        expect([width, covering, share > 0.48]).toEqual([width, 0, true]);
      }
    }
  },
);

test.each(['word', 'galaxy', 'benchmark', 'attractor', 'snowdrift'])(
  'on middling screens, the panel of %s covers neither the picture nor the hint',
  async (name) => {
    const page = await open(name);
    for (const width of [701, 720, 899, 1100]) {
      await page.setViewport({ width, height: 600 });
      const [panel, stage, hint] = await page.evaluate(() =>
        ['.panel', '#stage', 'header p'].map((part) =>
          document.querySelector(part).getBoundingClientRect().toJSON(),
        ),
      );
      expect(panel.left).toBeGreaterThanOrEqual(Math.max(stage.right, hint.right));
      expect(Math.min(stage.width, hint.width)).toBeGreaterThan(250);
    }
  },
);

test('the front page is laid out as before once its window has been narrow', async () => {
  const wide = { width: 1000, height: 500 };
  const page = await openDemo('', { viewport: wide });
  const titleTop = () => page.$eval('h1', (title) => title.getBoundingClientRect().top);
  const frames = () => page.$eval('spark-field', ({ stage }) => stage.stats.frames);
  await page.waitForFunction(() => document.querySelector('spark-field').currentPlay);
  const before = await titleTop();
  await page.setViewport({ width: 500, height: 500 });
  await page.waitForFunction(
    (seen) => document.querySelector('spark-field').stage.stats.frames > seen + 2,
    {},
    await frames(),
  );
  await page.setViewport(wide);
  expect(await titleTop()).toBe(before);
});
