// Turning a play, keeping it on what it follows, and its bounds.
import { Euler, Quaternion, Vector3 } from 'three';
import { emitting, open, run, thrown } from './support.js';

const nozzle = [1, 2, 3];
const fixed = thrown({ space: 'local' }, [0, 0, 0], nozzle);
const turnOf = (degrees) =>
  new Quaternion().setFromEuler(new Euler(...degrees.map((d) => (d * Math.PI) / 180), 'ZYX'));
const placed = (point, turn, origin = [0, 0, 0], scale = 1) =>
  new Vector3(...point)
    .multiplyScalar(scale)
    .applyQuaternion(turn)
    .add(new Vector3(...origin))
    .toArray();
const firstDrawn = (world) => [...world.batches()[0].attributes.position.data.subarray(0, 3)];

test.each([[[10, 20, 30]], [[-170, 80, 100]], [[40, 90, 10]], [[0, -90, 25]], [[0, 180, 0]]])(
  "%j is three.js's 'ZYX', as degrees and as a quaternion of any length, and reads back as either",
  async (rotation) => {
    const world = await open();
    const turn = turnOf(rotation);
    const byDegrees = world.play(fixed, { rotation });
    const byQuaternion = world.play(fixed, { quaternion: turn.toArray().map((part) => 3 * part) });
    for (const { position } of run(world, 0.1).read()) expect(position).toBeNear(placed(nozzle, turn), 1e-5);
    expect(byDegrees.quaternion).toBeNear(turn.toArray(), 1e-12);
    expect(placed(nozzle, turnOf(byQuaternion.rotation))).toBeNear(placed(nozzle, turn), 1e-7);
    expect(byQuaternion.up).toBeNear(placed([0, 1, 0], turn), 1e-12);
  },
);

test.each([[[0, 2, 0]], [[0, -1, 0]], [[1e-4, -1, 0]], [[3, 0, 4]], [[-1, 2, -2]]])(
  'up aims it along %j',
  async (up) => {
    const world = await open();
    const jet = emitting({ rate: 0, direction: [0, 1, 0], speed: Math.hypot(...up) });
    world.play(jet, { up }).emit();
    Object.assign(world.play(jet), { up }).emit();
    expect(world.read().flatMap(({ velocity }) => velocity)).toBeNear([...up, ...up], 1e-5);
    expect(() => world.play(jet, { up, rotation: [0, 0, 0] })).toThrow(
      /only one of rotation, quaternion and up/,
    );
  },
);

describe.each([
  ['still', {}, 0],
  ['moving', {}, 2],
  ['trailing', { look: { trail: {} } }, 2],
  ['steered', { step: ['position.y = 2 + 2 * age'], look: { trail: {} } }, 2],
])('a %s particle in local space', (name, dot, speed) => {
  test.each([30, 60, 75, 144, 240])('is exactly on its play in every frame at %i Hz', async (rate) => {
    const world = await open();
    const fx = world.play(thrown({ space: 'local', ...dot }, [0, name === 'steered' ? 0 : speed, 0], nozzle));
    for (let frame = 1, time = 0; frame <= rate; frame++) {
      const dt = (1 + 0.2 * Math.sin(frame * 7)) / rate;
      time += dt;
      const [origin, turn, scale] = [
        [30 * time, 5 * Math.sin(9 * time), 0],
        turnOf([0, 200 * time, 300 * time]),
        1 + time,
      ];
      fx.moveTo(origin);
      Object.assign(fx, { quaternion: turn.toArray(), scale });
      world.advance(dt);
      expect(firstDrawn(world)).toBeNear(placed([1, 2 + speed * time, 3], turn, origin, scale), 5e-4);
    }
  });
});

test('it is on its play even if that is moved after the step, or teleported', async () => {
  const world = await open();
  const fx = world.play(fixed);
  world.advance(0.01);
  fx.moveTo([5, 0, 0]);
  expect(firstDrawn(world)).toBeNear([6, 2, 3], 1e-6);
  fx.teleport([0, 50, 0]);
  expect(firstDrawn(world)).toBeNear([1, 52, 3], 1e-5);
  world.advance(0.01);
  expect(firstDrawn(world)).toBeNear([1, 52, 3], 1e-5);
});

test('it is still on its play after an hour of driving about', async () => {
  const world = await open();
  const effect = emitting(
    { count: 1, shape: { type: 'points', points: [nozzle] } },
    { space: 'local', life: undefined },
  );
  const fx = world.play(effect);
  for (let step = 0; step < 3600 * 30; step++) {
    fx.moveTo([300 * Math.sin(step / 700), 2, 200 * Math.cos(step / 900)]);
    fx.rotation = [step % 360, (0.7 * step) % 360, 10];
    world.step(1 / 30);
  }
  const expected = placed(nozzle, turnOf(fx.rotation), fx.position);
  expect(world.read()[0].position).toBeNear(expected, 2e-4);
});

test("bounds hold each play's own particles, with their sizes, and no more", async () => {
  const world = await open();
  const effect = emitting(
    { rate: 900, speed: [1, 4] },
    { life: 2, forces: [{ type: 'gravity' }], look: { size: [0.1, 1] } },
  );
  const plays = [-100, 100].map((x) => world.play(effect, { position: [x, 1, 0], scale: 2 }));
  expect(plays[0].bounds).toEqual({ center: [-100, 1, 0], size: [0, 0, 0] });
  for (const seconds of [0.3, 1]) {
    const particles = run(world, seconds).read();
    for (const fx of plays) {
      const own = particles.filter(({ position }) => position[0] * fx.position[0] > 0);
      const { center, size } = fx.bounds;
      for (const axis of [0, 1, 2]) {
        const low = Math.min(...own.map((p) => p.position[axis] - p.size / 2));
        const high = Math.max(...own.map((p) => p.position[axis] + p.size / 2));
        expect([center[axis], size[axis]]).toBeNear([(low + high) / 2, high - low], 1e-4);
      }
    }
  }
  plays[0].clear();
  expect(plays[0].bounds.size).toEqual([0, 0, 0]);
});
