// The API on a world that is simulated in compute shaders, beside one on the CPU.
/* global openStage, reasonsOf, run, settle */
import { jest } from '@jest/globals';
import { disagreement, emitting, expectTwins, openComputePage, screenshot, tolerance } from './support.js';

jest.setTimeout(180_000);

/** Few kinds, since each takes a software adapter long to compile. */
const rockets = {
  version: 1,
  start: 'pad',
  params: { lift: 4 },
  view: { size: [12, 8, 0] },
  particles: {
    pad: { emit: [{ particle: 'rocket', rate: 12, spread: 30, speed: { param: 'lift' } }] },
    rocket: {
      life: [0.3, 0.5],
      variables: { charge: { formula: 'random()' } },
      look: { size: 0.3, color: 'orange', trail: { duration: 0.3, points: 6 } },
      emit: [{ particle: 'star', on: 'death', count: 30, speed: [1, 3] }],
    },
    star: {
      life: 0.5,
      dieWhen: 'position.y < 0.5',
      forces: [{ type: 'gravity' }],
      look: { size: 0.3, color: { pick: ['red', 'lime'] } },
    },
  },
};

const scripts = {
  'plays that move, turn, pause, slow down, hide and fade': (stage, effect) => {
    const plays = [-4, -2, 0, 2, 4].map((x) =>
      stage.play(effect, { position: [x, -1, 0], params: { lift: 5 + x / 2 } }),
    );
    run(stage, 30);
    plays[0].moveTo([-3, 1, 0]);
    plays[0].rotation = [0, 0, 40];
    plays[1].paused = true;
    plays[2].timeScale = 0.5;
    plays[3].visible = false;
    plays[4].opacity = 0.4;
    run(stage, 20);
  },
  'emit, stop, clear, and a slot that is used again at once': (stage, effect) => {
    const plays = [-3, 0, 3].map((x) => stage.play(effect, { position: [x, 0, 0] }));
    run(stage, 35);
    plays[0].emit(7, { position: [-3, -2, 0] });
    plays[1].stop();
    plays[2].clear();
    stage.advance(0);
    stage.play(effect, { position: [3, -2, 0], seed: 3 });
    run(stage, 10);
  },
  'a prewarm and a seek, beside a play that goes on': (stage, effect) => {
    const first = stage.play(effect, { position: [-3, 0, 0] });
    run(stage, 20);
    stage.play(effect, { position: [3, 0, 0], prewarm: 1 });
    stage.play(effect);
    run(stage, 20);
    first.seek(0.7);
    run(stage, 3);
  },
  'a shift of the origin': (stage, effect) => {
    stage.play(effect);
    run(stage, 40);
    stage.world.shiftOrigin([2, 1, 0]);
    run(stage, 3);
  },
  'a restore of a snapshot that was awaited while the world went on': async (stage, effect) => {
    const play = stage.play(effect);
    run(stage, 40);
    const taken = stage.world.snapshotAsync();
    run(stage, 9);
    play.clear();
    stage.world.restore(await taken);
    run(stage, 10);
  },
  'a system that takes the particles to the CPU for a while': async (stage, effect) => {
    const system = { with: ['velocity'], run() {} };
    const play = stage.play(effect);
    run(stage, 40);
    // They stand still on their way back.
    play.paused = true;
    stage.world.addSystem(system);
    run(stage, 1);
    await settle(stage);
    play.paused = false;
    run(stage, 5);
    stage.world.removeSystem(system);
    run(stage, 5);
  },
};

test.each(Object.keys(scripts))('%s', async (title) => {
  const page = await openComputePage();
  await expectTwins(page, rockets, scripts[title]);
  expect(disagreement((await screenshot(page)).save(`compute-${title.slice(0, 12)}`))).toBeLessThan(
    tolerance.picture,
  );
});

