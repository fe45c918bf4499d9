import {
  isBlue,
  isLit,
  isRed,
  openEmbedPage,
  openField,
  screenshot,
  square,
  strictPolicy,
  waitForPixels,
} from './support.js';

test('a script tag and an element show a preset, under a strict policy', async () => {
  const page = await openEmbedPage({
    csp: strictPolicy,
    body: '<script src="/dist/sparkfield.min.js"></script><spark-field effect="fireworks" prewarm="3" seed="1"></spark-field>',
  });
  const picture = await waitForPixels(page, isLit);
  expect(picture.bounds().bottom).toBeLessThanOrEqual(160);
  expect(page.requests.sort()).toEqual(['/dist/sparkfield.min.js', '/page.css', '/test.html']);
  expect(await page.evaluate(() => [events, Object.keys(Sparkfield).sort()])).toEqual([
    ['ready'],
    [
      'SparkfieldError',
      'burst',
      'createStage',
      'createWorld',
      'parseEffect',
      'pointsFromImage',
      'pointsFromText',
      'preload',
      'presets',
    ],
  ]);

  await page.evaluate(
    (effect) => void Sparkfield.burst(effect, { at: { x: 50, y: 200 }, duration: 60 }),
    square('blue'),
  );
  await waitForPixels(page, isBlue, 2000);
});

test('src, the effect property and the effect attribute replace each other on one stage', async () => {
  const page = await openField('src="/red.json"', { csp: strictPolicy, children: '<p>Fallback</p>' });
  const red = await waitForPixels(page, isRed);
  expect(red.bounds(isRed)).toMatchObject({ x: 160, y: 80 });
  const beforePresets = page.requests.length;

  await page.evaluate((effect) => {
    globalThis.first = field.stage;
    field.effect = effect;
  }, square('blue'));
  expect((await waitForPixels(page, isBlue)).count(isRed)).toBe(0);
  expect(page.requests).toHaveLength(beforePresets);

  await page.evaluate(async () => {
    field.setAttribute('effect', 'snow');
    await next(field, 'ready');
  });
  expect(page.requests.length).toBeGreaterThan(beforePresets);

  await page.evaluate(() => field.removeAttribute('effect'));
  expect((await waitForPixels(page, isRed)).difference(red)).toBe(0);
  expect(
    await page.evaluate(() => [events, field.stage === first, field.querySelector('p').checkVisibility()]),
  ).toEqual([['ready', 'ready', 'ready', 'ready'], true, false]);
});

test('40 elements on one page all draw', async () => {
  const page = await openEmbedPage({
    head: '<script type="module" src="/dist/element.js"></script><style>spark-field { float: left; width: 40px; height: 40px }</style>',
    body: '<spark-field src="/red.json" paused></spark-field><spark-field src="/blue.json" paused></spark-field>'.repeat(
      20,
    ),
    files: { '/red.json': JSON.stringify(square('red')), '/blue.json': JSON.stringify(square('blue')) },
  });
  await page.waitForFunction(() => events.length === 40);
  await page.evaluate(() => frames(2));
  const picture = await screenshot(page);
  const drawn = Array.from({ length: 40 }, (_, i) =>
    (i % 2 ? isBlue : isRed)(picture.at(20 + 40 * (i % 8), 20 + 40 * (i >> 3))),
  );
  expect(drawn).toEqual(Array(40).fill(true));
});

test('a failed src shows the children, and a good one hides them again', async () => {
  const page = await openField('src="/missing.json"', {
    children: '<div style="width: 30px; height: 30px; background: blue"></div>',
  });
  expect((await screenshot(page)).count(isBlue)).toBe(900);
  expect(await page.evaluate(() => [events, field.error.code, field.error.message])).toEqual([
    ['error'],
    'load-failed',
    expect.stringMatching(/missing\.json.*404.*Check the address/),
  ]);
  expect(page.takeErrors().filter((text) => !text.includes('404'))).toEqual([]);

  await page.evaluate(() => field.setAttribute('src', '/red.json'));
  expect((await waitForPixels(page, isRed)).count(isBlue)).toBe(0);
  expect(await page.evaluate(() => field.error)).toBeUndefined();
});
