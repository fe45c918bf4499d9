import { confetti, vortex } from 'sparkfield/presets';
import { unpack } from '../../demos/shared/link.js';
import { waitForPixels } from './embed/support.js';
import { copy, desktop, open, prefersStill, slide, turn } from './gallery-page.js';
import { openDemo } from './harness/index.js';
import { openSnippet, stepSnippet } from './snippet-page.js';

function lacksWebGL2() {
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const { getContext } = prototype;
    prototype.getContext = function (kind, options) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, options);
    };
  }
}

test.each([
  ['confetti', 'count', (counts) => expect(counts.paper).toBe(0.6 * confetti.params.count.max)],
  ['fireworks', 'shell', (counts) => expect(counts).toMatchObject({ crossetteRocket: 1, peonyRocket: 0 })],
])("a click in the code for %s has the visitor's values", async (name, control, check) => {
  const page = await open(name);
  await slide(page, control, 'End');
  const site = await openSnippet(await copy(page, 'Script tag'));
  await site.evaluate(() => window.fx.clear());
  await site.mouse.click(100, 100);
  await stepSnippet(site, 2);
  check(await site.evaluate(() => window.stage.world.counts()));
});

test('tuning outlasts Back, and Reset then throws confetti as it began', async () => {
  const page = await open('confetti');
  await slide(page, 'count', 'End');
  await page.select('[name=pieces]', 'Stars and hearts');
  await Promise.all([page.waitForNavigation(), page.click('.edit')]);
  await page.waitForSelector('.transport');
  await page.goBack();
  await page.reload();
  await page.waitForFunction(() => window.demo?.params.sprites?.length);
  expect(await page.evaluate(() => window.demo.fx.params.count)).toBe(confetti.params.count.max);
  await page.evaluate(() => window.demo.stage.world.clear());
  await page.click('[name=reset]');
  await page.waitForFunction(() => !location.hash);
  expect(await page.evaluate(() => (window.demo.skip(0.1), window.demo.stage.world.count))).toBe(
    confetti.params.count.default,
  );
});

test('a list of colours has a picker for each, and the code and the playground get the list', async () => {
  const page = await open('confetti');
  await page.$eval('[aria-label="colors 2"]', (picker) => {
    picker.value = '#123456';
    picker.dispatchEvent(new Event('input'));
  });
  const colors = confetti.params.colors.colors.with(1, '#123456');
  expect((await copy(page, 'Module')).replace(/\s/g, '')).toContain(`colors:${JSON.stringify(colors)}`);
  await page.click('.edit');
  await page.waitForSelector('.transport');
  const packed = new URLSearchParams(new URL(page.url()).hash.slice(1)).get('effect');
  expect(JSON.parse(await unpack(packed)).params.colors).toEqual({ colors });
});

test('a typed word stays text in both forms, where a finger moves it and not the page', async () => {
  const page = await open('word');
  await page.click('[name=text]', { count: 3 });
  await page.keyboard.sendCharacter('</script>é');
  await page.evaluate(() => window.demo.skip(0.1));
  const count = await page.evaluate(() => window.demo.fx.count);
  for (const form of ['Script tag', 'Module']) {
    const site = await openSnippet(await copy(page, form));
    await stepSnippet(site, 6);
    expect(await site.$eval('#stage', ({ style }) => [style.touchAction, window.fx.count])).toEqual([
      'none',
      count,
    ]);
  }
  await page.bringToFront();
  await page.click('[name=reset]');
  expect(await page.$eval('[name=text]', ({ value }) => value)).toBe('Spark');
  expect(await copy(page, 'Module')).toContain('"Spark"');
});

test('Reset takes back the values and the camera, and the playground gets both', async () => {
  const page = await open('vortex', { before: prefersStill });
  await turn(page);
  await slide(page, 'pull', 'End');
  await page.click('[name=reset]');
  expect(await page.evaluate(() => [window.demo.stage.camera.yaw, window.demo.params])).toEqual([0, {}]);
  expect(await page.$eval('[name=pull]', (input) => input.valueAsNumber)).toBe(vortex.params.pull.default);

  await turn(page);
  await slide(page, 'pull', 'End');
  await page.click('.edit');
  await page.waitForSelector('.transport[aria-busy="false"]');
  await page.click('button::-p-text(Embed)');
  const code = await (await page.waitForSelector('dialog textarea')).evaluate(({ value }) => value);
  expect(code).toMatch(new RegExp(`pull: {\\s+default: ${vortex.params.pull.max},`));
  expect(code).toContain('bloom: true, camera: { yaw: -18, pitch: 12 }');
});

