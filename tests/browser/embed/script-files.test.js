// The two script-tag files hold one engine.
import { readFileSync } from 'node:fs';
import { openPage, screenshot } from '../harness/index.js';

const frozen = (name) => JSON.parse(readFileSync(`tests/web/frozen/v1/${name}.json`, 'utf8'));

const open = (file) =>
  openPage({
    head: `<script src="/dist/${file}"></script>`,
    body: '<div id="box" style="width: 240px; height: 180px"></div>',
    viewport: { width: 260, height: 200 },
  });

/** What some effects, or presets by name, read as and look like after half a second. */
async function resultsIn(file, effects) {
  const page = await open(file);
  const results = [];
  for (const effect of effects) {
    const particles = await page.evaluate(async (effect) => {
      const { createStage, presets } = globalThis.Sparkfield;
      globalThis.stage?.dispose();
      const options = { clock: 'manual', seed: 1, background: 'black' };
      const stage = (globalThis.stage = await createStage(document.querySelector('#box'), options));
      await stage.world.load(presets[effect] ?? effect);
      stage.play(presets[effect] ?? effect, { prewarm: 0.5, rotation: [10, 20, 30] });
      stage.advance(0.02);
      return JSON.stringify(stage.world.read().slice(-200));
    }, effect);
    const picture = await screenshot(page, { optimizeForSpeed: true });
    results.push({ particles, picture: Buffer.from(picture.data).toString('base64') });
  }
  await page.close();
  return results;
}

test('both give the same particles and pixels', async () => {
  const files = ['looks', 'trails', 'values', 'forces', 'colliders', 'emitters', 'shapes', 'preset-smoke'];
  const presets = [
    'confetti',
    'lightning',
    'rain',
    'snow',
    'sparks',
    'word',
    'fire',
    'portal',
    'constellation',
  ];
  const effects = [...files.map(frozen), ...presets];
  const plain = await resultsIn('sparkfield.min.js', effects);
  const full = await resultsIn('sparkfield.full.min.js', effects);
  const differs = (i) =>
    !plain[i].particles.includes('position') || JSON.stringify(plain[i]) !== JSON.stringify(full[i]);
  expect([...files, ...presets].filter((_, i) => differs(i))).toEqual([]);
}, 120_000);

test('each has every preset, and the full one imports too', async () => {
  const names = Object.keys(await import('sparkfield/presets')).sort();
  for (const [file, imported] of [
    ['sparkfield.min.js', undefined],
    ['sparkfield.full.min.js', 'particles.js'],
  ]) {
    const page = await open(file);
    const found = await page.evaluate(async () => {
      const { createWorld, importEffect, presets } = globalThis.Sparkfield;
      const world = await createWorld();
      const plays = (effect) => world.play(effect, { prewarm: 0.2 }).count > 0;
      const result = await importEffect?.({
        particles: { number: { value: 9 }, line_linked: {} },
        retina_detect: true,
      });
      return {
        playing: Object.keys(presets)
          .filter((name) => plays(presets[name]))
          .sort(),
        imported: result && plays(result.effect) && result.format,
      };
    });
    expect(found).toEqual({ playing: names, imported });
  }
});
