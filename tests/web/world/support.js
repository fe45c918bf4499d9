// What the tests of the world share: short ways to write effects, and to compare with the maths.
import { createHash } from 'node:crypto';
import { jest } from '@jest/globals';
import { createWorld, SparkfieldError } from 'sparkfield';

/** Multiplies the length of the seeded tests: `SPARKFIELD_EFFORT=20 npm run test:js -- tests/web/world`. */
export const effort = Number(process.env.SPARKFIELD_EFFORT ?? 1);

const opened = [];
afterEach(() => opened.splice(0).forEach((world) => world.dispose()));

/** A seeded world that is disposed of after the test. */
export async function open(options) {
  opened.push(await createWorld({ seed: 1, ...options }));
  return opened.at(-1);
}

/** An effect that starts with the first of its types. */
export const effectOf = (particles, params) => ({
  version: 1,
  start: Object.keys(particles)[0],
  params: params ?? {},
  particles,
});

/** An invisible `source` with one emitter of a visible `dot`. */
export const emitting = (emitter, dot, params) =>
  effectOf(
    { source: { emit: [{ particle: 'dot', ...emitter }] }, dot: { life: 100, look: {}, ...dot } },
    params,
  );

/** The fields of an emitter that give each particle this velocity. */
export const moving = (velocity) =>
  length(velocity) ? { direction: velocity, speed: length(velocity) } : {};

/** Dots that set off at time 0. Five fill one vector and part of the next. */
export const thrown = (dot, velocity = [0, 0, 0], offset = [0, 0, 0]) =>
  emitting({ count: 5, shape: { type: 'sphere', offset }, ...moving(velocity) }, dot);

export const curve = (...values) => ({ overLife: values.map((v, i) => [i / (values.length - 1), v]) });

export function run(world, seconds, dt = 1 / 60) {
  for (let left = Math.round(seconds / dt); left > 0; left--) world.step(dt);
  return world;
}

/** Plays an effect in a new world, and reads it some time later. */
export async function after(seconds, effect, { dt = Math.min(seconds, 1 / 60), ...options } = {}) {
  const world = await open();
  world.play(effect, options);
  return run(world, seconds, dt).read();
}

export const add = (a, b) => a.map((x, i) => x + b[i]);
export const scale = (a, k) => a.map((x) => x * k);
export const minus = (a, b) => add(a, scale(b, -1));
export const dot = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0);
export const length = (a) => Math.hypot(...a);
export const mean = (numbers) => numbers.reduce((sum, x) => sum + x, 0) / numbers.length;
export const sorted = (numbers) => [...numbers].sort((a, b) => a - b);
export const times = (count, f) => Array.from({ length: count }, (_, i) => f(i));
export const only = (name, particles) => particles.filter(({ particle }) => particle === name);

/** Turns a vector by degrees about x, then y, then z. */
export function turn(vector, degrees) {
  const v = [...vector];
  degrees.forEach((angle, axis) => {
    const [i, j] = [(axis + 1) % 3, (axis + 2) % 3];
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    [v[i], v[j]] = [v[i] * cos - v[j] * sin, v[i] * sin + v[j] * cos];
  });
  return v;
}

/** The code and path of the SparkfieldError that a call throws. */
export function refusal(call) {
  try {
    call();
  } catch (error) {
    if (!(error instanceof SparkfieldError)) throw error;
    return [error.code, error.path].filter(Boolean).join(' ');
  }
  return 'accepted';
}

/** Whether a promise has resolved by now. */
export const isSettled = (promise) =>
  Promise.race([promise.then(() => true), new Promise((resolve) => setImmediate(resolve, false))]);

/** The instance data of each type, copied. */
export const packed = (world, viewDirection) =>
  world
    .batches(viewDirection)
    .map(({ attributes }) =>
      Object.fromEntries(
        Object.entries(attributes).map(([name, { data, size }]) => [
          name,
          times(data.length / size, (i) => [...data.subarray(i * size, (i + 1) * size)]),
        ]),
      ),
    );

export function arraysOf(world, particle) {
  const widths = Object.entries({ position: 3, velocity: 3, age: 1, size: 1, color: 4 });
  const into = Object.fromEntries(widths.map(([name, n]) => [name, new Float32Array(n * world.count)]));
  const count = world.read(into, particle);
  return Object.fromEntries(widths.map(([name, n]) => [name, into[name].subarray(0, n * count)]));
}

/** A digest of every bit that a world shows. */
export function fingerprint(world) {
  const hash = createHash('sha1').update(JSON.stringify([world.time, world.stats, world.counts()]));
  for (const array of Object.values(arraysOf(world))) hash.update(array);
  for (const { attributes } of world.batches()) {
    for (const { data } of Object.values(attributes)) hash.update(data);
  }
  return hash.digest('hex');
}

/** The size of the WebAssembly memory. The world must have a visible particle. */
export const memoryBytes = (world) => world.batches()[0].attributes.position.data.buffer.byteLength;

const flat = (value) => (typeof value === 'number' ? [value] : [...value].flatMap(flat));

expect.extend({
  /** Numbers, or nested lists of them, each within a distance of its counterpart. */
  toBeNear(received, expected, distance = 1e-4) {
    const [a, b] = [flat(received), flat(expected)];
    const at = a.findIndex((x, i) => !(Math.abs(x - b[i]) <= distance));
    const show = (list) => `${list.length} numbers [${list.slice(Math.max(0, at - 3), at + 6)}]`;
    return {
      pass: a.length > 0 && a.length === b.length && at < 0,
      message: () => `Within ${distance}, at entry ${at}\nExpected ${show(b)}\nReceived ${show(a)}`,
    };
  },

  /** The Kolmogorov-Smirnov test, at a level that one fair sample in 100,000 fails. */
  toBeUniform(numbers, low = 0, high = 1) {
    const shares = sorted(numbers).map((x) => (x - low) / (high - low));
    const gap = shares.reduce((most, x, i) => Math.max(most, Math.abs(x - (i + 0.5) / shares.length)), 0);
    const isWithin = shares[0] > -1e-3 && shares.at(-1) < 1.001;
    return {
      pass: shares.length >= 100 && isWithin && gap < 2.5 / Math.sqrt(shares.length),
      message: () => `${shares.length} shares from ${shares[0]} to ${shares.at(-1)}, off uniform by ${gap}`,
    };
  },
});

/** A world on an engine of its own, whose memory no earlier test has grown. */
export async function openAlone(options) {
  jest.resetModules();
  const fresh = await import('sparkfield');
  opened.push(await fresh.createWorld({ seed: 1, ...options }));
  return opened.at(-1);
}

/** Whether every number that a world shows is finite. */
export function isAllFinite(world) {
  const { isFinite: test } = Number;
  const packs = () => world.batches().flatMap(({ attributes }) => Object.values(attributes));
  return (
    Object.values(arraysOf(world)).every((a) => a.every(test)) && packs().every((a) => a.data.every(test))
  );
}