test('a flash that is tuned to leave nothing behind still fires again and again', async () => {
  const page = await openDemo('muzzleFlash/#smoke=0&sparks=0');
  await page.waitForFunction(() => window.demo?.fx.params.smoke === 0);
  for (let shots = 0; shots < 2; shots++) {
    const last = await page.evaluateHandle(() => window.demo.fx);
    await page.waitForFunction((last) => last.done && window.demo.fx !== last, {}, last);
  }
});

test('the still of the fireworks has bursts in it, and a right click launches nothing', async () => {
  const page = await open('fireworks', { before: prefersStill });
  await page.mouse.click(200, 200, { button: 'right' });
  const [playing, count] = await page.evaluate(() => [window.demo.stage.world.playing, window.demo.fx.count]);
  expect([playing, count > 2000]).toEqual([1, true]);
});

test.each([
  ['smoke/', '[role=alert]'],
  ['playground/', '.failure'],
])('with no WebGL2, %s tells a visitor what to try', async (path, selector) => {
  const page = await openDemo(path, { before: lacksWebGL2 });
  const message = await (await page.waitForSelector(selector)).evaluate(({ textContent }) => textContent);
  expect(message).toMatch(/^This page needs WebGL2.*another browser\.$/);
  page.takeErrors(); // The console still gets the error itself.
});

test('under reduced motion the worker page says why it is still, and plays when asked', async () => {
  const page = await openDemo('worker/', { viewport: desktop, before: prefersStill });
  await page.waitForSelector('#still', { visible: true });
  await waitForPixels(page, (pixel, x) => x > 400 && pixel[2] > 120);
  await page.click('#play');
  await page.waitForFunction(() => document.querySelector('#worker-frames').textContent > 3);
  await page.waitForSelector('#freeze:enabled', { visible: true });
});

test('the worker page says so when no frame was drawn during the freeze', async () => {
  const page = await openDemo('worker/', {
    viewport: desktop,
    before() {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (...given) {
        postMessage.apply((window.worker = this), given);
      };
    },
  });
  await page.waitForSelector('#freeze:enabled');
  await page.evaluate(() => window.worker.terminate());
  await page.click('#freeze');
  expect(await page.$eval('#status', ({ textContent }) => textContent)).toMatch(/^No frame was drawn/);
});

test("the page demo's dark mode recolours its effects, and outlasts Back", async () => {
  const page = await openDemo('page/', { viewport: desktop, before: prefersStill });
  const colors = (lacks) =>
    page
      .waitForFunction(
        (lacks) => {
          const dots = document.querySelector('#backdrop').stage?.world.read() ?? [];
          const hexes = dots.map(({ color }) =>
            color
              .slice(0, 3)
              .map((part) => Math.round(255 * part))
              .join(),
          );
          return dots.length && !hexes.includes(lacks) && [...new Set(hexes)].sort();
        },
        {},
        lacks,
      )
      .then((handle) => handle.jsonValue());
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect([await colors(), await paper()]).toEqual([['224,33,138', '91,77,255'], 'rgb(255, 255, 255)']);
  await page.click('#dark');
  const dark = [['143,164,255', '255,184,0'], 'rgb(11, 13, 24)'];
  expect([await colors('91,77,255'), await paper()]).toEqual(dark);

  // A listener for `unload` keeps the page from being cached whole.
  await page.evaluate(() => addEventListener('unload', () => {}));
  await page.goto(`${page.origin}/test.html`);
  await page.goBack();
  expect([await colors('91,77,255'), await paper()]).toEqual(dark);
});

test("the product page's links can be clicked, and after Back its lamp has the chosen colour", async () => {
  const page = await openDemo('product/', { viewport: { width: 900, height: 500 }, before: prefersStill });
  const covered = await page.$$eval(
    'header a',
    (links) =>
      links.filter((link) => {
        const { x, y, width, height } = link.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) !== link;
      }).length,
  );
  expect(covered).toBe(0);

  await page.click('[value="#8fe3c4"]');
  // A listener for `unload` keeps the page from being cached whole.
  await page.evaluate(() => addEventListener('unload', () => {}));
  await page.goto(`${page.origin}/test.html`);
  await page.goBack();
  await page.waitForSelector('[value="#8fe3c4"]:checked');
  await page.waitForFunction(() => document.documentElement.style.getPropertyValue('--light') === '#8fe3c4');
});
