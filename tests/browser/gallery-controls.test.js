import { confetti, vortex } from 'sparkfield/presets';
import { unpack } from '../../demos/shared/link.js';
import { waitForPixels } from './embed/support.js';
import { openDemo, screenshot } from './harness/index.js';
import { openSnippet, stepSnippet } from './snippet-page.js';

const desktop = { width: 720, height: 520 };

async function open(name, options) {
  const page = await openDemo(`${name}/?clock=manual&seed=1`, { viewport: desktop, ...options });
  await page.waitForFunction('window.demo');
  return page;
}

async function slide(page, name, key) {
  await page.focus(`[name=${name}]`);
  await page.keyboard.press(key);
}

async function turn(page) {
  await page.mouse.move(200, 200);
  await page.mouse.down();
  await page.mouse.move(260, 240);
  await page.mouse.up();
}

async function copy(page, form) {
  await page.bringToFront();
  await page.click('[name=code]');
  await page.click(`[name="${form}"]`);
  const [text, overflow] = await page.$eval('dialog pre', (pre) => [
    pre.textContent,
    pre.scrollWidth - pre.clientWidth,
  ]);
  expect(overflow).toBe(0);
  await page.click('[name=close]');
  return text;
}

function prefersStill() {
  const match = matchMedia;
  window.matchMedia = (query) => match(query.includes('reduced-motion') ? 'all' : query);
}

function lacksWebGL2() {
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const { getContext } = prototype;
    prototype.getContext = function (kind, options) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, options);
    };
  }
}

test('both forms of the code give the picture that was seen, with its backdrop and camera', async () => {
  const page = await open('sparks');
  await turn(page);
  const forms = [await copy(page, 'Script tag'), await copy(page, 'Module')];
  await page.addStyleTag({ content: 'body > :not(#stage) { display: none }' });
  await page.evaluate(() => window.demo.skip(0.5));
  const seen = await screenshot(page);
  for (const form of forms) {
    const site = await openSnippet(form, desktop);
    await stepSnippet(site, 30);
    expect((await screenshot(site)).difference(seen, 2)).toBe(0);
  }
});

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

test('the code for an explosion plays it again, with the tuning', async () => {
  const page = await open('explosion');
  const name = await page.$eval('form [type=range]', (slider) => slider.name);
  await slide(page, name, 'End');
  const site = await openSnippet(await copy(page, 'Script tag'));
  const params = await site.evaluate(
    () => new Promise((done) => (window.stage.play = (_, { params }) => (done(params), window.fx))),
  );
  expect(params).toEqual(await page.evaluate(() => window.demo.params));
  expect(Object.keys(params)).toEqual([name]);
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
