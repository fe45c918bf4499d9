// What is on screen: the view, its shape, its edges, and the pointer.
import { effectOf, emitting, fingerprint, open, refusal, run, thrown, times } from './support.js';

const view = { center: [10, 20, 0], size: [8, 4, 0] };
const along = (particles, axis) => particles.map((p) => p.position[axis]);

async function shown(effect, seconds, options) {
  const world = await open();
  world.view = view;
  world.play(effect, options);
  return run(world, seconds, Math.min(seconds, 1 / 60)).read();
}

/** What a vector formula gives now. */
function probe(world, formula, options) {
  const fx = world.play(effectOf({ dot: { look: {}, birth: [`velocity = ${formula}`] } }), options);
  const [{ velocity }] = world.read();
  fx.clear();
  return velocity;
}

describe('world.view and world.pointer', () => {
  test('start as 16 by 9, with no pointer', async () => {
    const world = await open();
    expect(world.view).toEqual({ center: [0, 0, 0], size: [16, 9, 0] });
    expect([world.pointer, world.pointerDown]).toEqual([undefined, false]);
    expect(probe(world, 'viewSize')).toEqual([16, 9, 0]);
    expect(probe(world, 'pointer')).toEqual([1e6, 1e6, 1e6]);
  });

  test("reach formulas in the play's own space", async () => {
    const world = await open();
    Object.assign(world, { view, pointer: [3, 4, 5] });
    // A velocity is scaled on its way out, as a place is on its way in.
    const placed = { position: [1, 1, 1], scale: 2 };
    expect(probe(world, 'pointer', placed)).toBeNear([2, 3, 4]);
    expect(probe(world, 'viewCenter', placed)).toBeNear([9, 19, -1]);
    expect(probe(world, 'viewSize', placed)).toBeNear([8, 4, 0]);
  });

  test('tell whether the pointer is absent or pressed', async () => {
    const world = await open();
    const state = () => probe(world, 'vec3(hasPointer ? 1 : 0, pointerDown ? 1 : 0, 0)').slice(0, 2);
    expect(state()).toEqual([0, 0]);
    world.pointer = [0, 0, 0];
    expect(state()).toEqual([1, 0]);
    world.pointerDown = true;
    expect(state()).toEqual([1, 1]);
    world.pointer = undefined;
    expect(state()).toEqual([0, 0]);
  });

  test('reach a look with no step', async () => {
    const world = await open();
    world.play(effectOf({ dot: { look: { size: { formula: 'hasPointer ? pointer.x : viewSize.x' } } } }));
    world.view = view;
    expect(world.read()[0].size).toBe(8);
    world.pointer = [3, 0, 0];
    expect(world.read()[0].size).toBe(3);
  });

  test('are hidden by variables and parameters of their names', async () => {
    const world = await open();
    const dot = { variables: { pointer: 2 }, look: { size: { formula: 'pointer * params.viewSize' } } };
    world.play(effectOf({ dot }, { viewSize: 3 }));
    expect(world.read()[0].size).toBe(6);
  });

  test('are in a snapshot', async () => {
    const world = await open();
    Object.assign(world, { view, pointer: [9, 19, 0], pointerDown: true });
    const pull = {
      type: 'attractor',
      center: { formula: 'pointer' },
      strength: { formula: 'pointerDown ? 9 : 0' },
    };
    world.play(emitting({ keep: 50, shape: { type: 'view' } }, { life: 0.5, edges: 'wrap', forces: [pull] }));
    const snapshot = run(world, 0.3).snapshot();
    const expected = fingerprint(run(world, 1));
    Object.assign(world, { view: { size: [1, 1, 0] }, pointer: undefined, pointerDown: false });
    world.restore(snapshot);
    expect([world.view, world.pointer, world.pointerDown]).toEqual([view, [9, 19, 0], true]);
    expect(fingerprint(run(world, 1))).toBe(expected);
  });

  test.each([
    ['view', { size: [1, -1, 0] }, 'view.size[1]'],
    ['view', { center: [NaN, 0, 0], size: [1, 1, 0] }, 'view.center[0]'],
    ['view', { width: 3 }, 'view.width'],
    ['view', undefined, 'view'],
    ['pointer', [1, 2], 'pointer'],
    ['pointerDown', 1, 'pointerDown'],
  ])('refuse a %s of %j', async (name, value, path) => {
    const world = await open();
    expect(refusal(() => (world[name] = value))).toBe(`invalid-argument ${path}`);
  });
});

