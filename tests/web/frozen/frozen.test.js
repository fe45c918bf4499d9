// The files in v1/ stand for those that users have saved. Add to them; never edit them or their records.
import { misses, names, parseFrozen, readEffect } from './behaviour.js';
import { unusedParts } from './coverage.js';

test.each(names)('%s loads, and behaves as recorded', async (name) => {
  expect(await misses(name, parseFrozen(name))).toEqual([]);
});

test('between them they use every field, choice and form of the format', () => {
  expect(unusedParts([]).length).toBeGreaterThan(250);
  expect(unusedParts(names.map((name) => JSON.parse(readEffect(name))))).toEqual([]);
});

test('the records notice gravity that is a tenth too weak', async () => {
  const effect = parseFrozen('forces');
  effect.particles.falling.forces[0].acceleration = [0, -8.8, 0];
  expect(await misses('forces', effect)).toContainEqual(expect.stringContaining('falling: position y'));
});
