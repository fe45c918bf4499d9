/* global card, events, plume, pop, text */
import { bundleScript, differs, open, screenshot, waitForPixels } from '../in-browser.js';
import { play } from '../in-node.js';

const near = (color) => (pixel) => !differs(pixel, color, 25);
const onWhite = { files: { '/page.css': 'body { margin: 0; background: white }' } };

export default {
  async "The page's colours"(html) {
    const page = await open(html);
    await waitForPixels(page, near([0x63, 0x5b, 0xff]));
    await page.click('button');
    await waitForPixels(page, near([0xff, 0xb8, 0]));
  },

  async 'On a button or some text'(module) {
    const page = await open(module, onWhite);
    const button = await (await page.$('#buy')).boundingBox();
    const isBlue = ([red, , blue]) => blue > red + 80;
    const glow = (await waitForPixels(page, isBlue, 200)).bounds(isBlue);
    expect(Math.abs(glow.y - button.y - button.height / 2)).toBeLessThan(button.height);
    await page.evaluate(() => getSelection().selectAllChildren(text));
    await waitForPixels(page, ([red, , blue], x, y) => red > blue + 100 && y > button.y + button.height + 20);
  },

  async 'An SVG path'(json) {
    const particles = (await play(json)).after(5).read();
    const reach = (name) =>
      Math.max(
        ...particles.filter(({ particle }) => particle === name).map(({ position }) => Math.abs(position[0])),
      );
    expect(particles).toHaveLength(460);
    expect(reach('runner')).toBeCloseTo(4, 1);
    expect(reach('inside')).toBeLessThan(4.05);
  },

  async 'Snow that settles'(html) {
    const page = await open(html, { viewport: { width: 480 } });
    const { x: left, y: top, width } = await (await page.$('button')).boundingBox();
    await waitForPixels(
      page,
      (pixel, x, y) => pixel[0] > 150 && x > left && x < left + width && y < top - 1 && y > top - 6,
      150,
    );
  },

  async 'A card that turns to dust'(module) {
    const page = await open(module);
    const isCard = near([0x63, 0x5b, 0xff]);
    const whole = (await screenshot(page)).count(isCard);
    await page.click('#delete');
    await page.waitForFunction(() => card.style.visibility === 'hidden');
    expect((await screenshot(page)).count(isCard)).toBe(0);
    await page.click('#undo');
    await waitForPixels(page, isCard, whole);
  },

  async 'Above the whole page'(html) {
    const page = await open(html);
    await page.waitForFunction(() => events.includes('ready'));
    await page.mouse.move(40, 80);
    await page.evaluate(() => {
      const move = (time) => {
        dispatchEvent(
          new PointerEvent('pointermove', {
            isPrimary: true,
            clientX: 160 + 100 * Math.sin(time / 200),
            clientY: 100,
          }),
        );
        requestAnimationFrame(move);
      };
      move(0);
    });
    await waitForPixels(page, (pixel, x, y) => y > 60 && y < 150 && differs(pixel, [255, 255, 255], 40));
  },

  async Scrolling(morph, timeline) {
    const page = await open(morph);
    const isGreen = near([46, 139, 87]);
    await waitForPixels(page, isGreen, 15_000);
    await page.evaluate(() => scrollTo(0, 9999));
    await waitForPixels(page, near([255, 99, 71]), 3000);
    await page.evaluate(() => scrollTo(0, 0));
    await waitForPixels(page, isGreen, 15_000);
    await page.close();

    const scrubbed = await open({
      code: await bundleScript(`${timeline.code} Object.assign(globalThis, { timeline, pop, plume });`),
    });
    await scrubbed.waitForFunction(() => !!globalThis.timeline);
    const at = (share) =>
      scrubbed.evaluate(
        (share) => (globalThis.timeline.progress(share), [pop.count, plume.params.wind]),
        share,
      );
    expect([await at(1), (await at(0.25))[0]]).toEqual([[0, -3], 160]);
  },
};
