// What must have no holes.
import { emitting, open, run, times } from './support.js';

const shape = { type: 'points', points: times(100, (x) => [x, 0, 0]) };

test.each([
  ['endless particles', { count: 100 }, { life: undefined }, 100],
  ['a set of points', { count: 100, shape }, { life: 9 }, 100],
  ['others', { count: 100 }, { life: 9 }, 25],
])('a density of a quarter, for %s', async (_, emission, type, born) => {
  const world = await open();
  world.density = 0.25;
  world.play(emitting(emission, type));
  expect(run(world, 0.1).read()).toHaveLength(born);
});

test.each([
  ['flat', [16, 9, 0]],
  ['deep', [9, 9, 9]],
])('in a %s crowd, links are the same at any distance that reaches enough neighbours', async (_, size) => {
  const linesAt = async (distance) => {
    const world = await open();
    const look = { links: { distance, most: 3 } };
    const effect = emitting({ count: 600, shape: { type: 'box', size } }, { look });
    effect.particles.source.emit.push({
      particle: 'dot',
      count: 600,
      shape: { type: 'sphere', radius: 0.01 },
    });
    world.play(effect);
    const { count, attributes } = run(world, 0.1)
      .batches()
      .find((batch) => batch.links);
    return times(count, (k) =>
      [
        ...attributes.position.data.subarray(4 * k, 4 * k + 3),
        ...attributes.velocity.data.subarray(3 * k, 3 * k + 3),
      ].join(),
    ).sort();
  };
  const near = await linesAt(4);
  expect(near.length).toBeGreaterThan(1200);
  expect(await linesAt(1e4)).toEqual(near);
});
