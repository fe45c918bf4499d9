// A world remembers the objects that it has played, and must still see any edit to one.
import { createWorld } from 'sparkfield';

const make = () => ({
  version: 1,
  start: 'source',
  particles: {
    source: {
      emit: [
        { particle: 'a', count: 1 },
        { particle: 'b', count: 2 },
      ],
    },
    a: { look: { size: 1 } },
    b: { look: {} },
  },
});

async function playTwice(edit) {
  const world = await createWorld();
  const effect = make();
  try {
    world.play(effect).clear();
    edit(effect.particles, effect);
    world.play(effect);
    world.step(0.1);
    return world
      .read()
      .map(({ particle, size }) => `${particle}${size.toFixed(1)}`)
      .join(' ');
  } catch (error) {
    return error.code;
  } finally {
    world.dispose();
  }
}

test.each([
  ['nothing', () => {}, 'a1.0 b0.2 b0.2'],
  ['a number', ({ a }) => (a.look.size = 3), 'a3.0 b0.2 b0.2'],
  ['a new field', ({ b }) => (b.look.size = 3), 'a1.0 b3.0 b3.0'],
  ['a deleted field', ({ a }) => delete a.look.size, 'a0.2 b0.2 b0.2'],
  ['a shorter list', ({ source }) => source.emit.pop(), 'a1.0'],
  ['a longer list', ({ source }) => source.emit.push(source.emit[0]), 'a1.0 a1.0 b0.2 b0.2'],
  ['a function', ({ b }) => (b.look.size = () => 1), 'invalid-effect'],
  ['a list for an object', ({ b }) => (b.look = []), 'invalid-effect'],
  ['a cycle', ({ a }, effect) => (a.look = effect), 'invalid-effect'],
])('an object plays as it now is, after an edit of %s', async (_, edit, seen) => {
  expect(await playTwice(edit)).toBe(seen);
});
