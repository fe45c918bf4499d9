// Targets, SVG paths and masks: flat figures to be born on, to travel along, and to hit.
import { after, emitting, length, minus, open, refusal, run, sorted, times } from './support.js';

const placesOf = (particles) => particles.map(({ position }) => position);

describe('a target', () => {
  const pill = { size: [6, 2, 0], radius: 1 };
  const outOfPill = ([x, y]) => Math.hypot(Math.max(0, Math.abs(x) - 2), y) - 1;

  test('is filled evenly, but for its corners', async () => {
    const dots = placesOf(
      await after(0.1, emitting({ count: 3000, shape: { type: 'target' } }), { target: pill }),
    );
    expect(Math.max(...dots.map(outOfPill))).toBeLessThan(1e-3);
    expect(dots.filter(([x]) => Math.abs(x) < 2).map(([x]) => x)).toBeUniform(-2, 2);
  });

  test('has an edge, from which particles set off outward', async () => {
    const edge = emitting({ count: 2000, speed: 1, shape: { type: 'target', surface: true } });
    const dots = placesOf(await after(0.5, edge, { target: pill }));
    expect(dots.map(outOfPill)).toBeNear(
      dots.map(() => 0.5),
      0.01,
    );
    expect(dots.filter(([x]) => Math.abs(x) < 2).length / 2000).toBeNear(8 / (8 + 2 * Math.PI), 0.04);
  });

  test('shares births among its boxes by area, and can change', async () => {
    const world = await open();
    const boxes = [
      { center: [0, 5, 0], size: [3, 1, 0] },
      { center: [0, -5, 0], size: [1, 1, 0] },
    ];
    const fx = world.play(emitting({ rate: 6000, shape: { type: 'target' } }, { life: 0.5 }), {
      target: pill,
    });
    run(world, 0.2);
    fx.setTarget(boxes);
    const heights = placesOf(run(world, 1).read()).map(([, y]) => y);
    expect(Math.min(...heights.map(Math.abs))).toBeGreaterThan(4.49);
    expect(heights.filter((y) => y > 0).length / heights.length).toBeNear(0.75, 0.04);
  });

  test('is gone round clockwise from the top, at one speed', async () => {
    const runners = emitting({ count: 4 }, { step: ['position = along(target, index / count)'] });
    const dots = placesOf(await after(0.1, runners, { target: { size: [2, 2, 0], radius: 1 } }));
    expect(dots).toBeNear(
      [
        [0, 1, 0],
        [1, 0, 0],
        [0, -1, 0],
        [-1, 0, 0],
      ],
      0.01,
    );
  });

  test('that makes no sense is refused', async () => {
    const fx = (await open()).play(emitting({ rate: 1, shape: { type: 'target' } }));
    expect(refusal(() => fx.setTarget({ size: [-1, 1, 0] }))).toMatch(/^invalid-argument target/);
    expect(refusal(() => fx.setTarget(times(17, () => pill)))).toMatch(/^invalid-argument target/);
  });
});

describe('a path', () => {
  // An L, 4 units a side, whose upper right quarter is missing.
  const paths = { ell: { path: 'M0 0H10V10H20V20H0Z', size: 4 } };
  const isIn = ([x, y], slack) => Math.max(Math.abs(x), Math.abs(y)) < 2 + slack && Math.min(x, y) < slack;
  const shape = { type: 'path', path: 'ell' };

  test('is filled evenly', async () => {
    const dots = placesOf(await after(0.1, { ...emitting({ count: 3000, shape }), paths }));
    expect(dots.filter((dot) => !isIn(dot, 0.03))).toEqual([]);
    expect(dots.filter(([, y]) => y < 0).length / 3000).toBeNear(2 / 3, 0.04);
  });

  test('is travelled at one speed', async () => {
    const runners = emitting({ count: 8 }, { step: ['position = along(paths.ell, index / count)'] });
    const dots = placesOf(await after(0.1, { ...runners, paths }));
    expect(dots[0]).toBeNear([-2, 2, 0], 0.02);
    expect(dots.slice(1).map((dot, k) => length(minus(dot, dots[k])))).toBeNear(
      times(7, () => 2),
      0.05,
    );
  });

  test('keeps fast particles in, and moving', async () => {
    const colliders = [{ type: 'path', path: 'ell', bounce: 1 }];
    const bees = emitting({ count: 500, shape, speed: 6, direction: [1, 0.3, 0] }, { colliders });
    const dots = await after(5, { ...bees, paths });
    expect(placesOf(dots).filter((dot) => !isIn(dot, 0.15))).toEqual([]);
    expect(sorted(dots.map(({ velocity }) => length(velocity)))[250]).toBeGreaterThan(4);
  });

  test('that is missing or empty is refused', async () => {
    const world = await open();
    const effect = emitting({ count: 1, shape });
    expect(refusal(() => world.play(effect))).toMatch(/^invalid-effect particles.source.emit/);
    expect(refusal(() => world.play({ ...effect, paths: { ell: { path: 'M1 1' } } }))).toMatch(/paths.ell/);
  });
});

describe('a mask', () => {
  /** Two posts, each a third of its width. */
  const image = {
    width: 60,
    height: 20,
    data: times(4 * 1200, (k) => (Math.abs(((k >> 2) % 60) - 29.5) > 10 ? 255 : 0)),
  };
  const posts = { type: 'mask', image, size: [6, 2, 1] };
  const rain = (speed, y) =>
    emitting(
      {
        count: 600,
        shape: { type: 'box', size: [5.6, 0, 0], offset: [0, y, 0] },
        direction: [0, -1, 0],
        speed,
      },
      { forces: [{ type: 'gravity' }], colliders: [{ type: 'world', bounce: 0, friction: 2, radius: 0.05 }] },
    );

  test.each([0, 500])(
    'holds what lands on it at a speed of %d, and not what falls between',
    async (speed) => {
      const world = await open();
      world.addCollider(posts);
      world.play(rain(speed, 3));
      const dots = placesOf(run(world, 3).read());
      const onPosts = dots.filter(([, y]) => y > 0);
      const onTops = onPosts.filter(([x]) => Math.abs(x) > 1.1);
      expect(onTops.map(([, y]) => y)).toBeNear(
        onTops.map(() => 1.05),
        0.05,
      ); // Half a pixel.
      expect(Math.min(...onPosts.map(([x]) => Math.abs(x)))).toBeGreaterThan(0.9);
      expect(onPosts.length / 600).toBeNear(3.6 / 5.6, 0.07);
    },
  );

  test('lets go of what is inside it', async () => {
    const world = await open();
    world.addCollider(posts);
    world.play(rain(0, 0));
    expect(placesOf(run(world, 3).read()).filter(([, y]) => y > -2)).toEqual([]);
  });

  test('keeps its picture when it moves', async () => {
    const world = await open();
    world.addCollider(posts).teleport([0, -4, 0]);
    world.play(rain(0, 3));
    expect(Math.max(...placesOf(run(world, 3).read()).map(([, y]) => y))).toBeNear(-2.95, 0.03);
  });

  test('needs a whole picture of a fair size', async () => {
    const world = await open();
    const add = (image) => refusal(() => world.addCollider({ type: 'mask', image }));
    expect([
      add(undefined),
      add({ ...image, width: 61 }),
      add({ width: 4096, height: 4096, data: [] }),
    ]).toEqual(['image', 'image.data', 'image.height'].map((path) => `invalid-argument ${path}`));
  });
});
