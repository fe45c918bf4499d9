// The GPU's memory, its limits and its loss.
/* global calls, census, glError, light, openStage, places, run */
import { spy } from '../stage/support.js';
import { emitting, openGpuPage } from './support.js';

const dots = (emit, life) =>
  emitting({ speed: [1, 3], shape: { type: 'sphere' }, ...emit }, { life, look: { size: 0.2 } });

test('uploads follow the births, and a steady frame allocates nothing', async () => {
  const page = await openGpuPage({ before: spy });
  const [short, long] = await page.evaluate(
    async (...effects) => {
      const stage = await openStage({ simulate: 'gpu' });
      return effects.map((effect) => {
        stage.world.clear();
        stage.play(effect);
        for (let frame = 0; frame < 5; frame++) (run(stage, 50), stage.render());
        const before = calls.allocations;
        for (let frame = 0; frame < 5; frame++) stage.advance(1 / 60);
        return { ...stage.stats, count: stage.world.count, allocations: calls.allocations - before };
      });
    },
    dots({ rate: 6000 }, 0.2),
    dots({ rate: 6000 }, 3),
  );
  expect(long.count).toBeGreaterThan(14 * short.count);
  expect(long.uploadedBytes).toBe(short.uploadedBytes);
  expect(long.uploadedBytes).toBeLessThan(100 * 64);
  expect([short.allocations, long.allocations]).toEqual([0, 0]);
});

test('memory follows use, whatever the capacity and however lives differ', async () => {
  const page = await openGpuPage({ before: spy });
  const seen = await page.evaluate(
    async (thin, spike, uneven, endless) => {
      const before = census().objects;
      const stage = await openStage({ simulate: 'gpu', capacity: 16e6 });
      const after = (steps) => (run(stage, steps), stage.stats.gpuBytes);
      const seen = {};
      stage.play(thin);
      seen.thin = after(10);
      stage.play(spike).emit(200_000);
      seen.spike = after(2);
      seen.afterSpike = after(20);
      stage.world.clear();
      seen.cleared = after(0);
      stage.play(uneven);
      seen.uneven = after(240) / stage.world.count;
      stage.world.clear();
      stage.play(endless);
      for (let round = 0; round < 40; round++) {
        const play = stage.play(endless);
        run(stage, 1);
        play.clear();
      }
      seen.replayed = after(1);
      stage.dispose();
      return { ...seen, left: census().objects - before };
    },
    dots({ rate: 600 }, 1),
    dots({ rate: 60 }, 0.1),
    dots({ rate: 60_000 }, { formula: 'random() < 0.002 ? 100 : 0.05' }),
    dots({ count: 2000 }),
  );
  expect(seen.thin).toBeLessThan(200_000);
  expect(seen.spike).toBeGreaterThan(200_000 * 80);
  expect(seen.afterSpike).toBeLessThan(400_000);
  expect(seen.cleared).toBe(0);
  expect(seen.uneven).toBeLessThan(1000);
  expect(seen.replayed).toBeLessThan(1e6);
  expect(seen.left).toBe(0);
});

test('when the device has no more memory, births are dropped and counted, and the rest play on', async () => {
  const page = await openGpuPage();
  const seen = await page.evaluate(
    async (effect) => {
      const gl = WebGL2RenderingContext.prototype;
      const { bufferData, getError } = gl;
      let error = 0;
      gl.bufferData = function (target, size, usage) {
        if (size > 17e6) error = this.OUT_OF_MEMORY;
        bufferData.call(this, target, size > 17e6 ? 0 : size, usage);
      };
      gl.getError = function () {
        return [error || getError.call(this), (error = 0)][0];
      };
      const stage = await openStage({ simulate: 'gpu', capacity: 16e6 });
      const play = stage.play(effect);
      run(stage, 2);
      const [count, read] = [play.count, stage.world.read({})];
      run(stage, 5);
      return { count, read, done: play.done, ...stage.world.stats, error: glError(stage) };
    },
    dots({ count: 1e6 }, 0.1),
  );
  expect(seen.count).toBeGreaterThan(250_000);
  expect(seen).toMatchObject({ read: seen.count, dropped: 1e6 - seen.count, done: true, error: 0 });
});

