import { confetti, fireworks } from 'sparkfield/presets';
import { arraysOf, emitting, isSettled, open, refusal, run, sorted } from './support.js';

const stream = emitting({ rate: 60, speed: [1, 3], spread: 180 }, { life: 1 });
const places = (world) => sorted(arraysOf(world).position);

describe('seek', () => {
  test.each([
    ['a stream', stream, 1.5],
    ['a burst', confetti, 1],
    ['emitters of emitters', fireworks, 3],
  ])('shows %s as playing it does, from before and from after', async (_, effect, seconds) => {
    const played = await open();
    played.play(effect);
    run(played, seconds);
    const world = await open();
    const fx = world.play(effect, { paused: true });
    for (const before of [0.25, seconds + 1]) {
      fx.seek(before);
      fx.seek(seconds);
      expect(places(world)).toBeNear(places(played), 1e-3);
    }
  });

  test('gives the same particles at any time on the world’s clock, and the play goes on from there', async () => {
    const world = await open();
    const fx = world.play(stream);
    fx.seek(0.5);
    const first = places(world);
    run(world, 2);
    fx.seek(0.5);
    expect(places(world)).toBeNear(first);
    run(world, 0.25);
    expect(Math.max(...arraysOf(world).age)).toBeNear(0.75, 0.02);
  });

  test('leaves other plays alone, and raises no events', async () => {
    const world = await open();
    const other = world.play(stream, { position: [100, 0, 0] });
    const fx = world.play(stream);
    const heard = [];
    fx.on('death', 'dot', (event) => heard.push(event));
    run(world, 0.5);
    const far = () => world.read().filter(({ position }) => position[0] > 50);
    const before = far();
    fx.seek(5);
    expect(far()).toEqual(before);
    expect([heard.length, other.done]).toEqual([0, false]);
  });

  test('a paused play comes back from past its end, and one that runs finishes there', async () => {
    const world = await open();
    const fx = world.play(confetti, { paused: true });
    fx.seek(30);
    run(world, 0.1);
    expect([world.count, fx.done]).toEqual([0, false]);
    fx.seek(0.5);
    expect(world.count).toBeGreaterThan(20);
    fx.seek(30);
    fx.paused = false;
    run(world, 0.1);
    expect(await isSettled(fx.finished)).toBe(true);
  });

  test('a restore undoes it', async () => {
    const world = await open();
    const fx = world.play(stream);
    run(world, 0.5);
    const [saved, before] = [world.snapshot(), world.read()];
    fx.seek(3);
    world.restore(saved);
    expect(world.read()).toEqual(before);
  });

  test.each([-1, 61, NaN, '1'])('refuses %p', async (seconds) => {
    const fx = (await open()).play(stream);
    expect(refusal(() => fx.seek(seconds))).toBe('invalid-argument seconds');
  });
});

describe('a morph with progress', () => {
  const row = (count, y, color) => ({
    type: 'points',
    points: Array.from({ length: count }, (_, x) => [x, y, 0]),
    colors: Array(count).fill(color),
  });
  const [low, high] = [row(50, 0, 'red'), row(50, 10, 'blue')];
  const tiles = emitting(
    { count: 50, shape: low },
    { life: undefined, forces: [{ type: 'spring', stiffness: 100, damping: 20 }] },
  );
  const heights = (world) => world.read().map(({ position }) => position[1]);

  test('goes that far, forwards and back', async () => {
    const world = await open();
    const fx = world.play(tiles);
    run(world, 0.1);
    for (const progress of [0.3, 1, 0.6, 0]) {
      fx.morph(high, { progress });
      expect(heights(run(world, 3))).toBeNear(Array(50).fill(10 * progress), 0.01);
    }
    expect(world.read()[0].color).toBeNear([1, 0, 0, 1], 0.01);
  });

  test('from one set of points to another needs no step with `instant`, and survives a restore', async () => {
    const world = await open();
    const fx = world.play(tiles);
    const from = row(80, -10, 'lime');
    fx.morph(high, { from, progress: 0, instant: true });
    expect(heights(run(world, 1 / 60))).toBeNear(Array(80).fill(-10), 0.01);
    const saved = world.snapshot();
    fx.morph(low, { progress: 0.5, instant: true });
    world.restore(saved);
    fx.morph(high, { from, progress: 1, instant: true });
    const seen = world.read().filter(({ color, size }) => color[3] > 0 && size > 0);
    expect(new Set(seen.map(({ position }) => position.map(Math.round).join())).size).toBe(50);
    expect(seen.map(({ position }) => position[1])).toBeNear(
      seen.map(() => 10),
      0.01,
    );
    expect(seen[0].color).toBeNear([0, 0, 1, 1], 0.01);
  });

  test('refuses a progress outside 0 to 1', async () => {
    const fx = (await open()).play(tiles);
    expect(refusal(() => fx.morph(high, { progress: 1.5 }))).toBe('invalid-argument progress');
  });
});
