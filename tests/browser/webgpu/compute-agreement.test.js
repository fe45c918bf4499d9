// Compute shaders simulate what the CPU does, from the same JSON and the same seed.
/* global compare, openPair, pair, reasonsOf, run */
import * as presets from 'sparkfield/presets';
import { names, parseFrozen, typesOf } from '../../web/frozen/behaviour.js';
import { disagreement, faultsOf, openComputePage, screenshot, tolerance } from './support.js';

const hasNeighbors = (effect) =>
  typesOf(effect).some(
    ([, type]) => type.neighbors || type.forces?.some((force) => /flock|contact|fluid/.test(force.type)),
  );

/** Gives why any effect is on the CPU, by its title. */
async function expectAgreement(cases) {
  const page = await openComputePage();
  await page.evaluate(async () => {
    globalThis.pair = await openPair();
    for (const { world } of pair) {
      // What a frozen file names.
      world.defineComponent('lift');
      world.defineComponent('drift', 3);
      world.defineTag('launched');
    }
  });
  const [faults, onCpu] = [[], {}];
  for (const [title, effect] of cases) {
    const look = async (steps, isChaotic) => {
      const { types, reasons } = await page.evaluate(async (steps) => {
        for (const stage of pair) {
          run(stage, steps);
          stage.advance(0.01);
        }
        return { types: await compare(pair), reasons: reasonsOf(pair[1]) };
      }, steps);
      faults.push(...faultsOf(types, { isChaotic }).map((fault) => `${title} after ${steps}: ${fault}`));
      if (reasons.length) onCpu[title] = reasons.join();
      if (isChaotic) return;
      const share = disagreement((await screenshot(page)).save(`compute-${title}`));
      // NaN, if nothing shows yet or any more.
      if (share > tolerance.picture) faults.push(`${title} after ${steps}: the pictures differ by ${share}`);
    };
    await page.evaluate(async (effect) => {
      for (const stage of pair) {
        stage.world.clear();
        await stage.world.load(effect);
        stage.play(effect, { seed: 7 });
      }
    }, effect);
    await look(1, false);
    await look(title === 'fireworks' ? 130 : 40, hasNeighbors(effect));
  }
  expect(faults).toEqual([]);
  return onCpu;
}

const isOfLines = (effect) => typesOf(effect).some(([, { look }]) => look?.links || look?.ribbon);

test('each preset runs wholly there, but for those with links or ribbons', async () => {
  const onCpu = await expectAgreement(Object.entries(presets));
  expect(Object.keys(onCpu)).toEqual(Object.keys(presets).filter((name) => isOfLines(presets[name])));
}, 1_200_000);

/**
 * Drops that start on top of each other fly apart within a step. In a second iteration, the CPU then also finds some
 * pairs that were out of reach, as its lists of neighbours serve four at a time. So the GPU's one step is exact for one.
 */
function withOneIteration(effect) {
  const once = (force) => (force.type === 'fluid' ? { ...force, iterations: 1 } : force);
  const { drop } = effect.particles;
  return { ...effect, particles: { ...effect.particles, drop: { ...drop, forces: drop.forces.map(once) } } };
}

test('each frozen file', async () => {
  const effectOf = (name) => (name === 'neighbors' ? withOneIteration(parseFrozen(name)) : parseFrozen(name));
  const onCpu = await expectAgreement(names.map((name) => [`frozen-${name}`, effectOf(name)]));
  expect(Object.values(onCpu).filter((reason) => !/links|ribbon|mesh/.test(reason))).toEqual([]);
}, 1_200_000);
