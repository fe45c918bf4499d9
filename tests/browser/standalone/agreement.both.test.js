// Each standalone preset and each frozen file plays beside the engine with one seed, and the pictures must agree.
import { readdirSync } from 'node:fs';
import { compileEffect } from 'sparkfield/compile';
import * as presets from 'sparkfield/presets';
import { standalonePresets } from '../../../web/tools/entries.js';
import { parseFrozen } from '../../web/frozen/behaviour.js';
import { browserName, differs, screenshot } from '../harness/index.js';
import { openWith } from './support.js';

const [width, height] = [240, 200];
const body = ['engine', 'alone']
  .map(
    (id) => `<div id="${id}" style="float:left;width:${width}px;height:${height}px;background:#123"></div>`,
  )
  .join('');

/** Runs in the page. With `path`, the play is taken across the picture. */
async function playBoth(name, effect, { tenths = 10, path, ...options }) {
  const { createStage } = await import('sparkfield');
  const stage = await createStage(document.querySelector('#engine'), { clock: 'manual', seed: 7 });
  await stage.world.load(effect, options.params);
  const theirs = stage.play(effect, options);
  const ours = window[name]({ in: document.querySelector('#alone'), seed: 7, ...options });
  window.endBoth = () => (stage.dispose(), ours.clear());
  await Promise.race([window.firstFrame(), ours.finished]);
  stage.world.step(1 / 60);
  for (let tenth = 1; tenth <= tenths; tenth++) {
    const place = { x: 20 * tenth, y: 100 + 40 * Math.sin(tenth) };
    const [from, to] = [theirs.position, stage.toWorld(place)];
    if (path) ours.moveTo({ ...place, x: place.x + 240 });
    window.runFrames(1, 100);
    for (let step = 1; step <= 6; step++) {
      if (path) theirs.moveTo(from.map((at, axis) => at + ((to[axis] - at) * step) / 6));
      stage.world.step(1 / 60);
    }
  }
  stage.render();
}

/** The share of the particles' light in which the two halves differ. NaN if there are hardly any. */
function disagreement(picture) {
  const apart = (a, b) => [0, 1, 2].reduce((sum, c) => sum + Math.abs(a[c] - b[c]), 0);
  const background = picture.at(0, 0);
  let [light, difference, covered] = [0, 0, 0];
  for (const { x, y } of picture.where((_, x) => x < width)) {
    light += apart(picture.at(x, y), background);
    difference += apart(picture.at(x, y), picture.at(x + width, y));
    covered += differs(picture.at(x, y), background) ? 1 : 0;
  }
  return covered > 10 ? difference / light : NaN;
}

/** @param {{ title: string, effect: object, preset?: string, options?: object }[]} all */
async function expectAgreement(all) {
  const cases = all.filter((_, k) => browserName === 'chromium' || k % 4 === 0);
  const modules = Object.fromEntries(cases.map(({ effect, preset }, k) => [`effect${k}`, preset ?? effect]));
  const page = await openWith(modules, { body, viewport: { width: 2 * width, height } });
  const misses = [];
  for (const [k, { title, effect, options = {} }] of cases.entries()) {
    await page.evaluate(playBoth, `effect${k}`, effect, options);
    const share = disagreement((await screenshot(page)).save(`standalone-${title}`));
    await page.evaluate(() => window.endBoth());
    if (!(share < 0.005)) misses.push({ title, share });
  }
  expect(misses).toEqual([]);
}

const ofPreset = (preset, options, title = preset) => ({ title, effect: presets[preset], preset, options });

test('each preset that is ready made', async () => {
  const names = standalonePresets();
  const options = { trail: { path: true }, vortex: { tenths: 3 }, muzzleFlash: { tenths: 0 } };
  await expectAgreement(names.map((name) => ofPreset(name, options[name])));
}, 120_000);

