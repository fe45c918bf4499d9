// What a play and a world can be asked to do, with particles on the GPU.
/* global compare, glError, openPair, openStage, places, run */
import { emitting, expectAgreement, faultsOf, openGpuPage } from './support.js';

const look = {
  size: 0.3,
  color: ['#f80', '#08f'],
  opacity: {
    overLife: [
      [0, 1],
      [1, 0.2],
    ],
  },
};
const forces = [{ type: 'gravity' }, { type: 'vortex', swirl: { param: 'whirl' } }];
const stream = (type, emit) => ({
  ...emitting(
    { rate: 300, speed: [2, 4], shape: { type: 'sphere' }, ...emit },
    { life: [0.4, 1], forces, look, ...type },
  ),
  params: { whirl: 2 },
});
const burst = (type, count = 200) => stream(type, { rate: undefined, count });

/** Runs `script(stage, effect)` on both paths, and compares them at each `yield`. */
async function onBoth(effect, script, options) {
  const page = await openGpuPage();
  return page.evaluate(
    async (effect, script, options) => {
      const pair = await openPair({ camera: { type: 'orthographic', pixelsPerUnit: 12 }, ...options });
      const runs = pair.map((stage) => (0, eval)(`(${script})`)(stage, effect));
      const results = [];
      for (let said; !(said = runs.map((each) => each.next()))[0].done;) {
        results.push({ ...compare(pair), said: said.map(({ value }) => value ?? null) });
      }
      return results;
    },
    effect,
    String(script),
    options,
  );
}

test.each(['world', 'local'])(
  'plays that differ and move share one draw call, in %s space',
  async (space) => {
    const colliders = [{ type: 'sphere', center: [0, -2, 0], radius: { param: 'whirl' }, bounce: 0.6 }];
    const results = await onBoth(stream({ space, colliders }, { rate: 40 }), function* (stage, effect) {
      const plays = Array.from({ length: 12 }, (_, k) =>
        stage.play(effect, {
          position: [k - 6, 2, 0],
          rotation: [0, 0, 20 * k],
          scale: 0.5 + k / 12,
          params: { whirl: k / 8 },
        }),
      );
      run(stage, 30, (step) => plays.forEach((play, k) => k % 2 && play.moveTo([k - 6, 2 - step / 20, 0])));
      stage.render();
      yield stage.stats.drawCalls;
      plays[3].teleport([0, -3, 0]);
      plays[4].set({ whirl: 1.5 });
      plays[5].scale = 2;
      plays[6].emit(50);
      stage.world.wind = [3, 0, 0];
      stage.world.advance(0.04);
      stage.render();
      yield stage.stats.drawCalls;
    });
    for (const result of results) expectAgreement(result);
    // The other is the background.
    expect(results.map(({ said }) => said[1])).toEqual([2, 2]);
  },
);

test('a prewarmed play joins those that are playing, and leaves them as they were', async () => {
  const results = await onBoth(stream(), function* (stage, effect) {
    stage.play(effect, { position: [-3, 0, 0], prewarm: 0.6 });
    yield;
    run(stage, 10);
    stage.play(effect, { position: [3, 0, 0], prewarm: 5.01 });
    yield;
    run(stage, 20);
    yield;
  });
  for (const result of results) expectAgreement(result);
});

test('clearing a play takes its particles alone, and a play in its place does not get them', async () => {
  const results = await onBoth(stream({ space: 'local' }), function* (stage, effect) {
    const plays = [-4, 0, 4].map((x) => stage.play(effect, { position: [x, 2, 0] }));
    run(stage, 20);
    plays[1].clear();
    yield plays.map((play) => play.count);
    plays[0].clear();
    stage.play(effect, { position: [0, -2, 0], scale: 2 });
    yield;
    run(stage, 5);
    yield stage.world.stats;
  });
  for (const result of results) expectAgreement(result);
  for (const { said } of results) expect(said[1]).toEqual(said[0]);
});

