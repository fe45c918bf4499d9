// `shiftOrigin`, and what distance does to plays.
import * as presets from 'sparkfield/presets';
import { emitting, minus, open, packed, refusal, run, thrown } from './support.js';

describe('shiftOrigin', () => {
  const origin = [64, -32, 128];
  const names = ['sparks', 'fire', 'fireworks', 'slash', 'portal', 'word', 'tornado', 'trail'];

  test.each([...names.map((name) => [name, {}]), ['explosion', { pooled: true }]])(
    'changes nothing else of %s',
    async (name, options) => {
      const [still, shifted] = await Promise.all(
        [0, 1].map(async () => {
          const world = await open();
          world.addCollider({ type: 'mesh', positions: [-90, -1, 90, 90, -1, 90, 0, -1, -90] });
          const fx = world.play(presets[name], { position: [1, 0, 2], ...options });
          if (options.pooled) fx.emit(1, { position: [5, 0, 0] });
          run(world, name === 'slash' ? 0.1 : 1);
          fx.moveTo([2, 0, 2]);
          return { world, fx };
        }),
      );
      shifted.world.shiftOrigin(origin);
      expect(shifted.fx.position).toEqual(minus([2, 0, 2], origin));
      const places = ({ world }) => world.read().map(({ position }) => position);
      expect(places(shifted)).toBeNear(
        places(still).map((place) => minus(place, origin)),
        1e-4,
      );
      for (const { world } of [still, shifted]) run(world, 0.1);
      expect(places(shifted)).toBeNear(
        places(still).map((place) => minus(place, origin)),
        0.02,
      );
    },
  );

  test('moves trails, also those of the dead', async () => {
    const world = await open();
    const look = { trail: { duration: 2 } };
    for (const life of [0.5, 100]) world.play(thrown({ life, look }, [3, 0, 0]));
    const before = packed(run(world, 1));
    world.shiftOrigin(origin);
    const after = packed(world);
    const places = (batches) =>
      batches.flatMap((batch) =>
        Object.entries(batch)
          .filter(([name]) => /^(position|trail)/.test(name))
          .flatMap(([, rows]) => rows.map((row) => row.slice(0, 3))),
      );
    expect(places(before).length).toBeGreaterThanOrEqual(10);
    expect(places(after)).toBeNear(
      places(before).map((place) => minus(place, origin)),
      1e-3,
    );
  });

  test('moves the view, the pointer and colliders, and is undone by a restore', async () => {
    const world = await open();
    const ball = world.addCollider({ type: 'sphere', center: [5, 0, 0] });
    Object.assign(world, { pointer: [1, 1, 1], viewer: [2, 2, 2] });
    const fx = world.play(thrown({ colliders: [{ type: 'world', kill: true }] }, [4, 0, 0]));
    const saved = world.snapshot();
    world.shiftOrigin({ x: 100, y: 0, z: 0 });
    expect([world.view.center, world.pointer, world.viewer]).toEqual([
      [-100, 0, 0],
      [-99, 1, 1],
      [-98, 2, 2],
    ]);
    ball.set({ radius: 2 });
    const hits = [];
    fx.on('collision', 'dot', ({ position }) => hits.push(position));
    run(world, 2);
    expect(hits[0]).toBeNear([-97, 0, 0], 1e-3);
    world.restore(saved);
    expect([world.view.center, fx.position]).toEqual([
      [0, 0, 0],
      [0, 0, 0],
    ]);
    expect(refusal(() => world.shiftOrigin([NaN, 0, 0]))).toBe('invalid-argument origin[0]');
  });
});

describe('lod', () => {
  const torch = emitting({ rate: 400 }, { life: 1 });
  const shares = (plays) => plays.map(({ count }) => Math.round((count - 1) / 100) / 4);

  test('thins plays by distance, has the farthest sleep, and wakes them', async () => {
    const world = await open();
    world.lod = { near: 10, far: 30 };
    const plays = [0, 20, 25, 40].map((x) => world.play(torch, { position: [x, 0, 0] }));
    plays.push(
      world.play(torch, { position: [40, 0, 0], lod: false }),
      world.play(torch, { position: [60, 0, 0], lod: { far: 80 } }),
    );
    run(world, 2);
    expect(shares(plays)).toEqual([1, 0.5, 0.25, 0, 1, 0.5]);
    expect(plays.map(({ asleep }) => +asleep)).toEqual([0, 0, 0, 1, 0, 0]);
    expect(plays.slice(3).map(({ lod }) => lod)).toEqual([undefined, false, { near: 40, far: 80 }]);

    const saved = world.snapshot();
    world.viewer = [40, 0, 0];
    run(world, 2);
    expect(shares(plays)).toEqual([0, 0.5, 0.75, 1, 1, 1]);
    world.restore(saved);
    expect([plays[3].asleep, world.viewer]).toEqual([true, undefined]);
    plays[3].stop();
    expect(run(world, 0.1).playing).toBe(5);
    world.lod = false;
    expect(shares(run(world, 2) && plays.slice(0, 3))).toEqual([1, 1, 1]);
  });

  test('thins a far burst, which ends as ever', async () => {
    const world = await open();
    world.lod = { near: 10, far: 30 };
    const plays = [20, 50].map((x) =>
      world.play(emitting({ count: 400 }, { life: 1 }), { position: [x, 0, 0] }),
    );
    run(world, 0.1);
    expect(plays.map(({ count }) => Math.round(count / 100))).toEqual([2, 0]);
    expect(run(world, 1).playing).toBe(0);
  });

  test('leaves alone what the game listens to, and what waits for emit', async () => {
    const world = await open();
    world.lod = { far: 10 };
    const [heard, pooled] = [torch, emitting({ rate: 0 })].map((effect) =>
      world.play(effect, { position: [50, 0, 0] }),
    );
    heard.on('death', 'dot', () => {});
    run(world, 1);
    pooled.emit(400);
    expect(shares([heard, pooled])).toEqual([1, 1]);
  });

  test('refuses distances that are out of order', async () => {
    const world = await open();
    expect(refusal(() => (world.lod = { near: 9, far: 5 }))).toBe('invalid-argument lod.near');
    expect(refusal(() => world.play(torch, { lod: {} }))).toBe('invalid-argument lod.far');
  });
});
