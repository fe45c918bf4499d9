import { isLime, isRed, openEmbedPage, square, trackHoldings, waitForPixels, withImage } from './support.js';

const brief = square('red', { life: 0.1 });

test('however a burst ends, the page is as it was', async () => {
  const page = await openEmbedPage({ before: trackHoldings, viewport: { width: 80, height: 60 } });
  const outcomes = await page.evaluate(
    async (brief, endless, pictured) => {
      const { burst } = await import('sparkfield');
      await burst(brief); // Its context is kept for the next.
      const state = () => JSON.stringify({ ...holdings(), memory: 0 });
      const start = state();
      const outcome = async (bursting) => {
        const result = await bursting.then(
          () => 'resolved',
          (error) => `${error.code} ${error.path}`,
        );
        return state() === start ? result : `${result}, leaving ${state()}`;
      };
      const loading = new AbortController();
      const early = burst(endless, { duration: 600, signal: loading.signal });
      loading.abort();
      return [
        await outcome(early),
        await outcome(burst(endless, { duration: 600, signal: loading.signal })),
        await outcome(burst(brief)),
        await outcome(burst(endless, { duration: 0.05 })),
        await outcome(burst(endless)),
        await outcome(burst(brief, { duration: -1 })),
        await outcome(burst(brief, { at: null })),
        await outcome(burst(brief, { position: [0, 0, 0] })),
        await outcome(burst(brief, { signal: loading })),
        await outcome(burst(brief, { params: { count: 1 } })),
        await outcome(burst(pictured, { duration: 1 })),
      ];
    },
    brief,
    square('red'),
    withImage('data:image/png;base64,AAAA'),
  );
  expect(outcomes).toEqual([
    ...Array(4).fill('resolved'),
    'invalid-argument duration',
    'invalid-argument duration',
    'invalid-argument at',
    'invalid-argument options.position',
    'invalid-argument signal',
    'unknown-name params.count',
    'load-failed particles.p.look.sprite',
  ]);
});

test('reduced motion ends a burst unseen, unless it opts out', async () => {
  const page = await openEmbedPage({ before: trackHoldings });
  const prefer = (value) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
  const long = square('red', { life: 600 });
  await prefer('reduce');
  const contexts = await page.evaluate(async (effect) => {
    globalThis.burst = (await import('sparkfield')).burst;
    await burst(effect);
    return holdings().contexts;
  }, long);
  expect(contexts).toBe(0);

  await prefer('no-preference');
  await page.evaluate((effect) => void (globalThis.bursts = [burst(effect)]), long);
  await waitForPixels(page, isRed);
  await prefer('reduce');
  await page.evaluate(() => bursts[0]);

  const tinted = { ...square({ param: 'tint' }, { life: 600 }), params: { tint: 'red' } };
  await page.evaluate(
    (effect) => void burst(effect, { reducedMotion: 'ignore', params: { tint: 'lime' } }),
    tinted,
  );
  expect((await waitForPixels(page, isLime)).count(isRed)).toBe(0);
});