test('each event arrives once, also across a restore, with the totals of the CPU', async () => {
  const [cpu, gpu] = await expectTwins(await openComputePage(), rockets, async (stage, effect) => {
    const heard = [];
    const play = stage.play(effect);
    for (const type of ['birth', 'death'])
      play.on(type, 'rocket', ({ time, position, variables }) =>
        heard.push([time, type.length, ...position, variables.charge]),
      );
    run(stage, 40);
    const snapshot = await stage.world.snapshotAsync();
    run(stage, 20);
    stage.world.restore(snapshot);
    run(stage, 40);
    await settle(stage);
    return { heard: heard.sort((a, b) => a[0] - b[0]), stats: stage.world.stats };
  });
  expect(cpu.heard.length).toBeGreaterThan(20);
  expect(gpu).toEqual({
    ...cpu,
    heard: cpu.heard.map((event) => event.map((number) => expect.closeTo(number, 3))),
  });
});

test('a stopped play finishes with its last trail, and not before what it had emitted unreported', async () => {
  const page = await openComputePage();
  const seen = await page.evaluate(async (effect) => {
    const stage = await openStage();
    await stage.world.load(effect);
    const play = stage.play(effect);
    run(stage, 20);
    play.stop();
    const seen = [play.done];
    await settle(stage);
    seen.push(play.done, play.count > 0);
    run(stage, 70);
    await play.finished;
    const { born, died } = stage.world.stats;
    return [...seen, stage.world.count, born - died];
  }, rockets);
  expect(seen).toEqual([false, false, true, 0, 0]);
});

test('what cannot wait says what to use, which also works on the CPU', async () => {
  const page = await openComputePage();
  const seen = await page.evaluate(async (effect) => {
    const { world } = await openStage();
    const errors = ['read', 'batches', 'snapshot'].map((call) => {
      try {
        return world[call]();
      } catch ({ code, message }) {
        return `${code} ${/\w+Async/.exec(message)}`;
      }
    });
    await world.load(effect);
    const play = world.play(effect);
    run({ world }, 40);
    const age = new Float32Array(99);
    const count = await world.readAsync({ age }, 'rocket');
    void play.bounds;
    await settle({ world });
    const heights = (await world.readAsync()).map(({ position }) => position[1]);
    return [
      errors,
      count === world.counts().rocket,
      age[0] > 0,
      play.bounds.size[1] > Math.max(...heights) - Math.min(...heights),
    ];
  }, rockets);
  expect(seen).toEqual([
    ['needs-async readAsync', 'needs-async readAsync', 'needs-async snapshotAsync'],
    true,
    true,
    true,
  ]);
});

test('a steady frame makes nothing, and reads back only its counts', async () => {
  const page = await openComputePage();
  const { made, mapped } = await page.evaluate(async (effect) => {
    const stage = await openStage({ background: 'transparent' });
    await stage.world.load(effect);
    stage.play(effect);
    for (let frame = 0; frame < 9; frame++) stage.advance(1 / 60);
    await settle(stage);
    const [made, mapped] = [[], []];
    for (const name of ['createBuffer', 'createTexture', 'createBindGroup', 'createShaderModule']) {
      const create = GPUDevice.prototype[name];
      GPUDevice.prototype[name] = function (options) {
        return (made.push(name), create.call(this, options));
      };
    }
    const { mapAsync } = GPUBuffer.prototype;
    GPUBuffer.prototype.mapAsync = function (...args) {
      return (mapped.push(this.size), mapAsync.apply(this, args));
    };
    for (let frame = 0; frame < 9; frame++) stage.advance(1 / 60);
    return { made, mapped };
  }, rockets);
  expect(made).toEqual([]);
  expect(Math.max(...mapped)).toBeLessThan(1024);
  expect(mapped.length).toBeGreaterThan(0);
});

test.each([
  ['sorted', { sort: true }],
  ['newest behind', { newestBehind: true }],
  ['in birth order', {}],
])('thousands that overlap are drawn %s', async (_, order) => {
  const look = { sprite: 'square', size: 1, color: { pick: ['red', 'lime', 'blue'] }, ...order };
  const cloud = emitting({ rate: 9000, shape: { type: 'box', size: [9, 7, 5] } }, { life: [0.2, 0.9], look });
  const page = await openComputePage();
  await expectTwins(page, cloud, (stage, effect) => (stage.play(effect), run(stage, 30)));
  expect(disagreement(await screenshot(page))).toBeLessThan(0.002);
});

