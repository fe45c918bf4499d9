// Whatever the check in TypeScript lets through, the engine must play.
import { createWorld, parseEffect, SparkfieldError } from 'sparkfield';
import { errorOf, sample, slots, valuesOf } from './samples.js';

let world;
beforeEach(async () => (world = await createWorld({ seed: 1, capacity: 300 })));
afterEach(() => world.dispose());

/** Plays a few steps, and says what went wrong. */
function trouble(effect, steps) {
  const error = errorOf(() => world.play(effect));
  for (let i = 0; i < steps; i++) world.step(0.1);
  world.batches();
  const numbers = world
    .read()
    .flatMap(({ position, velocity, size, color }) => [...position, ...velocity, size, ...color]);
  world.clear();
  return error?.message ?? (numbers.every(Number.isFinite) ? undefined : 'a value is not finite');
}

test('the core plays every field at both of its bounds', async () => {
  const withVector = await createWorld();
  world.defineComponent('a', 1);
  withVector.defineComponent('a', 3);
  const troubles = [];
  for (const slot of slots()) {
    for (const value of valuesOf(slot).good) {
      const effect = slot.place(value);
      const isVector = effect.particles.a.components?.a?.length === 3;
      const found = isVector ? errorOf(() => withVector.play(effect).clear())?.message : trouble(effect, 2);
      if (found) troubles.push([slot.path, value, found]);
    }
  }
  withVector.dispose();
  expect(troubles).toEqual([]);
});

test('a mutated file is refused with its place, or else plays', () => {
  let state = 1;
  const random = (n) => (state = (state * 48271) % 0x7fffffff) % n;
  const tokens = JSON.stringify(sample()).match(/"[^"]*"|[\w.-]+|./g);
  const words = [...tokens.keys()].filter((at) => /\w/.test(tokens[at]));
  const spare = [
    ...words.map((at) => tokens[at]),
    'null',
    '-1',
    '0',
    '1e6',
    '1e-6',
    '1e12',
    '1e39',
    '[]',
    '{}',
    '""',
    '[0,1e6]',
    '"__proto__"',
  ];
  const outcomes = { played: 0, 'invalid-json': 0, 'invalid-effect': 0 };
  for (let round = 0; round < 2500; round++) {
    const mutant = [...tokens];
    for (let edits = 1 + random(2); edits > 0; edits--) {
      // Most edits keep the punctuation, so that they get past the JSON reader.
      if (random(8)) mutant[words[random(words.length)]] = spare[random(spare.length)];
      else mutant[random(mutant.length)] = tokens[random(tokens.length)];
    }
    const text = mutant.join('');
    const error = errorOf(() => parseEffect(text));
    if (error) expect([text, error instanceof SparkfieldError, error.line]).toEqual([text, true, 1]);
    else expect([text, trouble(parseEffect(text), 4)]).toEqual([text, undefined]);
    outcomes[error?.code ?? 'played']++;
  }
  for (const outcome of ['played', 'invalid-json', 'invalid-effect'])
    expect(outcomes[outcome]).toBeGreaterThan(50);
});
