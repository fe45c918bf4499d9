// Shows that cost follows the work: each call is timed among few plays and among ten times as many.
// A ratio near 1 is right, and one near 10 means that doing it to every play is quadratic.
import { createWorld } from '../../dist/index.js';

/** @typedef {import('sparkfield').World} World */
/** @typedef {import('sparkfield').Play} Play */

/**
 * @param {{ rate: number } | { count: number }} emitter
 * @returns {import('sparkfield').Effect}
 */
const emitting = (emitter) => ({
  version: 1,
  start: 'source',
  params: { speed: 1 },
  particles: {
    source: { emit: [{ particle: 'dot', speed: { param: 'speed' }, ...emitter }] },
    dot: { life: 1, look: {} },
  },
});
const small = emitting({ rate: 10 });

/** @type {Record<string, (world: World, fx: Play) => unknown>} */
const calls = {
  play: (world) => world.play(small),
  emit: (_, fx) => fx.emit(3),
  set: (_, fx) => fx.set({ speed: 2 }),
  stop: (_, fx) => fx.stop(),
  clear: (_, fx) => fx.clear(),
  'clear, then play with a prewarm': (world, fx) => [fx.clear(), world.play(small, { prewarm: 0.05 })],
};

/**
 * Microseconds a call.
 * @param {(world: World, fx: Play) => unknown} call
 * @param {number} count
 * @param {boolean} isFull
 */
async function time(call, count, isFull) {
  const world = await createWorld({ capacity: 30 * count, seed: 1 });
  const plays = Array.from({ length: count }, () => world.play(small));
  for (let step = 0; step < 10; step++) world.step(0.1);
  if (isFull) world.play(emitting({ count: 1e6 }));
  world.step(0.01);
  const start = performance.now();
  for (const fx of plays) call(world, fx);
  const milliseconds = performance.now() - start;
  world.dispose();
  return (1000 * milliseconds) / count;
}

for (const [name, call] of Object.entries(calls)) {
  for (const isFull of [false, true]) {
    await time(call, 2000, isFull); // Warms the compilers up.
    const [few, many] = [await time(call, 2000, isFull), await time(call, 20_000, isFull)];
    const figures = `${few.toFixed(1)} and ${many.toFixed(1)} µs, ratio ${(many / few).toFixed(1)}`;
    console.log(`${name}${isFull ? ', in a full world' : ''}: ${figures}`);
  }
}