test('a population is refilled, follows its number, and is refitted to the view', async () => {
  const motes = {
    ...emitting({ keep: { param: 'count' }, shape: { type: 'view' } }, { life: [0.1, 0.4], look: {} }),
    params: { count: 900 },
  };
  const [cpu, gpu] = await expectTwins(
    await openComputePage(),
    motes,
    async (stage, effect) => {
      const play = stage.play(effect);
      const counts = [];
      for (const count of [900, 300, 4000]) {
        play.params.count = count;
        run(stage, 30);
        counts.push((await settle(stage)).length);
      }
      stage.world.view = { size: [40, 4, 0] };
      const across = (await settle(stage)).map(({ position }) => position[0]);
      return [...counts, Math.round(Math.max(...across))];
    },
    { isChaotic: true },
  );
  expect([cpu, gpu]).toEqual(Array(2).fill([900, 300, 4000, 20]));
});

test('a type that emits itself at birth makes its whole tree in one step', async () => {
  const emit = [{ particle: 'p', count: 2, speed: 3, spread: 180 }];
  const tree = emitting({ count: 1 }, { life: 5, generations: 9, emit, look: {} });
  const counts = await expectTwins(await openComputePage(), tree, async (stage, effect) => {
    stage.play(effect);
    run(stage, 1);
    return (await settle(stage)).length;
  });
  expect(counts).toEqual([511, 511]);
});

test('a morph takes its particles to the CPU, and they go back', async () => {
  const grains = emitting(
    { count: 50, shape: { type: 'box' } },
    { forces: [{ type: 'spring', stiffness: 200, damping: 25 }], look: {} },
  );
  const page = await openComputePage();
  const seen = await page.evaluate(async (effect) => {
    const stage = await openStage();
    await stage.world.load(effect);
    const play = stage.play(effect);
    run(stage, 5);
    play.morph({
      type: 'points',
      points: [
        [3, 0, 0],
        [3, 1, 0],
      ],
    });
    const reasons = reasonsOf(stage);
    run(stage, 1);
    await settle(stage);
    run(stage, 200);
    const places = (await settle(stage)).map(({ position }) => position.map((x) => Math.round(x) + 0));
    return [reasons, reasonsOf(stage), places.sort()];
  }, grains);
  expect(seen).toEqual([
    ['a play of it is morphing'],
    [],
    [
      [3, 0, 0],
      [3, 1, 0],
    ],
  ]);
});

test('particles in local space follow their play, and their trails its teleport', async () => {
  const type = { life: 2, space: 'local', look: { size: 0.3, trail: { duration: 0.4 } } };
  const page = await openComputePage();
  await expectTwins(page, emitting({ rate: 40, speed: 2, spread: 180 }, type), (stage, effect) => {
    const play = stage.play(effect);
    for (let step = 0; step < 40; step++) {
      play.moveTo([step / 20, 0, 0]);
      Object.assign(play, { rotation: [0, 0, 3 * step], scale: 1 + step / 80 });
      if (step === 30) play.teleport([1.5, -2, 0]);
      run(stage, 1);
    }
  });
  expect(disagreement(await screenshot(page))).toBeLessThan(tolerance.picture);
});

test('thousands of short plays of two effects come and go, and each is heard and finishes', async () => {
  const page = await openComputePage();
  const seen = await page.evaluate(
    async (effects) => {
      const stage = await openStage();
      const finished = [];
      let deaths = 0;
      for (const effect of effects) await stage.world.load(effect);
      for (let round = 0; round < 40; round++) {
        // The second effect is now and then gone from the device.
        for (let k = 0; k < 50; k++) {
          const play = stage.play(effects[Number(round % 9 === 0 && k % 2)]);
          play.on('death', 'p', () => deaths++);
          finished.push(play.finished);
        }
        run(stage, 2);
        if (round % 3 === 0) await settle(stage);
      }
      run(stage, 9);
      await Promise.all(finished);
      return { deaths, count: stage.world.count, ...stage.world.stats };
    },
    [0.05, 0.08].map((life) => emitting({ count: 5 }, { life, look: {} })),
  );
  expect(seen).toEqual({ deaths: 10_000, count: 0, born: 12_000, died: 12_000, dropped: 0 });
});
