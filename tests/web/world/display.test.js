// Nothing depends on the display's rate, or on jitter in its stamps.
import {
  curve,
  effectOf,
  emitting,
  length,
  moving,
  only,
  open,
  packed,
  run,
  sorted,
  times,
} from './support.js';

const lineOfDots = { count: 50, shape: { type: 'line', length: 10, offset: [8, 0, 0] } };
const paddle = (x) => ({ type: 'box', size: [0, 2, 2], center: [x, 0, 0], bounce: 1 });

describe.each([
  [30, 0.3],
  [59.94, 0],
  [60, 0.6],
  [144, 0.5],
  [240, 0],
])('at %d Hz, with stamps off by %d of a frame', (hertz, jitter) => {
  /** Plays for two seconds, and lets `steer` act before each frame. */
  async function shown(effect, steer) {
    const world = await open();
    const fx = world.play(effect);
    const stamp = (frame) => (frame + (jitter / 2) * Math.sin(frame * frame)) / hertz;
    for (let frame = 1; frame <= 2 * hertz; frame++) {
      steer?.(fx, stamp(frame));
      world.advance(stamp(frame) - stamp(frame - 1));
    }
    return world.read();
  }
  const move = (fx, time) => fx.moveTo([10 * time, 0, 0]);
  const set = (fx, time) => fx.set({ x: 10 * time });
  const expectSpeeds = (particles, speed, tolerance) =>
    expect(particles.map((p) => length(p.velocity))).toBeNear(
      particles.map(() => speed),
      tolerance,
    );

  test('a moving play hands on its velocity', async () => {
    expectSpeeds(await shown(emitting({ rate: 300, inherit: { velocity: 1 } }), move), 10, 0.01);
  });

  test('a turning play hands on the velocity of its arm', async () => {
    const effect = effectOf({
      hub: { emit: [{ particle: 'arm', count: 1, shape: { type: 'sphere', offset: [2, 0, 0] } }] },
      arm: { space: 'local', emit: [{ particle: 'dot', rate: 300, inherit: { velocity: 1 } }] },
      dot: { life: 1, look: {} },
    });
    expectSpeeds(await shown(effect, (fx, time) => (fx.rotation = [0, (900 / Math.PI) * time, 0])), 10, 0.05);
  });

  test('perDistance spaces births evenly', async () => {
    const xs = sorted((await shown(emitting({ perDistance: 10 }), move)).map((p) => p.position[0]));
    expect(xs.slice(0, 190)).toBeNear(times(190, (i) => xs[0] + i / 10));
  });

  test.each([
    ['its play', paddle(0), move],
    ['a parameter', paddle({ param: 'x' }), set],
    ['a parameter for its radius', { type: 'sphere', radius: { param: 'x' }, bounce: 1 }, set],
    ['a curve', paddle(curve(0, 1000)), null],
    ['a formula', paddle({ formula: '10 * time' }), null],
    ['a formula with a parameter', paddle({ formula: '10 * time + params.x' }), null],
  ])('a collider moved by %s bats all away at twice its speed', async (_, collider, steer) => {
    expectSpeeds(await shown(emitting(lineOfDots, { colliders: [collider] }, { x: 0 }), steer), 20, 0.02);
  });

  test('so does one that grows with its play', async () => {
    const effect = emitting(
      { count: 50 },
      { colliders: [{ type: 'sphere', bounce: 1 }], birth: ['position = vec3(5 + index / 10, 0, 0)'] },
    );
    expectSpeeds(await shown(effect, (fx, time) => (fx.scale = 1 + 10 * time)), 20, 1.2);
  });
});

