// WebGPU draws what WebGL2 does. A validation error reaches the console, and so fails the test.

import * as presets from 'sparkfield/presets';
import { names, parseFrozen } from '../../web/frozen/behaviour.js';
import { openPage, screenshot } from '../harness/index.js';
import { effects } from './looks.js';
import { disagreement, height, width } from './support.js';

const body = ['webgl2', 'webgpu']
  .map(
    (id) =>
      `<div id="${id}" style="float: left; width: ${width}px; height: ${height}px; background: #345"></div>`,
  )
  .join('');

/** @param {[title: string, effect: object, settings?: object][]} cases */
async function expectAgreement(cases, tolerance = 0.03) {
  const page = await openPage({ body, viewport: { width: 2 * width, height } });
  const backends = await page.evaluate(async () => {
    const { createStage } = await import('sparkfield');
    const open = (box) => createStage(box, { backend: box.id, clock: 'manual', seed: 7 });
    window.stages = await Promise.all([...document.querySelectorAll('div')].map(open));
    for (const { world } of window.stages) {
      // What a frozen file names.
      world.defineComponent('lift');
      world.defineComponent('drift', 3);
      world.defineTag('launched');
    }
    return window.stages.map(({ stats }) => stats.backend);
  });
  expect(backends).toEqual(['webgl2', 'webgpu']);
  const misses = [];
  for (const [title, effect, settings] of cases) {
    await page.evaluate(
      async (effect, { seconds = 0.6, bloom = false, background = 'transparent' } = {}) => {
        for (const stage of window.stages) {
          Object.assign(stage, { bloom, background }).world.clear();
          await stage.world.load(effect);
          const fx = stage.play(effect);
          fx.seek(fx.endless ? 3 * seconds : 0);
          if (fx.endless) fx.moveTo([0.3, 0, 0]);
          stage.advance(seconds / 2);
        }
      },
      effect,
      settings,
    );
    const share = disagreement((await screenshot(page)).save(`webgpu-${title}`));
    if (!(share < tolerance)) misses.push({ title, share });
  }
  expect(misses).toEqual([]);
}

test('each preset', () => expectAgreement(Object.entries(presets), 0.02), 300_000);

test(
  'with bloom and backgrounds',
  () =>
    expectAgreement([
      ['bloom', presets.fireworks, { bloom: true, seconds: 1 }],
      ['bloom-solids', presets.explosion, { bloom: { strength: 1.5, radius: 0.9 }, background: '#102' }],
      ['bloom-liquid', presets.liquid, { bloom: true }],
      ['bloom-haze', presets.heatHaze, { bloom: true, background: 'black' }],
      ['on-white', presets.fire, { background: 'white' }],
      ['half-clear', presets.portal, { background: '#f008' }],
    ]),
  120_000,
);

test('each way of shading', () => expectAgreement(effects, 0.02), 120_000);

test('each frozen file', () => {
  return expectAgreement(names.map((name) => [`frozen-${name}`, parseFrozen(name)]));
}, 300_000);