test('with lists, a scale and a prewarm', async () => {
  const emoji = ['🎉', '🍎', { text: 'Hi', font: 'bold serif' }];
  const colors = ['gold', '#0ff8', 'oklch(0.7 0.2 20)'];
  const outline = [{ path: 'M0 0 9 1 4 8z' }];
  await expectAgreement([
    ofPreset('confetti', { params: { sprites: emoji }, tenths: 5 }, 'emoji'),
    ofPreset('confetti', { params: { colors, apart: 0.5 }, scale: 0.7 }, 'colours'),
    ofPreset('trail', { params: { sprites: outline, head: ['red', 'lime'] }, path: true }, 'outline'),
    ofPreset('smoke', { params: { wind: -2, color: 'orange' }, prewarm: 2, tenths: 1 }, 'prewarm'),
  ]);
});

test('with what no preset has', async () => {
  const cloud = (types, rest) => ({
    version: 1,
    start: 'source',
    view: { size: [6, 5, 0], ...rest?.view },
    params: rest?.params,
    particles: {
      source: {
        emit: Object.keys(types).map((particle) => ({
          particle,
          count: 25,
          shape: { type: 'sphere', radius: 2 },
        })),
      },
      ...Object.fromEntries(
        Object.entries(types).map(([name, look]) => [
          name,
          { life: 2, look: { size: 1, sprite: 'disc', ...look } },
        ]),
      ),
    },
  });
  const color = ['red', 'yellow'];
  const lists = cloud(
    { a: { sprite: { param: 'shapes', otherwise: 'ring' }, color: { param: 'colors', otherwise: 'teal' } } },
    { params: { shapes: { sprites: ['star', { polygon: 5 }] }, colors: { colors: [] } } },
  );
  const cases = {
    sorted: [
      cloud({
        a: { sort: true, color },
        b: { sort: true, color: 'blue' },
        c: { newestBehind: true, color, size: 0.6 },
      }),
    ],
    mixed: [cloud({ a: { blend: 0.3, color }, b: { blend: 'screen', color: 'blue' } })],
    'on-white': [cloud({ a: { blend: 'add', color } }, { view: { background: 'white' } })],
    multiplied: [cloud({ a: { blend: 'multiply', color } }, { view: { background: '#cde' } })],
    'own-shapes': [lists],
    'no-shapes': [lists, { shapes: [], colors: color }],
    'other-shapes': [lists, { shapes: [{ text: 'A' }, { text: 'B' }] }],
  };
  await expectAgreement(
    Object.entries(cases).map(([title, [effect, params]]) => ({
      title,
      effect,
      options: { params, tenths: 0 },
    })),
  );
});

/** Takes out each field that only the engine can play, so that the rest of a file is compared too. */
async function withoutRefused(effect) {
  for (;;) {
    const refusal = await compileEffect(effect).then(
      () => undefined,
      (error) => error,
    );
    if (!refusal) return effect;
    if (refusal.code !== 'needs-engine') throw refusal;
    const keys = refusal.path.match(/[^.[\]"]+/g);
    const last = keys.pop();
    const owner = keys.reduce((part, key) => part[key], effect);
    if (Array.isArray(owner)) owner.splice(last, 1);
    else if (keys[0] === 'images') owner[last] = { colors: [['white']] };
    else delete owner[last];
  }
}

function spreadOut(effect) {
  effect.view = { center: [0.5, 0.7, 0], size: [1.6, 1.4, 0] };
  effect.particles[effect.start].emit.forEach((emitter, k) => {
    emitter.shape = { type: 'sphere', radius: 0, offset: [0.35 * (k % 4), 0.35 * Math.floor(k / 4), 0] };
  });
}

test('each frozen file', async () => {
  // The formulas of the one that is left out mean nothing without paths.
  const files = readdirSync('tests/web/frozen/v1').filter((file) => /(?<!^outlines)\.json$/.test(file));
  const cases = [];
  for (const title of files) {
    const effect = await withoutRefused(parseFrozen(title.replace('.json', '')));
    // These have one small, brief particle of each type, all at one place.
    const isRow = /^(looks|trails)/.test(title);
    if (isRow) spreadOut(effect);
    const isChaotic = title === 'neighbors.json';
    if (isChaotic) effect.view = { center: [0, 5.5, 0], size: [14, 12, 0] };
    cases.push({
      title,
      effect,
      options: { tenths: isChaotic ? 1 : isRow || title === 'shapes.json' ? 2 : 10 },
    });
  }
  await expectAgreement(cases);
}, 180_000);