test.each([
  ['its life', { life: 0.1161 }],
  ['`dieWhen`', { dieWhen: 'age > 0.1' }],
  ['a life set in its step', { life: 5, step: ['life = age > 0.1 ? 0 : life'] }],
  ['a collider', { life: 5, colliders: [{ type: 'plane', center: [0, -0.11, 0], kill: true }] }],
  ['an attractor', { forces: [{ type: 'attractor', strength: 0, center: [0, -1.11, 0], killRadius: 1 }] }],
])('in slow motion, a rocket ended by %s is drawn until its star is', async (_, rocket) => {
  const world = Object.assign(await open(), { timeScale: 0.02 });
  world.play(
    effectOf({
      source: { emit: [{ particle: 'rocket', count: 1, ...moving([0, -1, 0]) }] },
      rocket: { look: {}, emit: [{ particle: 'star', on: 'death', count: 1 }], ...rocket },
      star: { life: 9, look: {} },
    }),
  );
  const drawn = times(500, () => {
    world.advance(1 / 60);
    return packed(world)
      .flatMap((batch) => batch.position)
      .filter(([, , , phase]) => phase >= 0 && phase <= 1).length;
  });
  expect([new Set(drawn), world.counts().star]).toEqual([new Set([1]), 1]);
});

describe('a heading survives coming to rest', () => {
  const jet = { particle: 'puff', rate: 60, align: true, speed: 1, shape: { type: 'cone', angle: 0 } };
  const puff = { life: 0.1, look: {} };

  describe.each([
    ['drag', { forces: [{ type: 'drag', rate: 100 }] }],
    ['a speed limit', { forces: [{ type: 'speedLimit', speed: 0 }] }],
    ['a wall', { colliders: [{ type: 'plane', center: [1, 0, 0], normal: [-1, 0, 0], bounce: 0 }] }],
  ])('against %s', (_, brake) => {
    const shot = (dart) =>
      effectOf({ gun: { emit: [{ particle: 'dart', count: 1, ...moving([5, 0, 0]) }] }, dart, puff });

    test('of a streak', async () => {
      const world = await open();
      world.play(shot({ ...brake, look: { stretch: 1 } }));
      const [velocity] = packed(run(world, 10))[0].velocity;
      expect(velocity.map((x) => x / length(velocity))).toBeNear([1, 0, 0]);
    });

    test('of an emitter', async () => {
      const world = await open();
      world.play(shot({ ...brake, emit: [jet] }));
      expect(only('puff', run(world, 10).read())[0].velocity).toBeNear([1, 0, 0]);
    });
  });

  test('of a play, and turns with it', async () => {
    const world = await open();
    const fx = world.play(effectOf({ ship: { emit: [jet] }, puff }));
    expect(run(world, 1).read()[0].velocity).toBeNear([0, 1, 0]);
    fx.moveTo([1, 0, 0]);
    expect(run(world, 1).read()[0].velocity).toBeNear([1, 0, 0]);
    fx.rotation = [0, 90, 0];
    expect(run(world, 1).read()[0].velocity).toBeNear([0, 0, -1]);
  });
});

describe('a teleport', () => {
  const look = { trail: {} };

  test.each([
    ['start', effectOf({ dot: { look } })],
    ['local', emitting({ count: 1 }, { space: 'local', look })],
  ])('leaves no ribbon behind a %s particle', async (_, effect) => {
    const world = await open();
    const fx = world.play(effect);
    run(world, 1);
    fx.teleport([100, 0, 0]);
    const places = times(30, () => {
      world.advance(1 / 144);
      return packed(world)[0].trail[0].filter((_, i) => i % 4 === 0);
    }).flat();
    expect(places).toBeNear(places.map(() => 100));
  });

  test('takes no collider through the particles on the way', async () => {
    const world = await open();
    const fx = world.play(emitting(lineOfDots, { colliders: [paddle(0)] }));
    const before = run(world, 0.1).read();
    fx.teleport([100, 0, 0]);
    expect(
      run(world, 0.1)
        .read()
        .map((p) => p.position),
    ).toBeNear(before.map((p) => p.position));
  });
});

test('a play turns the shorter way round, over the steps of an advance', async () => {
  const world = await open();
  const fx = world.play(emitting({ count: 1, every: 1 / 60, ...moving([1, 0, 0]) }), {
    rotation: [0, 0, 350],
  });
  fx.rotation = [0, 0, 10];
  world.advance(2 / 60);
  const angles = world.read().map(({ velocity: [x, y] }) => (Math.atan2(y, x) * 180) / Math.PI);
  expect(angles).toBeNear([0, 10], 0.01);
});
