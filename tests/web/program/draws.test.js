// Draws are named by the field's path, and a value that is read once is read once.
import { effectOf, emitting, only, open, run } from '../world/support.js';

describe('the particles of a type stay as they were', () => {
  const spark = {
    life: [1, 2],
    forces: [{ type: 'drag', rate: [0, 2] }],
    step: ['velocity.x += random(floor(10 * age))'],
    look: { size: [1, 2], color: { pick: ['#ff0000', '#00ff00', '#0000ff'] } },
  };
  const sparks = { particle: 'spark', rate: 60, speed: [1, 3], shape: { type: 'sphere', radius: 1 } };
  const withSmoke = (emitter, smoke, more) =>
    effectOf({
      source: { emit: [{ particle: 'smoke', count: 10, every: 0.1, ...emitter }, sparks] },
      smoke: { life: [0.2, 1], look: {}, ...smoke },
      ...more,
      spark,
    });
  const reversed = (value) =>
    Array.isArray(value)
      ? value.map(reversed)
      : typeof value === 'object'
        ? Object.fromEntries(
            Object.entries(value)
              .map(([key, inner]) => [key, reversed(inner)])
              .reverse(),
          )
        : value;

  async function sparksOf(effect, seed = 1) {
    const world = await open({ seed });
    world.play(effect);
    return only('spark', run(world, 1).read());
  }

  test.each([
    ["another type's count changes", withSmoke({ count: 33 })],
    ['another emitter gains draws', withSmoke({ count: [1, 9], probability: 0.5, speed: [1, 2] })],
    ['another type gains draws', withSmoke({}, { variables: { a: [0, 1] }, look: { size: [1, 2] } })],
    [
      'a type is added',
      withSmoke({}, { emit: [{ particle: 'ash', rate: 20 }] }, { ash: { life: [0.1, 1] } }),
    ],
    ['every key is reordered', reversed(withSmoke())],
  ])('when %s', async (_, edited) => {
    const before = await sparksOf(withSmoke());
    expect(before.length).toBe(60);
    expect(await sparksOf(edited)).toEqual(before);
    expect(await sparksOf(edited, 2)).not.toEqual(before);
  });
});

describe.each([
  ['a parameter', { param: 'seconds' }],
  ['a formula', { formula: 'params.seconds + 10 * time' }],
])('%s is read once', (_, value) => {
  test.each([
    ['duration', { rate: 100 }, 50],
    ['delay', { rate: 100 }, 140],
    ['every', { count: 10 }, 40],
  ])('in %s', async (field, emitter, count) => {
    const world = await open();
    const fx = world.play(emitting({ ...emitter, [field]: value }, {}, { seconds: 0.5 }));
    run(world, 0.1);
    fx.set({ seconds: 1.5 });
    expect(run(world, 1.8).counts().dot).toBe(count);
  });
});
