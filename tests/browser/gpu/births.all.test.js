// Large births are made by a shader. They must be those that the CPU makes.
/* global compare, openPair, openStage, run */
import * as presets from 'sparkfield/presets';
import { names, parseFrozen } from '../../web/frozen/behaviour.js';
import { browserName, emitting, expectAgreement, faultsOf, openGpuPage } from './support.js';

/** Each emission of a type that emits nothing becomes large. */
function enlarged(effect) {
  const copy = JSON.parse(JSON.stringify(effect));
  for (const emission of Object.values(copy.particles).flatMap(({ emit = [] }) => emit)) {
    const type = copy.particles[emission.particle];
    if (!type || type.emit || 'keep' in emission) continue;
    Object.assign(emission, 'count' in emission ? { count: 300 } : { rate: 18_000 });
  }
  for (const include of Object.values(copy.includes ?? {})) include.effect = enlarged(include.effect);
  return copy;
}

const sample = ['confetti', 'frozen shapes'];
const effects = [
  ...['confetti', 'fire', 'vortex', 'explosion'].map((name) => [name, presets[name]]),
  ...names.map((name) => [`frozen ${name}`, parseFrozen(name)]),
].filter(([name]) => browserName === 'chromium' || sample.includes(name));

test.each(effects)('%s agrees with large births, in plays that differ and move', async (_, effect) => {
  const page = await openGpuPage();
  const result = await page.evaluate(async (effect) => {
    const pair = await openPair({ capacity: 400_000 });
    for (const stage of pair) {
      const plays = [{}, { rotation: [10, 20, 30], scale: 0.5 }].map((place) => stage.play(effect, place));
      run(stage, 4, (step) => plays[1].moveTo([step / 10, 0, 0]));
      plays[1].emit(300);
      stage.world.advance(0.007);
    }
    return compare(pair);
  }, enlarged(effect));
  expect(faultsOf(result)).toEqual([]);
});

test('those that die in the step of their birth are counted, and the play finishes', async () => {
  const page = await openGpuPage();
  const brief = emitting(
    { rate: 60_000, duration: 0.2, speed: 5 },
    { life: [0.001, 0.05], look: { size: 0.3 } },
  );
  const { result, done, stats } = await page.evaluate(async (effect) => {
    const pair = await openPair();
    const plays = pair.map((stage) => stage.play(effect));
    pair.forEach((stage) => run(stage, 6));
    const result = compare(pair);
    pair.forEach((stage) => run(stage, 12));
    return { result, done: plays.map(({ done }) => done), stats: pair.map(({ world }) => world.stats) };
  }, brief);
  expectAgreement(result);
  expect([done, stats[1]]).toEqual([[true, true], stats[0]]);
});

test('what goes up does not grow with the births', async () => {
  const page = await openGpuPage();
  const [few, many] = await page.evaluate(
    async (...effects) => {
      const stage = await openStage({ simulate: 'gpu' });
      return effects.map((effect) => {
        stage.world.clear();
        stage.play(effect);
        for (let frame = 0; frame < 3; frame++) stage.advance(1 / 60);
        return stage.stats.uploadedBytes;
      });
    },
    ...[20_000, 400_000].map((rate) => emitting({ rate, speed: 5 }, { life: [1, 2], look: { size: 0.01 } })),
  );
  expect(many).toBe(few);
  expect(many).toBeLessThan(1000);
});