test('stop ends the endless at once, and lets the others play out to the same step', async () => {
  const effect = stream({ life: 0.5 });
  effect.particles.source.emit.push({ particle: 'fixed', count: 30, shape: { type: 'sphere', radius: 4 } });
  effect.particles.fixed = { look };
  const results = await onBoth(effect, function* (stage, effect) {
    const [play] = [0, 1].map((x) => stage.play(effect, { position: [x, 0, 0] }));
    run(stage, 40);
    play.stop();
    yield stage.world.counts();
    let steps = 0;
    for (; !play.done; steps++) run(stage, 1);
    yield steps;
  });
  for (const result of results) expectAgreement(result);
  for (const { said } of results) expect(said[1]).toEqual(said[0]);
  expect(results[0].said[1].fixed).toBe(30);
});

test.each([1 / 60, 1 / 144, 0.025, 0.3])('counts need no read-back, at steps of %f s', async (dt) => {
  const page = await openGpuPage();
  const { gaps, reads } = await page.evaluate(
    async (effect, dt) => {
      const pair = await openPair();
      let reads = 0;
      WebGL2RenderingContext.prototype.getBufferSubData = () => reads++;
      const plays = pair.map((stage) => stage.play(effect));
      const gaps = [];
      while (plays.some((play) => !play.done)) {
        for (const stage of pair) stage.world.step(dt);
        gaps.push(Math.abs(plays[0].count - plays[1].count));
      }
      await plays[1].finished;
      return { gaps, reads };
    },
    burst({}, 2000),
    dt,
  );
  expect(reads).toBe(0);
  expect(Math.max(...gaps)).toBeLessThanOrEqual(2);
  expect(gaps.length).toBeGreaterThanOrEqual(Math.floor(1 / dt));
});

test('a particle shows until the picture passes its death, also the last of its play', async () => {
  const results = await onBoth(burst({ life: 0.11, look: { size: 1 } }), function* (stage, effect) {
    const play = stage.play(effect);
    stage.world.advance(0.05);
    stage.world.advance(0.055);
    yield play.done;
    stage.world.advance(0.008);
    yield;
  });
  expect(results[0].said).toEqual([true, true]);
  expect(results.map((result) => faultsOf(result))).toEqual([[], []]);
  expect(results.map(({ light }) => light > 0)).toEqual([true, false]);
});

test('a snapshot brings back the particles, the counts and what follows, again and again', async () => {
  const results = await onBoth(stream(), function* (stage, effect) {
    const { world } = stage;
    const plays = [-2, 2].map((x) => stage.play(effect, { position: [x, 0, 0] }));
    run(stage, 40);
    plays[0].clear();
    const snapshot = world.snapshot();
    const future = () => (run(stage, 15), JSON.stringify([world.read(), world.count, world.stats]));
    const first = future();
    for (const change of [() => {}, () => world.clear()]) {
      change();
      world.restore(snapshot);
      yield true;
      yield future() === first;
    }
  });
  for (const result of results) expectAgreement(result);
  expect(results.flatMap(({ said }) => said)).not.toContain(false);
});

test('a system that takes a type brings it to the CPU, and its removal sends it back', async () => {
  const results = await onBoth(stream({ forces: [{ type: 'gravity' }] }), function* (stage, effect) {
    const { world } = stage;
    const system = { with: ['velocity', 'life'], run: (run) => run.vectors('velocity')[0].fill(3) };
    stage.play(effect);
    run(stage, 20);
    const snapshot = world.snapshot();
    for (const change of ['addSystem', 'removeSystem', 'addSystem']) {
      world[change](system);
      run(stage, 5);
      yield [places(stage).p, stage.stats.gpuBytes > 0, world.count];
    }
    world.restore(snapshot);
    run(stage, 5);
    yield [places(stage).p, stage.stats.gpuBytes > 0, world.count];
  });
  expect(results.flatMap((result) => faultsOf(result))).toEqual([]);
  const taken = ['a system takes it', false];
  expect(results.map(({ said }) => said[1].slice(0, 2))).toEqual([taken, ['gpu', true], taken, taken]);
  for (const { said } of results) expect(said[1][2]).toBe(said[0][2]);
});

