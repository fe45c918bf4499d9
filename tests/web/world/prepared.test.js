// A world checks an effect object once, and never takes one effect for another.
import { createWorld, parseEffect } from 'sparkfield';
import { refusal } from './support.js';

const dot = (look) => ({ version: 1, start: 'dot', particles: { dot: { look } } });

function freeze(value) {
  if (typeof value === 'object') Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

let world;
beforeEach(async () => (world = await createWorld()));
afterEach(() => world.dispose());

function sizeOf(effect) {
  world.clear();
  world.play(effect);
  return world.read()[0].size;
}

test.each([
  ['a Map', new Map()],
  ['a Set', new Set()],
  ['a typed array', new Float32Array()],
  ['a boxed number', Object(1)],
  ['a function', { size: () => 1 }],
  ['a symbol', { size: Symbol() }],
  ['a toJSON', { toJSON: () => ({}) }],
])('%s is refused, also where an effect with the same JSON text has played', (_, look) => {
  const effect = dot({});
  world.play(effect);
  const invalid = expect.objectContaining({ code: 'invalid-effect' });
  expect(() => world.play(dot(look))).toThrow(invalid);
  effect.particles.dot.look = look;
  expect(() => world.play(effect)).toThrow(invalid);
});

test('a part that is frozen throughout is read once', () => {
  let reads = 0;
  const look = new Proxy(freeze({ size: 2, color: 'red' }), {
    get: (...read) => (reads++, Reflect.get(...read)),
  });
  const effect = dot(look);
  expect(sizeOf(effect)).toBe(2);
  reads = 0;
  expect(sizeOf(effect)).toBe(2);
  expect(reads).toBe(0);
});

test('an edit is seen beneath a frozen object, and behind a frozen getter', () => {
  const look = { size: 1 };
  const shallow = Object.freeze(dot(look));
  const computed = freeze(
    dot({
      get size() {
        return look.size;
      },
    }),
  );
  expect([sizeOf(shallow), sizeOf(computed)]).toEqual([1, 1]);
  look.size = 2;
  expect([sizeOf(shallow), sizeOf(computed)]).toEqual([2, 2]);
});

test('a Map is not taken for an effect, even one with the fields of an effect', () => {
  world.play(dot({}));
  for (const map of [new Map(Object.entries(dot({}))), Object.assign(new Map(), dot({}))]) {
    expect(() => world.play(map)).toThrow(expect.objectContaining({ code: 'invalid-effect' }));
  }
});

test("an error's path is whole where a name holds a colon", () => {
  const effect = { version: 1, start: 'a: b', particles: { 'a: b': { tags: ['unknown'] } } };
  expect(() => world.play(effect)).toThrow(
    expect.objectContaining({ path: expect.stringMatching(/a: b.*tags/) }),
  );
});

test("a vector parameter's default has the same bounds in a file and in a play", () => {
  const refusals = [(effect) => world.play(effect), (effect) => parseEffect(JSON.stringify(effect))].map(
    (use) => [1e6, 2e6, 2e12].map((x) => refusal(() => use({ ...dot({}), params: { at: [x, 0, 0] } }))),
  );
  expect(refusals[0]).toEqual(refusals[1]);
  expect(refusals[0].map((text) => text === 'accepted')).toEqual([true, true, false]);
});
