// Runs each snippet of docs/embedding.md as it is written.
import { readFileSync } from 'node:fs';
import { snow } from 'sparkfield/presets';
import { bundleScript, isLit, openEmbedPage, screenshot, strictPolicy, waitForPixels } from './support.js';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');

/** The snippets, by the heading that they stand under. */
const snippets = Object.fromEntries(
  read('docs/embedding.md')
    .split(/^#+ /m)
    .map((section) => [
      section.split('\n')[0],
      [...section.matchAll(/^```\w*\n([^]*?)^```/gm)].map((match) => match[1]),
    ])
    .filter(([, found]) => found.length),
);

const openModule = (code, { files, ...options } = {}) =>
  openEmbedPage({
    head: '<script type="module" src="/snippet.js"></script>',
    files: { '/snippet.js': code, ...files },
    ...options,
  });

async function openComponent(code) {
  const mount =
    "import { createRoot } from 'react-dom/client'; createRoot(document.querySelector('main')).render(<Example />);";
  const app = await bundleScript(code.replace(/export default function \w+/, 'function Example') + mount);
  return openModule(app, { body: '<main></main>' });
}

const isBright = (pixel) => Math.max(...pixel.slice(0, 3)) > 90;
const belowControls = (pixel, x, y) => y > 40 && isLit(pixel);

/** Each takes as many snippets as its section has. */
const checks = {
  async 'Script tag'(html) {
    const page = await openEmbedPage({
      body: html,
      files: { '/sparkfield.min.js': read('dist/sparkfield.min.js') },
    });
    await waitForPixels(page, isBright, 5);
  },

  async 'The element'(html) {
    const page = await openEmbedPage({
      body: html,
      files: { '/snow.json': JSON.stringify(snow), '/snow.png': '' },
    });
    expect((await waitForPixels(page, belowControls)).bounds().bottom).toBeLessThanOrEqual(200);
    await page.click('a');
    expect(await page.evaluate(() => location.hash)).toBe('#sale');
  },

  async 'Members and events'(code) {
    const page = await openModule(code);
    await waitForPixels(page, isLit, 5);
    await page.evaluate(() => document.querySelector('spark-field')?.stage.advance(10));
    expect(await page.$('spark-field')).toBeNull();
  },

  async 'In a framework'(code) {
    const inline = code.replace("import snow from './snow.json';", `const snow = ${JSON.stringify(snow)};`);
    await waitForPixels(await openComponent(inline), belowControls);
  },

  async Burst(code) {
    const page = await openModule(code, {
      body: '<button style="margin: 200px 150px 0; opacity: 0">Go</button>',
    });
    await page.click('button');
    await waitForPixels(page, isLit);
  },

  async Loading(code) {
    const page = await openModule(code, {
      body: '<button style="margin: 200px 150px 0; opacity: 0">Go</button>',
    });
    const engineRequests = () => page.requests.filter((path) => /runtime|start/.test(path));
    expect(engineRequests()).toEqual([]);
    await page.hover('button');
    await page.waitForNetworkIdle();
    expect(engineRequests()).toHaveLength(2);
    await page.click('button');
    await waitForPixels(page, isLit);
  },

  async React(component, hook) {
    const weather = await openComponent(component);
    await waitForPixels(weather, belowControls);
    await weather.close();
    const card = await openComponent(hook);
    await (await card.waitForSelector('button:enabled')).click();
    await waitForPixels(card, belowControls);
  },

  async 'In a worker'(main, worker) {
    const body = '<canvas style="width: 200px; height: 100px"></canvas>';
    await waitForPixels(
      await openModule(main, { body, files: { '/worker.js': await bundleScript(worker) } }),
      isLit,
    );
  },

  async 'Capturing frames'(code) {
    const page = await openModule(code);
    const [first, again, other] = await page.evaluate(async () => {
      const { record } = await import('/snippet.js');
      const bytes = async (blob) => new Uint8Array(await blob.arrayBuffer()).join();
      const take = async (seed) => Promise.all((await record(seed)).map(bytes));
      return [await take(1), await take(1), await take(2)];
    });
    expect(new Set([...first, ...other]).size).toBe(12);
    expect(again).toEqual(first);
  },

  // element.all.test.js runs the script tag, the element and a burst under this policy.
  'Content security policy'(header) {
    expect(header).toBe(`Content-Security-Policy: ${strictPolicy}\n`);
  },

  async Errors(code) {
    const page = await openModule(code, {
      before: () => (HTMLCanvasElement.prototype.getContext = () => null),
    });
    await page.waitForSelector('body[data-effects="no-webgl2"]');
    expect((await screenshot(page)).count()).toBe(0);
    await page.close();
    await waitForPixels(await openModule(code), isLit);
  },
};

test('every snippet has a check', () => {
  const counts = (lists) => Object.entries(lists).map(([heading, { length }]) => [heading, length]);
  expect(counts(checks)).toEqual(counts(snippets));
});

test.each(Object.keys(checks))('%s', (heading) => checks[heading](...snippets[heading]));
