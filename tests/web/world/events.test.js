// What listeners hear of births, deaths and collisions.
import { effectOf, emitting, open, run, thrown } from './support.js';

const floor = { type: 'plane', bounce: 0.5 };
const falling = (collider = floor, dot) =>
  thrown(
    { forces: [{ type: 'gravity', acceleration: [0, -10, 0] }], colliders: [collider], ...dot },
    [1, 0, 0],
    [0, 5, 0],
  );

function hear(fx, event, type = 'dot') {
  const heard = [];
  fx.on(event, type, (detail) => heard.push(detail));
  return heard;
}

test.each([1 / 60, 1 / 7])(
  'births and deaths come with their own time and place, at steps of %f',
  async (dt) => {
    const world = await open();
    const fx = world.play(
      emitting({ rate: 50, duration: 1, direction: [1, 0, 0], speed: 2 }, { life: 0.5 }),
      {
        position: [0, 3, 0],
      },
    );
    const [births, deaths] = [hear(fx, 'birth'), hear(fx, 'death')];
    run(world, 2, dt);
    expect([births.length, deaths.length, fx.done]).toEqual([50, 50, true]);
    births.forEach(({ time, position, velocity, normal }, k) => {
      expect(time).toBeCloseTo((k + 0.01) / 50, 4);
      expect([...position, ...velocity, ...normal]).toBeNear([0, 3, 0, 2, 0, 0, 0, 0, 0], 1e-5);
      expect(deaths[k].time).toBeCloseTo(time + 0.5, 4);
      expect(deaths[k].position).toBeNear([1, 3, 0], 1e-4);
    });
  },
);

test('a collision tells where it was, the speed on the way in, and the normal, in the world', async () => {
  const world = await open();
  const fx = world.play(falling({ ...floor, normal: [1, 0, 0], center: [-5, 0, 0] }), {
    rotation: [0, 0, 90],
    position: [7, 0, 0],
  });
  const hits = hear(fx, 'collision');
  run(world, 1.5);
  // It sets off from (2, 0) at 1 upward, and the floor is at y = -5.
  const time = (1 + Math.sqrt(101)) / 10;
  expect(hits).toHaveLength(5);
  expect(hits[0].time).toBeCloseTo(time, 3);
  expect(hits[0].position).toBeNear([2, -5, 0], 1e-4);
  expect(hits[0].normal).toBeNear([0, 1, 0], 1e-6);
  expect(hits[0].velocity).toBeNear([0, 1 - 10 * time, 0], 0.17);
});

test('a particle that comes to rest is heard no more, and listening changes no motion', async () => {
  const [world, quiet] = [await open(), await open()];
  const hits = hear(world.play(falling()), 'collision');
  quiet.play(falling());
  const count = (run(world, 5), hits.length);
  expect(count).toBeGreaterThan(10);
  run(world, 2);
  expect(hits).toHaveLength(count);
  expect(world.read()).toEqual(run(quiet, 7).read());
});

test('all the events of a call come in order, and only to the play and type that was asked for', async () => {
  const world = await open();
  const effect = effectOf({
    source: {
      emit: ['dot', 'other'].map((particle) => ({ particle, rate: 300, direction: [0, -1, 0], speed: 5 })),
    },
    dot: { life: [0.01, 0.05], look: {}, colliders: [{ type: 'plane', center: [0, -0.1, 0] }] },
    other: { life: 0.02 },
  });
  world.play(effect, { position: [9, 0, 0] });
  const fx = world.play(effect);
  const heard = [];
  for (const event of ['collision', 'death', 'birth'])
    fx.on(event, 'dot', (detail) => heard.push({ event, ...detail }));
  world.advance(0.1);
  expect(new Set(heard.map(({ event }) => event)).size).toBe(3);
  expect(heard.filter(({ event }) => event === 'birth')).toHaveLength(30);
  expect(heard.every(({ position }) => position[0] === 0)).toBe(true);
  expect(heard.map(({ time }) => time)).toEqual(heard.map(({ time }) => time).sort((a, b) => a - b));
});

test('a listener may play, step, stop listening and dispose', async () => {
  const world = await open();
  const fx = world.play(emitting({ rate: 60 }));
  const times = [];
  const off = fx.on('birth', 'dot', ({ time }) => {
    times.push(time);
    if (times.length === 1) world.play(thrown({}));
    if (times.length === 2) world.step(0.1);
    if (times.length === 9) off();
  });
  world.step(0.1);
  expect(times.map((time) => Math.round(time * 60))).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  expect(world.playing).toBe(2);

  let calls = 0;
  fx.on('birth', 'dot', () => (calls++, world.dispose()));
  world.step(0.1);
  expect(calls).toBe(1);
  off();
});

test('a listener that throws loses no other event, and the call throws what it threw first', async () => {
  const world = await open();
  const fx = world.play(thrown({}));
  let thrownSoFar = 0;
  fx.on('birth', 'dot', () => {
    throw new Error(`number ${++thrownSoFar}`);
  });
  const heard = hear(fx, 'birth');
  expect(() => world.step(0.1)).toThrow('number 1');
  expect([heard.length, thrownSoFar]).toEqual([5, 5]);
  world.step(0.1);
});

test('a type with a listener is not thinned, until the last has gone', async () => {
  const world = await open();
  world.density = 0.1;
  const emit = ['dot', 'other'].flatMap((particle) => [
    { particle, rate: 100 },
    { particle, count: 100 },
  ]);
  const fx = world.play(effectOf({ source: { emit }, dot: { life: 9 }, other: { life: 9 } }));
  const off = fx.on('death', 'dot', () => {});
  expect(run(world, 1).counts()).toMatchObject({ dot: 200, other: 20 });
  off();
  expect(run(world, 1).counts()).toMatchObject({ dot: 210, other: 30 });
});

test('nothing is heard of a prewarm, nor twice after a rewind', async () => {
  const world = await open();
  const fx = world.play(emitting({ count: 1, every: 0.25 }), { prewarm: 1 });
  const heard = hear(fx, 'birth');
  const start = world.snapshot();
  run(world, 1, 0.125);
  world.restore(start);
  const later = hear(fx, 'birth');
  run(world, 2, 0.125);
  expect(heard.map(({ time }) => Math.round(time * 4))).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(later).toEqual(heard.slice(4));
});

test('emit is heard at once, the start type is heard to die, and clearing is no death', async () => {
  const world = await open();
  const fx = world.play(emitting({ rate: 0 }));
  const [births, deaths] = [hear(fx, 'birth'), hear(fx, 'death')];
  fx.emit(3);
  fx.clear();
  expect([births.length, deaths.length]).toEqual([3, 0]);

  const root = hear(world.play(effectOf({ dot: { life: 0.1 } })), 'death');
  run(world, 0.5);
  expect(root).toHaveLength(1);
});

test('a play that takes the slot of another has none of its listeners', async () => {
  const world = await open();
  const effect = emitting({ rate: 100 });
  world.play(effect);
  const first = world.play(effect);
  const heard = hear(first, 'birth');
  first.clear();
  world.step(0.1);
  world.clear();
  world.density = 0.5;
  world.play(effect);
  expect([run(world, 1).counts().dot, heard.length]).toEqual([50, 0]);
});

test('bad arguments are named', async () => {
  const fx = (await open()).play(thrown({}));
  expect(() => fx.on('hit', 'dot', () => {})).toThrow(/^event: expected "birth"/);
  expect(() => fx.on('birth', 'dots', () => {})).toThrow(/no particle type "dots". Did you mean "dot"/);
  expect(() => fx.on('birth', 'dot')).toThrow(/^listener: expected a function/);
});
