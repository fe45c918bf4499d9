import { effectOf, emitting, fingerprint, moving, open, packed, run, thrown, times } from './support.js';

const fountain = emitting({ rate: 300, speed: [1, 5] }, { life: [0.5, 1], forces: [{ type: 'turbulence' }] });

async function shown(effect, hertz, seconds, options) {
  const world = await open(options);
  world.play(effect);
  times(hertz * seconds, () => world.advance(1 / hertz));
  return world;
}

test('30, 60 and 144 Hz give the same bits', async () => {
  const expected = fingerprint(await shown(fountain, 60, 2));
  expect(fingerprint(await shown(fountain, 30, 2))).toBe(expected);
  expect(fingerprint(await shown(fountain, 144, 2))).toBe(expected);
});

test('a seed decides the run, and is random by default', async () => {
  const runOf = async (seed) => fingerprint(await shown(fountain, 60, 1, { seed }));
  expect(await runOf(7)).toBe(await runOf(7));
  const runs = await Promise.all([0, 1, -1, undefined, undefined].map(runOf));
  expect(new Set(runs).size).toBe(5);
});

test('looking at a world, or stepping another, does not change its run', async () => {
  const [world, other] = [await open(), await open()];
  [world, other].forEach((w) => w.play(fountain));
  times(60, () => [world.advance(1 / 60), world.read(), world.batches(), other.step(0.1), world.snapshot()]);
  expect(fingerprint(world)).toBe(fingerprint(await shown(fountain, 60, 1)));
});

describe.each([24, 30, 60, 75, 144, 240])('the picture at %d Hz', (hertz) => {
  async function frames(effect, look, options) {
    const world = await open(options);
    world.play(effect);
    return times(hertz, () => {
      world.advance(1 / hertz);
      return look(packed(world)[0]);
    });
  }
  const expected = (f) => times(hertz, (i) => f((i + 1) / hertz));

  test.each([[[]], [[{ type: 'plane', center: [0, -9, 0] }]]])(
    'is on time, with colliders %j',
    async (colliders) => {
      const effect = thrown({ life: 2, colliders, look: { spin: 90, tumble: 1 } }, [6, 0, 0]);
      const seen = await frames(effect, (batch) => [batch.position[0], batch.rotation[0], batch.age[0]]);
      expect(seen).toBeNear(expected((t) => [6 * t, 0, 0, t / 2, (t * Math.PI) / 2, t]));
    },
  );

  test('follows a falling particle', async () => {
    const seen = await frames(thrown({ forces: [{ type: 'gravity' }] }), (batch) => batch.position[0][1]);
    expect(seen).toBeNear(
      expected((t) => -4.9 * t * t),
      4.9 / 60 ** 2 + 1e-4,
    );
  });

  test('hides those that are born later than it, even with long steps', async () => {
    const born = (batch) => batch.position.filter((p) => p[3] >= 0).length;
    const seen = await frames(emitting({ rate: 1000, ...moving([1, 0, 0]) }), born, { fixedStep: 0.1 });
    expect(seen).toBeNear(
      expected((t) => 1000 * t),
      1,
    );
  });
});

test('a long pause costs a tenth of a second, and leaves no debt', async () => {
  const world = await shown(emitting({ rate: 600 }), 60, 1);
  world.advance(3600);
  expect([world.time, world.count - 1]).toBeNear([1.1, 660]);
  world.advance(1 / 60);
  expect([world.time, world.count - 1]).toBeNear([1.1 + 1 / 60, 670]);
});

test('uneven frames lose no time', async () => {
  const world = await open();
  const frames = times(5000, (i) => 0.001 + ((i * 7919) % 40) / 1000);
  frames.forEach((seconds) => world.advance(seconds));
  expect(world.time - frames.reduce((a, b) => a + b)).toBeNear(1 / 120, 1 / 120 + 1e-4);
});

test('no time passes in a step of 0, or at a time scale of 0', async () => {
  const world = await shown(fountain, 144, 0.5);
  world.advance(0.004);
  const before = fingerprint(world);
  world.step(0);
  world.advance(0);
  world.timeScale = 0;
  world.step(1);
  world.advance(1);
  expect(fingerprint(world)).toBe(before);
});

test.each([0.25, 4])('a time scale of %d multiplies both step and advance', async (timeScale) => {
  const world = Object.assign(await open(), { timeScale });
  world.play(thrown({}, [1, 0, 0]));
  run(world, 1);
  times(60, () => world.advance(1 / 60));
  expect([world.time, world.read()[0].position[0]]).toBeNear([2 * timeScale, 2 * timeScale]);
});

test('a particle carried by its play is drawn on it at once, and does not lag by a step', async () => {
  const world = await open();
  world.play(effectOf({ lamp: { look: {} } }), { prewarm: 1 }).moveTo([4, 0, 0]);
  const xs = times(4, () => {
    world.advance(1 / 240);
    return packed(world)[0].position[0][0];
  });
  expect(xs).toBeNear([4, 4, 4, 4]);
});
