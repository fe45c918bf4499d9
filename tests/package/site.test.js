// The site as `npm run build:demos` writes it, served from a sub-path of a folder outside the checkout.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../web/tools/shell.js';
import { differs, openPage, waitForPixels } from '../browser/embed/support.js';
import { exec, fireworksPeak, folderWith } from './outside.js';

const folder = folderWith('host');
const base = '/some/path/';
const desktop = { width: 1280, height: 720 };
const phone = { width: 320, height: 568, hasTouch: true, isMobile: true };

const read = (...path) => readFileSync(join(...path), 'utf8');
const pages = readdirSync('docs').flatMap((file) => (file.endsWith('.md') ? file.slice(0, -3) : []));

beforeAll(async () => {
  const flags = ['--build', '--keep-dist', '--out', join(folder, base)];
  await exec(root, process.execPath, ['web/tools/demos.js', ...flags]);
}, 300_000);

/** The policy turns a request to any other host into an error, which fails the test. */
const csp = "default-src 'self' 'unsafe-inline' 'wasm-unsafe-eval' data: blob:";
const open = (path, viewport = desktop, before) =>
  openPage({ folder, path: base + path, viewport, csp, before });

const onBackground = (pixel) => differs(pixel, [6, 7, 13], 40);

async function download(page, ending) {
  const response = await fetch(await page.$eval(`a[download][href$="${ending}"]`, ({ href }) => href));
  expect(response.status).toBe(200);
  return { [response.url.split('/').pop()]: Buffer.from(await response.arrayBuffer()) };
}

