// The WGSL of looks, run on WebGPU's software adapter beside the GLSL on WebGL2.
import { join } from 'node:path';
import * as presets from 'sparkfield/presets';
import { enginePlugin } from '../../../web/tools/bundle.js';
import { root } from '../../../web/tools/shell.js';
import { bundleScript, openPage } from '../harness/index.js';
import { emitting } from '../stage/support.js';

/** Of all the light in a picture. The two renderers round blends and cover edges a little differently. */
const tolerance = 0.02;

/** No entry of the package gives out WGSL yet, so the page is bundled from the sources. */
async function bundleReplay() {
  const { resolveId, load } = await enginePlugin(join(root, 'build/wasm-release'), false);
  const setup = (build) => {
    build.onResolve({ filter: /^#/ }, ({ path }) => ({ path: resolveId(path), namespace: 'engine' }));
    build.onLoad({ filter: /^#/, namespace: 'engine' }, ({ path }) => ({ contents: load(path) }));
  };
  return bundleScript("export * from './tests/browser/program/wgsl-replay.js'", {
    plugins: [{ name: 'engine', setup }],
  });
}

const scattered = (look) => ({
  ...emitting({ count: 12, speed: [1, 3] }, { life: 2, look: { size: 2, ...look } }),
  view: { size: [9, 9, 0] },
  images: {
    grid: {
      colors: [
        ['red', '#80f'],
        ['#0ff8', 'gold'],
      ],
    },
    letter: { text: 'S' },
  },
  params: { bands: { numbers: [0.2, 1, 0.5] } },
});
const letter = { text: 'R' };
const looks = {
  'a pick of every sprite': {
    sprite: {
      pick: ['glow', 'disc', 'star', 'ring', 'heart', 'bubble', 'smoke', 'triangle', letter, { text: 'g' }],
    },
  },
  'a smooth flipbook': {
    sprite: letter,
    flipbook: { columns: 2, rows: 2, smooth: true },
    blend: 'screen',
    color: 'teal',
  },
  'a tiled trail': { sprite: 'none', trail: { sprite: letter, tile: 1, duration: 1 }, scroll: [0, 1, 0] },
  'a lit pick of meshes': { mesh: { pick: [{ type: 'box' }, { type: 'cone' }] }, tumble: 90 },
  'a normal map': { sprite: 'disc', light: { normalMap: 'grid' }, blend: 'multiply', color: 'orange' },
  'images, lists and functions': {
    sprite: 'square',
    color: { formula: 'sample(images.grid, 2 * uv) * hsl(360 * atan(uv.y, uv.x) + 99 * random(), 1, 0.7)' },
    opacity: { formula: 'params.bands[3 * uv.x] * (1 - sample(images.letter, uv).a) * pow(uv.y, 0.5)' },
  },
  'a distortion': { opacity: 0, distortion: { formula: '0.2 * curl(vec3(3 * uv, time))' } },
};
const named = ['hologram', 'toonSmoke', 'shield', 'fire', 'confetti', 'constellation', 'slash', 'smoke'];
const shown = Number(process.env.SPARKFIELD_EFFORT ?? 1) > 1 ? Object.keys(presets) : named;
const cases = [
  ...Object.entries(looks).map(([name, look]) => [name, scattered(look)]),
  ...shown.map((name) => [name, presets[name]]),
];

let files;
beforeAll(async () => void (files = { '/replay.js': await bundleReplay() }));

test.each(cases)('%s looks the same through WGSL', async (name, effect) => {
  const page = await openPage({ files });
  const seconds = { slash: 0.2, explosion: 0.4, lightning: 0.15 }[name] ?? (name in presets ? 1.9 : 1.3);
  const { light, difference } = await page.evaluate(
    async (...args) => (await import('/replay.js')).compare(...args),
    effect,
    { seconds, isFlattened: JSON.stringify(effect).includes('distortion') },
  );
  expect(light).toBeGreaterThan(10_000);
  expect(difference / light).toBeLessThan(tolerance);
});
