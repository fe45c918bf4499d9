// Runs an example that needs no page.
import { createWorld, parseEffect } from 'sparkfield';
import { found } from './pages.js';

const AsyncFunction = (async () => {}).constructor;

const worlds = [];
afterEach(() => worlds.splice(0).forEach((world) => world.dispose()));

/** Gives the `lines` that a module prints, and the `world` that it makes, if any. */
export async function run({ code }) {
  const lines = [];
  const body = code.replace(/^import (.*) from (.*);$/gm, 'const $1 = await load($2);');
  const example = new AsyncFunction(
    'load',
    'console',
    `'use strict'; ${body}; return typeof world === 'object' && world;`,
  );
  const world = await example((name) => import(name), { log: (...values) => lines.push(values.join(' ')) });
  if (world) worlds.push(world);
  return { lines, world };
}

/** The comment stands after each `console.log`, on its line or the next. */
export async function printsItsComments(block) {
  const expected = found(block.code, /console\.log\(.*\);\s+\/\/ (.*)/g);
  expect(expected).not.toEqual([]);
  const { lines } = await run(block);
  expect(lines).toEqual(expected);
  return lines;
}

/** Plays an effect file. `after(seconds)` steps on, and gives the world. */
export async function play({ code }) {
  const world = await createWorld({ seed: 1 });
  worlds.push(world);
  const fx = world.play(parseEffect(code));
  function after(seconds) {
    for (let step = 0; step < 60 * seconds; step++) world.step(1 / 60);
    return world;
  }
  return { fx, after };
}
