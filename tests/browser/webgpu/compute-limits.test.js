// A world in compute shaders that is full, large, or on a device that fails.
/* global openStage, reasonsOf, run, settle, stage */
import { jest } from '@jest/globals';
import { emitting, openComputePage, screenshot } from './support.js';

jest.setTimeout(180_000);

const stream = (rate, look = {}) => emitting({ rate, speed: 1, spread: 180 }, { life: 100, look });
const isRed = ([r, g]) => r > 200 && g < 60;

test.each([
  ['both on the GPU', {}, {}],
  ['the hog on the CPU', { links: { distance: 0.01 } }, {}],
  ['the newcomer on the CPU', {}, { links: { distance: 0.01 } }],
])('a full world gives a newcomer its share, and counts what it drops: %s', async (_, hogLook, look) => {
  const page = await openComputePage({ warns: /world is full/ });
  const { counts, total, read, stats } = await page.evaluate(
    async (effects) => {
      const stage = await openStage({ capacity: 4000 });
      const plays = [];
      for (const effect of effects) {
        await stage.world.load(effect);
        plays.push(stage.play(effect));
        for (let round = 0; round < 8; round++) {
          run(stage, 3);
          await settle(stage);
        }
      }
      const read = (await settle(stage)).length;
      return {
        counts: plays.map(({ count }) => count),
        total: stage.world.count,
        read,
        stats: stage.world.stats,
      };
    },
    [stream(60_000, hogLook), stream(12_000, look)],
  );
  expect(Math.min(...counts)).toBeGreaterThanOrEqual(950);
  expect([total, read + 2, stats.born - stats.died]).toEqual(Array(3).fill(counts[0] + counts[1]));
  expect(total).toBeGreaterThan(3900);
  expect(total).toBeLessThanOrEqual(4000);
  // 48 steps of the first, 24 of the second, and two start particles.
  expect(stats.born + stats.dropped).toBeCloseTo(48_000 + 4800 + 2, -1);
});

test('a million are born in one step, of a thousand emitters', async () => {
  const sky = emitting(
    { count: 1000, speed: 5 },
    { life: 0.03, emit: [{ particle: 'star', on: 'death', count: 1000, speed: 1 }] },
  );
  sky.particles.star = { life: 9 };
  const page = await openComputePage();
  const seen = await page.evaluate(async (effect) => {
    const stage = await openStage({ capacity: 1_100_000 });
    await stage.world.load(effect);
    stage.play(effect);
    run(stage, 4);
    await settle(stage);
    return [stage.world.counts().star, stage.world.stats.dropped, reasonsOf(stage)];
  }, sky);
  expect(seen).toEqual([1e6, 0, []]);
});

async function openFailing(sabotage, options) {
  const page = await openComputePage({
    ...options,
    before() {
      const { requestDevice } = GPUAdapter.prototype;
      GPUAdapter.prototype.requestDevice = async function (options) {
        return (globalThis.device = await requestDevice.call(this, options));
      };
    },
  });
  await page.evaluate(sabotage);
  await page.evaluate(
    async (effect) => {
      globalThis.codes = [];
      globalThis.stage = await openStage({ onError: ({ code }) => globalThis.codes.push(code) });
      await stage.world.load(effect);
      globalThis.play = stage.play(effect);
      run(stage, 5);
    },
    stream(600, { sprite: 'square', size: 2, color: 'red' }),
  );
  return page;
}

async function expectToPlayOn(page, codes, reasons) {
  const seen = await page.evaluate(async () => {
    stage.advance(0.1);
    await settle(stage);
    return [globalThis.codes, reasonsOf(stage), globalThis.play.count > 50];
  });
  expect(seen).toEqual([codes, reasons, true]);
  expect((await screenshot(page)).count(isRed)).toBeGreaterThan(300);
}

test('after a lost device, an endless play starts again on the next', async () => {
  const page = await openFailing(() => {});
  const code = await page.evaluate(() => {
    const reading = stage.world.readAsync();
    (globalThis.lost = globalThis.device).destroy();
    return reading.catch(({ code }) => code);
  });
  expect(code).toBe('gpu-failed');
  await page.waitForFunction(() => globalThis.device !== globalThis.lost && !reasonsOf(stage).length, {
    timeout: 120_000,
  });
  await expectToPlayOn(page, [], []);
});

test('a kernel that does not compile leaves its effect on the CPU', async () => {
  const sabotage = () => {
    const { createShaderModule } = GPUDevice.prototype;
    GPUDevice.prototype.createShaderModule = function ({ code }) {
      return createShaderModule.call(this, { code: code.replace('fn run_firstMove', 'nonsense') });
    };
  };
  await expectToPlayOn(
    await openFailing(sabotage, { warns: /GPU refused an effect/ }),
    [],
    ['the GPU refused its effect'],
  );
});

test('a refused heap gives one error, and the CPU takes over', async () => {
  const page = await openFailing(() => {
    const { createBuffer } = GPUDevice.prototype;
    GPUDevice.prototype.createBuffer = function ({ size, usage }) {
      return createBuffer.call(this, { usage, size: size > 1e6 ? 2 ** 40 : size });
    };
  });
  await page.waitForFunction(() => globalThis.codes.length);
  await expectToPlayOn(page, ['out-of-memory'], ['the world has no GPU']);
});

test('with the default limits, a world too large for them drops what does not fit', async () => {
  const page = await openComputePage({
    warns: /world is full/,
    before() {
      const { requestDevice } = GPUAdapter.prototype;
      GPUAdapter.prototype.requestDevice = function () {
        return requestDevice.call(this);
      };
    },
  });
  const wide = emitting({ count: 400_000 }, { life: 9, look: { trail: { points: 32 } } });
  const { count, dropped } = await page.evaluate(async (effect) => {
    const { world } = await openStage({ capacity: 16e6 });
    await world.load(effect);
    world.play(effect);
    world.step(1 / 60);
    while (world.count <= 1) await new Promise((resolve) => setTimeout(resolve, 20));
    return { count: world.count, dropped: world.stats.dropped };
  }, wide);
  expect(count).toBeGreaterThan(250_000);
  expect([count + dropped, dropped > 0]).toEqual([400_000, true]);
});
