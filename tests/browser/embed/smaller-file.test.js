// sparkfield.min.js plays all that the first release did, as the full file does, and names what it lacks.
import { readFileSync } from 'node:fs';
import { openPage, screenshot } from '../harness/index.js';

const frozen = (name) => JSON.parse(readFileSync(`tests/web/frozen/v1/${name}.json`, 'utf8'));
const dots = (dot, emitter) => ({
  version: 1,
  start: 'source',
  particles: { source: { emit: [{ particle: 'dot', count: 9, ...emitter }] }, dot: { look: {}, ...dot } },
});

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

test('it gives the particles and the pixels of the full file', async () => {
  const files = ['looks', 'trails', 'values', 'forces', 'colliders', 'emitters', 'shapes', 'preset-smoke'];
  const presets = ['confetti', 'lightning', 'rain', 'snow', 'sparks', 'word'];
  const effects = [...files.map(frozen), ...presets];
  const smaller = await resultsIn('sparkfield.min.js', effects);
  const full = await resultsIn('sparkfield.full.min.js', effects);
  const differs = (i) =>
    !smaller[i].particles.includes('position') || JSON.stringify(smaller[i]) !== JSON.stringify(full[i]);
  expect([...files, ...presets].filter((_, i) => differs(i))).toEqual([]);
}, 120_000);

test('each of its presets plays, and what it leaves out is refused by name', async () => {
  const curve = {
    overLife: [
      [0, 0.5],
      [1, 1],
    ],
  };
  const looks = {
    ...{ links: {}, mesh: { type: 'box' }, ribbon: {}, erosion: {}, light: {}, soft: {}, ramp: ['red'] },
    ...{ scroll: [0, 1, 0], turn: [0, 1, 0], turnRate: [0, 1, 0], pivot: [0, 1, 0], width: 2, height: 2 },
    ...{ rotation: curve, spin: curve, aspect: curve, intensity: curve, stretch: curve, newestBehind: true },
    ...{ blend: 'screen', facing: 'upright', sprite: { texture: 'a' } },
  };
  const effects = [
    ...Object.entries(looks).map(([field, value]) => [
      `dot.look.${field}`,
      dots({ look: { [field]: value } }),
    ]),
    ['dot.look.trail.tile', dots({ look: { trail: { tile: 1 } } })],
    ['dot.edges', dots({ edges: 'wrap' })],
    ['dot.forces[0]', dots({ forces: [{ type: 'speedScale', factor: 2 }] })],
    ['dot.colliders[0]', dots({ colliders: [{ type: 'world' }] })],
    ['source.emit[0]', dots({}, { count: undefined, keep: 9 })],
  ];
  const page = await open('sparkfield.min.js');
  const { idle, paths, calls } = await page.evaluate(async (effects) => {
    const { createStage, createWorld, pointsFromText, presets } = globalThis.Sparkfield;
    const world = await createWorld();
    const refusal = (action) =>
      (async () => action())().then(
        () => 'no error',
        (error) => (error.code === 'not-included' ? error.path : String(error)),
      );
    const idle = Object.keys(presets).filter((name) => !world.play(presets[name], { prewarm: 0.2 }).count);
    const fx = world.play(presets.word);
    const calls = {
      ...{ on: () => fx.on('birth', 'grain', () => {}), morph: () => fx.morph({ points: [[0, 0, 0]] }) },
      ...{ bounds: () => fx.bounds, quaternion: () => fx.quaternion, paused: () => (fx.paused = true) },
      ...{ up: () => world.play(presets.word, { up: [1, 0, 0] }), visible: () => (fx.visible = false) },
      ...{ addCollider: () => world.addCollider({ type: 'box' }), look: () => world.read({ look: true }) },
      simulate: () => createStage(document.querySelector('#box'), { simulate: 'gpu' }),
      pointsFromText: () => pointsFromText('a'),
    };
    return {
      idle,
      paths: await Promise.all(effects.map(([, effect]) => refusal(() => world.play(effect)))),
      calls: await Promise.all(
        Object.entries(calls).map(async ([name, call]) => [name, await refusal(call)]),
      ),
    };
  }, effects);
  expect(idle).toEqual([]);
  expect(paths).toEqual(effects.map(([path]) => `particles.${path}`));
  expect(calls).toEqual(calls.map(([name]) => [name, name]));
});
