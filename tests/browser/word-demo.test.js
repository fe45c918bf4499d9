/* global demo */
import { differs, openDemo, screenshot } from './harness/index.js';

const viewport = { width: 720, height: 380 };
const isParticle = (pixel) => differs(pixel, [0, 0, 0], 60);

async function open() {
  const page = await openDemo('word/?clock=manual&seed=1', { viewport });
  await page.waitForFunction('window.demo');
  await page.evaluate(() => demo.skip(0.1));
  return page;
}

async function type(page, text) {
  await page.click('[name=text]', { count: 3 });
  await page.keyboard.sendCharacter(text);
}

async function picture(page, seconds) {
  await page.mouse.move(2, 2);
  await page.evaluate((seconds) => demo.skip(seconds), seconds);
  const content = 'body > :not(#stage) { opacity: 0 } #stage { background: #000 }';
  const style = await page.addStyleTag({ content });
  const taken = await screenshot(page, { optimizeForSpeed: true });
  await style.evaluate((element) => element.remove());
  return taken;
}

const notice = (page) => page.$eval('.panel [role=status]', (element) => element.textContent);

test('the same play turns into what is typed, and a narrow letter stays on the screen', async () => {
  const page = await open();
  await page.evaluate(() => void (demo.first = demo.fx));
  await type(page, 'I');
  const { width, top, bottom } = (await picture(page, 3)).bounds(isParticle);
  expect([width < 150, top > 5, bottom < viewport.height - 5]).toEqual([true, true, true]);
  expect(bottom - top).toBeGreaterThan(viewport.height / 2);
  expect(await page.evaluate(() => demo.first === demo.fx)).toBe(true);
});

test('while paused, an emoji shows at once, in its own colours', async () => {
  const page = await open();
  await page.click('[name=pause]');
  await type(page, '🟩');
  const shown = await picture(page, 0);
  expect(shown.count(isParticle)).toBeGreaterThan(20_000);
  expect(shown.count(([r, g, b]) => g > 60 && g > r && g > b)).toBeGreaterThan(0.9 * shown.count(isParticle));
});

test('long text is wrapped, and text that is too long gets a message and changes nothing', async () => {
  const page = await open();
  await page.click('[name=pause]');
  const sentence = 'Every one of these words is shown, and so is the very last.';
  await type(page, sentence);
  const wrapped = await picture(page, 0);
  expect(wrapped.bounds(isParticle).height).toBeGreaterThan(150);
  await type(page, sentence.repeat(3));
  expect(await notice(page)).toBe('140 characters fit, and that is 177.');
  expect((await picture(page, 0)).difference(wrapped)).toBe(0);
  await page.click('[name=code]');
  expect((await page.$eval('dialog code', (code) => code.textContent)).replaceAll('\\n', ' ')).toContain(
    sentence,
  );
});

test('a black logo from disk shows, and a file that is no picture gets a message', async () => {
  const page = await open();
  await page.click('[name=pause]');
  const choose = async (name, text) => {
    await page.$eval(
      '[name=logo]',
      (input, name, text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name, { type: 'image/svg+xml' }));
        input.files = transfer.files;
        return input.onchange();
      },
      name,
      text,
    );
  };
  await choose(
    'bar.svg',
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="M0 9h24v6H0z"/></svg>',
  );
  const { width, height } = (await picture(page, 4)).bounds((pixel) => differs(pixel, [0, 0, 0], 180));
  expect(width / height).toBeCloseTo(4, 0);
  await choose('notes.svg', 'Hello');
  expect(await notice(page)).toMatch(/^notes.svg is not a picture/);
});

test('what was typed comes round again after clicks', async () => {
  const page = await open();
  await type(page, 'Mine');
  const seen = [];
  for (let click = 0; click < 6; click++) {
    await page.mouse.click(100, 250);
    seen.push(await page.$eval('[name=text]', ({ value }) => value));
  }
  expect([seen[0], seen[5]]).toEqual(['Spark', 'Mine']);
});

test('the wandering pointer leaves what was just typed alone, and comes back later', async () => {
  const page = await openDemo('word/?clock=manual&seed=1', { viewport: { width: 720, height: 520 } });
  await page.waitForFunction('window.demo');
  const depthAfter = (seconds) =>
    page.evaluate((seconds) => (window.demo.skip(seconds), window.demo.fx.params.pointer[2]), seconds);
  expect(await depthAfter(7)).toBeCloseTo(0);
  await page.focus('[name=text]');
  await page.keyboard.type('s');
  expect(await depthAfter(5)).toBeLessThan(-100);
  expect(await depthAfter(2)).toBeCloseTo(0);
});
