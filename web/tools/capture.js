// Takes the gallery's thumbnails and the manual's pictures from the demo pages, with a seed and a manual
// clock. It builds the package first, unless given `--keep-dist`. Names limit it to those pictures.
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { announce, main, root, run } from './shell.js';

/**
 * @typedef {object} Shot
 * @property {string} demo
 * @property {number} seconds How long it has played.
 * @property {number} [seed]
 * @property {Record<string, number>} [params]
 * @property {number} [count] Of a page that climbs.
 * @property {[number, number]} [size] In pixels.
 * @property {string} [file]
 * @property {boolean} [isPage] An ordinary page, which is taken whole, after that much real time.
 * @property {string} [effect] JSON to play in place of the demo's preset.
 */

/** The guide to formulas has a picture straight after each of its effects. */
const guide = readFileSync(join(root, 'docs/formulas.md'), 'utf8');
const illustrated = [...guide.matchAll(/```json\n([^`]*)```\s+!\[.*\]\((.*)\)/g)];

/** @type {Shot[]} */
const shots = [
  {
    demo: 'fireworks',
    seconds: 8.3,
    seed: 2,
    params: { width: 80, rate: 7 },
    size: [1760, 640],
    file: 'docs/images/hero.webp',
  },
  { demo: 'fireworks', seconds: 7.2, seed: 5, params: { width: 50, rate: 4.5 }, size: [1200, 750] },
  { demo: 'galaxy', seconds: 5, count: 2e6, size: [1600, 640] },
  { demo: 'galaxy', seconds: 5, count: 1e6, file: 'docs/images/galaxy.webp' },
  { demo: 'sky', seconds: 6, count: 1e6, size: [1200, 600] },
  { demo: 'sea', seconds: 3.4, count: 20_000, size: [1200, 600] },
  { demo: 'vortex', seconds: 1, size: [1200, 750] },
  { demo: 'attractor', seconds: 1, size: [980, 700] },
  { demo: 'lightning', seconds: 0.15, seed: 2 },
  { demo: 'fire', seconds: 1.5 },
  { demo: 'word', seconds: 3 },
  { demo: 'trail', seconds: 2.5, params: { life: 3 } },
  { demo: 'sparks', seconds: 2 },
  { demo: 'fountain', seconds: 3 },
  { demo: 'confetti', seconds: 1 },
  { demo: 'smoke', seconds: 2 },
  { demo: 'snow', seconds: 1 },
  { demo: 'rain', seconds: 1 },
  { demo: 'constellation', seconds: 1 },
  { demo: 'bubbles', seconds: 1 },
  { demo: 'explosion', seconds: 0.45 },
  { demo: 'impact', seconds: 0.15 },
  { demo: 'muzzleFlash', seconds: 0.47 },
  { demo: 'glow', seconds: 1.2, size: [520, 390] },
  { demo: 'sparkle', seconds: 2, params: { rate: 40, size: 1.3 }, size: [520, 390] },
  { demo: 'snowdrift', seconds: 10 },
  { demo: 'mosaic', seconds: 3 },
  { demo: 'page', seconds: 3, isPage: true },
  { demo: 'product', seconds: 3, isPage: true, size: [960, 720] },
  { demo: 'portal', seconds: 2 },
  { demo: 'tornado', seconds: 2 },
  { demo: 'slash', seconds: 0.22 },
  { demo: 'beam', seconds: 1 },
  { demo: 'hologram', seconds: 2 },
  { demo: 'shield', seconds: 2.3 },
  { demo: 'toonSmoke', seconds: 1 },
  { demo: 'heatHaze', seconds: 1 },
  { demo: 'music', seconds: 3.05 },
  { demo: 'liquid', seconds: 2.2 },
  { demo: 'flock', seconds: 6 },
  { demo: 'ballPit', seconds: 2.6 },
  { demo: 'life', seconds: 12 },
  { demo: 'game', seconds: 4 },
  { demo: 'campfire', seconds: 0.8 },
  { demo: 'pixi', seconds: 4 },
  ...illustrated.map(([, effect = '', image]) => ({
    demo: 'vortex',
    effect,
    seconds: 5,
    size: /** @type {[number, number]} */ ([640, 320]),
    file: `docs/${image}`,
  })),
];

/** @param {Shot} shot */
const fileOf = (shot) => shot.file ?? `demos/thumbnails/${shot.demo}.webp`;

/**
 * Plays a demo up to a shot's moment, with only its picture showing.
 * @param {import('puppeteer-core').Page} page
 * @param {Shot} shot
 */
async function pose(page, { effect, count, params, seconds }) {
  await page.waitForFunction('window.demo');
  await page.addStyleTag({ content: 'body > :not(#stage) { display: none } #stage { inset: 0 }' });
  if (effect) await page.evaluate(`demo.fx.clear(); demo.fx = demo.stage.play(${effect})`);
  if (count) await page.evaluate(`demo.show(${count})`);
  if (params) await page.evaluate(`demo.fx.set(${JSON.stringify(params)})`);
  await page.evaluate(`demo.skip(${seconds})`);
}

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { 'keep-dist': { type: 'boolean' } },
    allowPositionals: true,
  });
  run(process.execPath, [
    'web/tools/demos.js',
    '--build',
    '--demos-only',
    ...(values['keep-dist'] ? ['--keep-dist'] : []),
  ]);
  // These import npm packages, so they load only once the build has installed those.
  const harness = new URL('../../tests/browser/harness/', import.meta.url);
  const { launch } = await import(`${harness}launch.js`);
  const { newPage } = await import(`${harness}page.js`);

  const browser = await launch('chromium');
  try {
    for (const shot of shots) {
      const file = fileOf(shot);
      if (positionals.length && !positionals.some((name) => file.endsWith(`/${name}.webp`))) continue;
      announce(`Capturing ${file}`);
      const { demo, seed = 1, size: [width, height] = [640, 480] } = shot;
      const page = await newPage(browser, {
        path: `/build/demos/${demo}/?clock=manual&seed=${seed}`,
        viewport: { width, height },
      });
      try {
        await (shot.isPage ? sleep(1000 * shot.seconds) : pose(page, shot));
        const path = join(root, file);
        mkdirSync(dirname(path), { recursive: true });
        await page.screenshot({ path, quality: 86 });
      } finally {
        await page.close();
      }
    }
  } finally {
    await browser.close();
  }
});