describe('the view shape', () => {
  const sample = (shape, options, emitter) =>
    shown(emitting({ count: 3000, speed: 1, shape: { type: 'view', ...shape }, ...emitter }), 1e-7, options);

  test('fills the view however its play is placed', async () => {
    const particles = await sample({}, { position: [-5, 3, 2], rotation: [0, 0, 30], scale: 3 });
    expect(along(particles, 0)).toBeUniform(6, 14);
    expect(along(particles, 1)).toBeUniform(18, 22);
    expect(along(particles, 2)).toBeNear(times(3000, () => 0));
    expect(particles.map(({ velocity: [x, y] }) => Math.atan2(y, x))).toBeUniform(-Math.PI, Math.PI);
  });

  test('has a margin, a depth and an offset', async () => {
    const particles = await sample({ margin: 1, depth: 6, offset: [0, 10, 0] });
    expect(along(particles, 0)).toBeUniform(5, 15);
    expect(along(particles, 1)).toBeUniform(27, 33);
    expect(along(particles, 2)).toBeUniform(-3, 3);
  });

  test.each([
    ['top', 1, 22, [0, -1, 0]],
    ['bottom', 1, 18, [0, 1, 0]],
    ['left', 0, 6, [1, 0, 0]],
    ['right', 0, 14, [-1, 0, 0]],
  ])('sends particles inward from the %s', async (side, axis, place, heading) => {
    const particles = await sample({ side });
    expect(particles.map((p) => [p.position[axis], p.velocity])).toBeNear(
      times(3000, () => [place, heading]),
    );
  });

  test('keeps a spread flat', async () => {
    const particles = await sample({ side: 'left' }, {}, { spread: 45 });
    expect(particles.map((p) => p.velocity[2])).toBeNear(times(3000, () => 0));
  });
});

describe('edges', () => {
  const fly = (dot, seconds, velocity = [3, -1.5, 2], from = view.center) =>
    shown(thrown(dot, velocity, from), seconds);

  test('wrap brings a particle in at the other side, and a flat view has no edge in z', async () => {
    const [{ position, velocity }] = await fly({ edges: 'wrap' }, 2);
    expect([position, velocity]).toBeNear([8, 21, 4, 3, -1.5, 2], 1e-3);
  });

  test('bounce turns it round', async () => {
    const [{ position, velocity }] = await fly({ edges: 'bounce' }, 2);
    expect([position, velocity]).toBeNear([12, 19, 4, -3, 1.5, 2], 1e-3);
  });

  test('die ends it, unless it is on its way in', async () => {
    expect(await fly({ edges: 'die' }, 1.3)).toHaveLength(5);
    expect(await fly({ edges: 'die' }, 1.4)).toHaveLength(0);
    expect(await fly({ edges: 'die' }, 1, [1, 0, 0], [0, 20, 0])).toHaveLength(5);
  });

  test('lie a margin outside the view, or inside it', async () => {
    expect((await fly({ edges: 'wrap', edgeMargin: 1.5 }, 2))[0].position).toBeNear([5, 17, 4], 1e-3);
    expect((await fly({ edges: 'bounce', edgeMargin: -1 }, 1.5))[0].position).toBeNear(
      [11.5, 20.25, 3],
      1e-3,
    );
  });

  test.each(['wrap', 'bounce'])('%s holds the fastest particle, from any distance', async (edges) => {
    const [{ position }] = await fly({ edges }, 0.5, [9e4, 0, 0], [-5e4, 20, 0]);
    expect(Math.abs(position[0] - 10)).toBeLessThanOrEqual(4.01);
  });

  test('a trail wraps with its particle', async () => {
    const world = await open();
    world.play(
      thrown({ edges: 'wrap', look: { trail: { duration: 0.5, points: 12 } } }, [4, 0, 0], [7, 0, 0]),
    );
    const trail = run(world, 0.5).batches()[0].attributes.trail.data;
    const xs = times(12, (i) => trail[4 * i]);
    expect([Math.max(...xs), Math.min(...xs)]).toBeNear([-7, -9], 0.05);
  });

  test.each(['none', 'wrap'])(
    'a trail starts anew where its particle has jumped to, edges: %s',
    async (edges) => {
      const world = await open();
      const jumper = {
        edges,
        variables: { far: 0 },
        step: ['far = position.x > 1.01 ? 1 : 0', 'position -= far * vec3(4, 2, 0)'],
        jumpWhen: 'far > 0',
        look: { trail: { duration: 0.5, points: 12 } },
      };
      world.play(thrown(jumper, [4, 0, 0]));
      const trail = run(world, 0.5).batches()[0].attributes.trail.data;
      const [xs, ys] = [0, 1].map((axis) => times(12, (i) => trail[4 * i + axis]));
      expect([Math.max(...xs), Math.min(...xs)]).toBeNear([-2, -2.93], 0.05);
      expect(ys).toBeNear(times(12, () => -2));
    },
  );
});
