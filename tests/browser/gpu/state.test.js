// The budget, the clocks and snapshots are written once, so a real GPU must give what the CPU gives.
/* global openPair, openStage, run */
import { emitting, openGpuPage } from './support.js';

const burst = emitting({ count: 200, speed: 1 }, { life: 10, look: {} });

test('a full world takes a little from each play', async () => {
  const page = await openGpuPage();
  const [cpu, gpu] = await page.evaluate(
    async (burst) =>
      (await openPair({ capacity: 65535 })).map((stage) => {
        const plays = Array.from({ length: 330 }, () => [stage.play(burst), stage.world.step(1 / 240)][0]);
        return { counts: plays.map((fx) => fx.count), read: stage.world.read().length };
      }),
    burst,
  );
  expect(Math.min(...gpu.counts.slice(0, 327))).toBeGreaterThan(190);
  expect(gpu).toEqual(cpu);
});

test('pausing or slowing a play reads nothing back', async () => {
  const page = await openGpuPage();
  const seen = await page.evaluate(
    async (effect) => {
      const stage = await openStage({ simulate: 'gpu' });
      const plays = [0, 1, 2].map(() => stage.play(effect));
      run(stage, 6);
      const gl = WebGL2RenderingContext.prototype;
      const read = gl.getBufferSubData;
      let reads = 0;
      gl.getBufferSubData = function (...given) {
        reads++;
        return read.apply(this, given);
      };
      plays[0].paused = true;
      plays[1].timeScale = 0.5;
      run(stage, 30);
      const { runsOn } = stage.stats.kinds.find(({ particle }) => particle === 'p');
      const before = { reads, runsOn, counts: plays.map((fx) => fx.count) };
      return { ...before, ages: [...new Set(stage.world.read().map(({ age }) => age.toFixed(3)))] };
    },
    emitting({ count: 20, speed: 1 }, { life: 0.5, look: {} }),
  );
  expect(seen).toEqual({ reads: 0, runsOn: 'gpu', counts: [20, 20, 0], ages: ['0.100', '0.350'] });
});

test.each([
  [{ dieWhen: 'position.y < -1' }],
  [{ edges: 'die' }],
  [{ colliders: [{ type: 'plane', center: [0, -1, 0], kill: true }] }],
  [{ forces: [{ type: 'attractor', center: [0, -1, 0], killRadius: 0.5 }] }],
])('a type that can die early by %j stays on the CPU, and so gives its room back', async (death) => {
  const page = await openGpuPage();
  const seen = await page.evaluate(
    async (rain) => {
      const stage = await openStage({ simulate: 'gpu', capacity: 1500 });
      stage.play(rain);
      run(stage, 180);
      return [stage.stats.kinds.find(({ particle }) => particle === 'p').reason, stage.world.stats.dropped];
    },
    emitting({ rate: 1000, direction: [0, -1, 0], speed: 20 }, { life: 10, ...death, look: {} }),
  );
  expect(seen).toEqual(['it can die before its life ends', 0]);
});

test('a random walk gives the counts of the CPU, and the same again after a restore', async () => {
  const page = await openGpuPage();
  // The lives lie well between steps, so that rounding cannot move a death.
  const effect = emitting(
    { count: 400, every: 0.1, speed: 2 },
    { life: { pick: [0.107, 0.407, 3.007] }, look: {} },
  );
  const [cpu, gpu] = await page.evaluate(
    async (effect) =>
      (await openPair({ capacity: 20000 })).map(({ world }) => {
        const plays = [world.play(effect)];
        const walk = (seed) => {
          const draw = (n) => (seed = (seed * 48271) % 2147483647) % n;
          const own = [...plays];
          const calls = [
            () => own.push(world.play(effect, { prewarm: draw(2) / 2 })),
            () => own.push(world.play(effect)),
            (fx) => fx.emit(1000 * draw(8)),
            (fx) => (fx.paused = !draw(3)),
            (fx) => (fx.timeScale = [0.5, 1, 2][draw(3)]),
            (fx) => fx.moveTo([draw(5), 0, 0]),
            (fx) => (draw(2) ? fx.stop() : fx.clear()),
            ...Array(7).fill(() => world.advance(draw(8) / 200)),
          ];
          const counts = Array.from(
            { length: 250 },
            () => (calls[draw(calls.length)](own[draw(own.length)]), world.count),
          );
          return {
            counts,
            stats: world.stats,
            sum: world.read().reduce((sum, { position }) => sum + position[0], 0),
          };
        };
        world.advance(0.1);
        const snapshot = world.snapshot();
        const first = walk(7);
        world.restore(snapshot);
        return [first, walk(7)];
      }),
    effect,
  );
  expect(cpu[0].stats.dropped).toBeGreaterThan(0);
  for (const [first, again] of [cpu, gpu]) expect(again).toEqual(first);
  expect([gpu[0].counts, gpu[0].stats]).toEqual([cpu[0].counts, cpu[0].stats]);
  expect(gpu[0].sum).toBeCloseTo(cpu[0].sum, 0);
});
