// A world checks an effect object once, and never takes one effect for another.
import { createWorld } from 'sparkfield';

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
  const refusal = expect.objectContaining({ code: 'invalid-effect' });
  expect(() => world.play(dot(look))).toThrow(refusal);
  effect.particles.dot.look = look;
  expect(() => world.play(effect)).toThrow(refusal);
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