describe('the front page', () => {
  test.each([desktop, phone])(
    'starts with the manual, a download and the command, at $width px',
    async (size) => {
      const page = await open('', size);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
      for (const selector of ['a[href*=manual]', 'a[download]', 'kbd']) {
        expect(await (await page.$(selector)).isIntersectingViewport({ threshold: 1 })).toBe(true);
      }
    },
  );

  test("its command, which is the README's and the manual's, installs its tarball", async () => {
    const page = await open('', phone);
    const command = await page.$eval('kbd', ({ textContent }) => textContent);
    for (const file of ['README.md', 'docs/index.md']) expect(read(file)).toContain(`\n${command}\n`);
    const project = folderWith('project', { 'package.json': '{}', ...(await download(page, '.tgz')) });
    await page.close();
    await exec(project, 'sh', ['-c', command], { npm_config_offline: 'true' });
    expect(await fireworksPeak(project)).toBeGreaterThan(500);
  });

  test('its HTML shows fireworks, beside its script and nothing else', async () => {
    const page = await open('', phone);
    const html = await page.$$eval('.install code', (blocks) => blocks.at(-1).textContent);
    const files = { 'index.html': html, ...(await download(page, '/sparkfield.min.js')) };
    await page.close();
    const own = await openPage({ folder: folderWith('own', files), path: '/' });
    await own.addStyleTag({ content: 'html { background: #06070d }' });
    await waitForPixels(own, onBackground, 5);
  });

  test('with no WebGL2 it reports no error', async () => {
    const page = await open('', phone, () => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.waitForFunction(() => document.querySelector('spark-field').error?.code === 'no-webgl2');
  });
});

test('every link and picture of the front page and the manual is there, with its heading', async () => {
  const page = await open('manual/limits.html');
  const paths = ['index.html', ...pages.map((name) => `manual/${name}.html`)].map((path) => base + path);
  const { count, broken } = await page.evaluate(async (paths) => {
    const loads = new Map();
    const parse = async (response) =>
      response.ok && new DOMParser().parseFromString(await response.text(), 'text/html');
    const load = (path) => loads.get(path) ?? loads.set(path, fetch(path).then(parse)).get(path);
    const broken = [];
    let count = 0;
    for (const path of paths) {
      for (const element of (await load(path)).querySelectorAll('[href], [src]')) {
        const url = new URL(element.getAttribute('href') ?? element.getAttribute('src'), origin + path);
        if (url.origin !== origin) continue;
        const target = await load(url.pathname);
        const heading = decodeURIComponent(url.hash.slice(1));
        if (!target || (heading && !target.getElementById(heading))) broken.push(`${path}: ${url}`);
        count++;
      }
    }
    return { count, broken };
  }, paths);
  expect(broken).toEqual([]);
  expect(count).toBeGreaterThan(500);
});

describe('the manual', () => {
  test('lists every page, and leads back to the gallery', async () => {
    const page = await open('manual/limits.html');
    const listed = await page.$$eval('.VPSidebar a', (links) => links.map(({ pathname }) => pathname));
    expect(listed.sort()).toEqual(pages.map((name) => `${base}manual/${name}.html`).sort());
    await page.click('.VPNavBar a::-p-text(Gallery)');
    await page.waitForSelector('.install');
  });

  test("its Install leads to the front page's downloads", async () => {
    const page = await open('manual/index.html', phone);
    await page.waitForNetworkIdle(); // The router takes clicks once the page's script has run.
    await page.click('#install + p a');
    expect(await (await page.waitForSelector('.install a[download]')).isIntersectingViewport()).toBe(true);
  });

  test('clips no table on a phone', async () => {
    const page = await open('manual/limits.html', phone);
    const clipped = [];
    for (const name of pages) {
      await page.goto(`${page.origin}${base}manual/${name}.html`);
      const spills = (tables) => tables.some(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
      if (await page.$$eval('html, table', spills)) clipped.push(name);
    }
    expect(clipped).toEqual([]);
  });

  test('finds a section by a word in it', async () => {
    const page = await open('manual/limits.html');
    await page.waitForNetworkIdle(); // The button works once the page's script has run.
    await page.click('.VPNavBarSearch button');
    await (await page.waitForSelector('#localsearch-input')).type('transferControlToOffscreen');
    await (await page.waitForSelector('.result[href$="#in-a-worker"]')).click();
    await page.waitForSelector('h2#in-a-worker');
    expect(page.url()).toBe(`${page.origin}${base}manual/embedding.html#in-a-worker`);
  });

  test('fits a phone, and runs an effect while it is on screen, until it is stopped', async () => {
    const page = await open('manual/index.html', phone);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
    const example = await page.waitForSelector('.running-example:has(a)');
    expect(await example.$('iframe')).toBeNull();
    await example.scrollIntoView();
    await waitForPixels(page, ([red, green, blue]) => blue > 200 && green > 200 && red < 100);

    await (await example.$('button')).click();
    expect(await example.$('iframe')).toBeNull();
    await (await example.$('a')).click();
    await page.waitForSelector('::-p-text(nozzle)');
    await page.waitForSelector('.cm-editor');
    expect(page.url()).toContain(`${base}playground/`);
  });

  test.each(pages.filter((name) => /^<!-- run/m.test(read(`docs/${name}.md`))))(
    'every example of %s draws or prints',
    async (name) => {
      const html = read(folder, base, `manual/${name}.html`);
      const examples = [...html.matchAll(/<figure class="running-example( prints)?" data-name="(\w+)"/g)];
      expect(examples).toHaveLength(read(`docs/${name}.md`).match(/^<!-- run/gm).length);
      for (const [, prints, example] of examples) {
        const page = await open(`manual/examples/${example}.html`, { width: 320, height: 200 });
        if (prints) {
          await page.waitForSelector('output:not(:empty)');
        } else {
          // Only what is drawn on a canvas may count, and some examples wait for the pointer.
          await page.addStyleTag({ content: '* { color: #0000 !important } button { opacity: 0 }' });
          await page.waitForNetworkIdle({ idleTime: 100 });
          await page.mouse.move(160, 100, { steps: 4 });
          await ((await page.$('button'))?.click() ?? page.mouse.click(160, 100));
          await waitForPixels(page, onBackground, 5);
        }
        await page.close();
      }
    },
    180_000,
  );
});