test('NaN and infinity count as 0 there too', async () => {
  const acceleration = { formula: 'vec3(sqrt(position.x), 1 / floor(position.y * 0.01), log(-age))' };
  const size = { formula: '0.3 + sqrt(position.y) / 4' };
  const effect = burst({ forces: [{ type: 'field', acceleration }], look: { size } });
  const [result] = await onBoth(effect, function* (stage, effect) {
    stage.play(effect);
    run(stage, 20);
    yield;
  });
  expectAgreement(result);
});

test('batches hold the particles of the GPU too', async () => {
  const [{ said }] = await onBoth(burst(), function* (stage, effect) {
    stage.play(effect);
    run(stage, 10);
    yield stage.world.batches().map(({ count, attributes }) => [count, attributes.position.data.length]);
  });
  expect(said[1]).toEqual([[200, 800]]);
});

test('a small effect still shows beside one that fills the world', async () => {
  const page = await openGpuPage();
  const seen = await page.evaluate(
    async (huge, small) => {
      const stage = await openStage({ simulate: 'gpu', capacity: 5000 });
      stage.play(huge);
      run(stage, 10);
      const play = stage.play(small);
      run(stage, 10);
      return [play.count, stage.world.count, stage.world.read().length, glError(stage)];
    },
    stream({ life: 100 }, { rate: 1e6 }),
    burst({ life: 5 }),
  );
  expect(seen).toEqual([200, 5000, 4999, 0]);
});

test('each type that stays on the CPU says why', async () => {
  const types = {
    plain: { life: 1, look },
    unseen: { life: 1 },
    sorted: { life: 1, look: { sort: true } },
    ribbon: { life: 1, look: { trail: {} } },
    renewed: { life: 1, step: ['life = life + dt / 2'], look },
    fated: { dieWhen: 'age > 1', look },
    heavy: {
      life: 1,
      variables: Object.fromEntries(Array.from({ length: 20 }, (_, k) => [`v${k}`, [0, [0, 1], 0]])),
      step: Array.from({ length: 20 }, (_, k) => `v${k} = v${k}.yzx + dt`),
      look,
    },
  };
  const emit = Object.keys(types).map((particle) => ({ particle, count: 3 }));
  const effect = { version: 1, start: 'source', particles: { source: { emit }, ...types } };
  const [{ said }] = await onBoth(effect, function* (stage, effect) {
    stage.play(effect);
    run(stage, 2);
    yield places(stage);
  });
  expect(new Set(Object.values(said[0]))).toEqual(new Set(['the world has no GPU']));
  expect(said[1]).toEqual({
    source: 'it emits',
    plain: 'gpu',
    unseen: 'it is invisible',
    sorted: 'it is sorted',
    ribbon: 'it has a trail',
    renewed: 'its life is not known at birth',
    fated: 'it can die before its life ends',
    heavy: 'it is too large for a shader',
  });
});

test('a morph takes its particles off the GPU until their colours have blended', async () => {
  const effect = burst({ life: undefined, forces: [{ type: 'spring', stiffness: 30 }], look: { size: 0.3 } });
  const results = await onBoth(effect, function* (stage, effect) {
    const place = () => stage.stats.kinds.find(({ particle }) => particle === 'p').runsOn;
    const fx = stage.play(effect);
    run(stage, 10);
    yield place();
    const points = Array.from({ length: 300 }, (_, i) => [i / 50 - 3, i % 3, 0]);
    fx.morph({ points, colors: points.map(() => 'lime') });
    run(stage, 10);
    yield place();
    run(stage, 40);
    yield `${place()} ${fx.count}`;
  });
  expect(results.map(({ said }) => said[1])).toEqual(['gpu', 'cpu', 'gpu 300']);
  expect(faultsOf(results[1])).toEqual([]);
  expectAgreement(results[2]);
});
