// What lies outside the engine must come back with a restore too.
import { createParticles } from 'sparkfield/three';
import { Group, Scene } from 'three';
import { effectOf, emitting, isSettled, open, run, times } from './support.js';

describe('an attached play is on its parent after a restore', () => {
  const flame = effectOf({ dot: { life: 1, space: 'local', look: {} } });

  async function attached() {
    const [particles, parent] = [await createParticles({ seed: 1 }), new Group()];
    new Scene().add(particles, parent);
    const fx = particles.play(flame, { parent, position: [0, 2, 0] });
    const update = (frames) => times(frames, () => particles.update(1 / 60));
    update(1);
    return { particles, parent, fx, update, snapshot: particles.world.snapshot() };
  }

  test.each([
    ['that moved before it', 1],
    ['though it had finished', 90],
  ])('%s', async (_, frames) => {
    const { particles, parent, fx, update, snapshot } = await attached();
    parent.position.x = 5;
    parent.rotation.z = Math.PI / 2;
    update(frames);
    particles.world.restore(snapshot);
    expect([fx.done, fx.position]).toEqual([false, [0, 2, 0]]);
    update(2);
    expect(fx.inWorld.position).toBeNear([3, 0, 0]);
    expect(particles.world.read()[0].position).toBeNear([3, 0, 0]);
    particles.dispose();
  });
});

test('a play that a rollback starts again is not heard again', async () => {
  const world = await open();
  const shot = emitting({ count: 1 }, { life: 0.1 });
  let heard = 0;
  const frames = () => {
    const fx = world.play(shot);
    fx.on('death', 'dot', () => heard++);
    fx.on('birth', 'dot', () => heard++);
    fx.emit(2);
    run(world, 0.5);
  };
  const start = world.snapshot();
  frames();
  expect(heard).toBe(6);
  world.restore(start);
  frames();
  expect(heard).toBe(6);
  frames();
  expect(heard).toBe(12);
});

test('a play keeps its last settings however it ends', async () => {
  const world = await open();
  const empty = world.snapshot();
  const ends = [
    (fx) => fx.clear(),
    () => run(world, 1),
    () => world.clear(),
    () => world.restore(empty),
    () => world.dispose(),
  ];
  for (const end of ends) {
    const fx = world.play(emitting({ count: 1 }, { life: 0.1 }), {
      scale: 0.1,
      timeScale: 1.1,
      visible: false,
    });
    fx.moveTo([0.1, 0.2, 0.3]);
    fx.rotation = [1.1, 2.2, 3.3];
    end(fx);
    const { done, position, rotation, scale, timeScale, visible, paused } = fx;
    expect([done, position, rotation]).toEqual([true, [0.1, 0.2, 0.3], [1.1, 2.2, 3.3]]);
    expect([scale, timeScale, visible, paused]).toEqual([0.1, 1.1, false, false]);
    expect(await isSettled(fx.finished)).toBe(true);
  }
});

test.each(['counts', 'read', 'batches'])(
  '%s() does not change the later order of particles',
  async (call) => {
    const effect = emitting({ rate: 10, speed: 1 }, { life: 5, look: { blend: 'add' } });
    const [watched, unwatched] = [await open(), await open()].map((world, k) => {
      const [first] = times(3, () => world.play(effect));
      first.stop();
      if (k === 0) world[call]();
      world.play(effect);
      return run(world, 0.3).read();
    });
    expect(watched.length).toBeGreaterThan(5);
    expect(watched).toEqual(unwatched);
  },
);

test('bounds follow each change between two steps', async () => {
  const world = await open();
  const effect = emitting({ count: 3 }, { look: { size: { param: 'size' } } }, { size: 1 });
  const plays = times(4, (x) => world.play(effect, { position: [10 * x, 0, 0] }));
  run(world, 0.1);
  plays.forEach((fx, k) => {
    fx.set({ size: 2 + k });
    expect(fx.bounds.size).toBeNear([2 + k, 2 + k, 2 + k]);
  });
  plays[1].teleport([10, 8, 0]);
  plays[1].emit(1);
  expect(plays[1].bounds.size).toBeNear([3, 11, 3]);
  expect(plays[2].bounds).toEqual({ center: [20, 0, 0], size: [4, 4, 4] });
});