test('a shader that the device refuses leaves its type on the CPU', async () => {
  const page = await openGpuPage();
  const seen = await page.evaluate(
    async (effect) => {
      const gl = WebGL2RenderingContext.prototype;
      const { transformFeedbackVaryings } = gl;
      gl.transformFeedbackVaryings = function (program, _names, mode) {
        transformFeedbackVaryings.call(this, program, ['missing'], mode);
      };
      const stage = await openStage({ simulate: 'gpu' });
      stage.play(effect);
      run(stage, 10);
      return [places(stage).p, stage.world.count, light(stage) > 0];
    },
    dots({ count: 50 }, 1),
  );
  expect(seen).toEqual(['the GPU refused it', 50, true]);
});

test('load links all that a play needs, however the plays then move and differ', async () => {
  const page = await openGpuPage();
  const links = await page.evaluate(async () => {
    const { fire } = await import('/dist/presets.js');
    const stage = await openStage({ simulate: 'gpu' });
    await stage.world.load(fire);
    let links = 0;
    WebGL2RenderingContext.prototype.linkProgram = () => links++;
    const play = stage.play(fire);
    stage.advance(0.2);
    play.moveTo([1, 0, 0]);
    stage.play(fire, { scale: 2, rotation: [10, 20, 30], prewarm: 1 });
    stage.advance(0.2);
    return links;
  });
  expect(links).toBe(0);
});

test('after a lost context, plays go on emitting, and those that had only GPU particles finish', async () => {
  const page = await openGpuPage();
  const seen = await page.evaluate(
    async (stream, burst) => {
      const stage = await openStage({ simulate: 'gpu' });
      const loser = stage.canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      const event = (name) =>
        new Promise((done) => stage.canvas.addEventListener(name, () => setTimeout(done)));
      const [fountain, puff] = [stream, burst].map((effect) => stage.play(effect));
      run(stage, 20);
      const snapshot = stage.world.snapshot();
      const seen = { before: stage.world.count };

      loser.loseContext();
      stage.advance(0.05); // Before anyone is told.
      await Promise.all([event('webglcontextlost'), puff.finished]);
      stage.advance(0.5);
      seen.lost = [fountain.count, places(stage).p];
      loser.restoreContext();
      await event('webglcontextrestored');
      stage.advance(0.25);
      seen.restored = [fountain.count, stage.world.read().length, places(stage).p, light(stage) > 0];
      stage.world.restore(snapshot);
      seen.rewound = stage.world.read().length;
      fountain.stop();
      puff.clear();
      run(stage, 61);
      return { ...seen, playing: stage.world.playing, error: glError(stage) };
    },
    dots({ rate: 120 }, 1),
    dots({ count: 50 }, 30),
  );
  expect(seen).toEqual({
    before: 91,
    lost: [61, 'the world has no GPU'],
    restored: [91, 90, 'gpu', true],
    rewound: 90,
    playing: 0,
    error: 0,
  });
});

test('stages that share a context each keep their own particles', async () => {
  const page = await openGpuPage();
  const seen = await page.evaluate(
    async (effect) => {
      const stages = [];
      while (stages.length < 7) stages.push(await openStage({ simulate: 'gpu' }));
      // A system may use another stage in the middle of a step.
      stages[0].world.addSystem({ with: ['position'], without: ['life'], run: () => stages[1].render() });
      for (const stage of stages) stage.play(effect);
      for (let step = 0; step < 20; step++) for (const stage of stages) stage.advance(1 / 60);
      stages.splice(4, 1)[0].dispose();
      return stages.map((stage) => [stage.world.read().length, light(stage)]);
    },
    dots({ rate: 120 }, 1),
  );
  expect(seen[0][1]).toBeGreaterThan(0);
  expect(seen).toEqual(Array(6).fill([40, seen[0][1]]));
});
