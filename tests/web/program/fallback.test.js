// Where a browser refuses to compile, the interpreter takes over with the same bits.
import { readFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import * as presets from 'sparkfield/presets';
import { names, parseFrozen } from '../frozen/behaviour.js';
import { fingerprint, open, run } from '../world/support.js';
import { countModules, refuseModules } from './support.js';

const effects = [
  ...Object.entries(presets).filter(([, effect]) => effect.particles),
  ...names.map((name) => [`frozen ${name}`, parseFrozen(name)]),
  ['the same-bits scene', JSON.parse(readFileSync('tests/same-bits/scene.json', 'utf8')).effect],
];

/** One play, then two that differ and move, since each of these has programs of its own. */
async function history(effect) {
  const world = await open({ capacity: 3000 });
  ['lift', 'jitter'].forEach((name) => world.defineComponent(name));
  world.defineComponent('drift', 3);
  world.defineTag('launched');
  world.play(effect);
  const prints = [fingerprint(run(world, 0.5))];
  const second = world.play(effect, { position: [1, 2, 3], rotation: [10, 20, 30], scale: 1.5 });
  for (let k = 1; k <= 5; k++) {
    second.moveTo([k, 2, 3]);
    prints.push(fingerprint(run(world, 0.4, 1 / 30)));
  }
  expect(world.stats.born).toBeGreaterThan(2);
  world.dispose();
  return prints;
}

test.each(effects)('%s', async (_, effect) => {
  const compiled = countModules();
  const fused = await history(effect);
  const kernels = compiled();
  jest.restoreAllMocks();
  const refused = refuseModules();
  expect(await history(effect)).toEqual(fused);
  expect(kernels).toBeGreaterThan(0);
  expect(refused).toHaveBeenCalledTimes(kernels);
});
