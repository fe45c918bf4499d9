// Each preset and each frozen file on both paths, with one seed. The other browsers take a sample.
/* global compare, openPair, places, run */
import * as presets from 'sparkfield/presets';
import { names, parseFrozen, typesOf } from '../../web/frozen/behaviour.js';
import { browserName, faultsOf, openGpuPage } from './support.js';

const sample = ['fountain', 'vortex', 'confetti', 'frozen colliders', 'frozen formulas'];
const effects = [
  ...Object.entries(presets),
  ...names.map((name) => [`frozen ${name}`, parseFrozen(name)]),
].filter(([name]) => browserName === 'chromium' || sample.includes(name));

const canDieEarly = (type) => /"dieWhen"|"kill":true|"killRadius"|"edges":"die"/.test(JSON.stringify(type));

const feelsOthers = ({ neighbors, forces = [] }) =>
  neighbors || forces.some(({ type }) => ['flock', 'contact', 'fluid'].includes(type));

test.each(effects)('%s agrees', async (name, effect) => {
  const page = await openGpuPage();
  const results = await page.evaluate(
    async (effect, isAllPictures) => {
      const pair = await openPair({ capacity: 200_000 });
      if (isAllPictures) await Promise.all(pair.map(({ world }) => world.load(effect)));
      const plays = pair.map((stage) => stage.play(effect));
      return [20, 40, 120].map((steps) => {
        pair.forEach((stage, k) => {
          run(stage, steps, () => plays[k].moveTo([stage.world.time / 2, 0, 0]));
          stage.world.advance(0.007); // So that the picture lies between two steps.
        });
        return { ...compare(pair), places: places(pair[1]) };
      });
    },
    effect,
    name === 'sparkle',
  );

  const faults = results.map((result, k) => faultsOf(result, { isShort: k < 2 }));
  expect(faults).toEqual([[], [], []]);
  const startsOutOfSight = name === 'snowdrift';
  expect(results.at(startsOutOfSight ? -1 : 0).light).toBeGreaterThan(0);
  const types = Object.fromEntries(typesOf(effect));
  for (const [particle, place] of Object.entries(results[0].places)) {
    const { emit, look, colliders = [] } = types[particle];
    const isKept = effect.particles[effect.start].emit?.some(
      (each) => 'keep' in each && each.particle === particle,
    );
    const needsCpu =
      colliders.some(({ type, fallback }) => type === 'world' || fallback) ||
      (look?.mesh?.pick ?? [look?.mesh]).some((mesh) => mesh?.host) ||
      canDieEarly(types[particle]) ||
      feelsOthers(types[particle]) ||
      ['sort', 'trail', 'ribbon', 'links', 'newestBehind'].some((field) => look?.[field]);
    if (look && !emit && !needsCpu && !isKept && particle !== effect.start)
      expect([particle, place]).toEqual([particle, 'gpu']);
  }
});
