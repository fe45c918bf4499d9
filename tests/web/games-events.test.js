import { readFileSync } from 'node:fs';

const AsyncFunction = (async () => {}).constructor;

test("the sparks of the manual's Events example fly, and then end", async () => {
  const [, code] = readFileSync('docs/games.md', 'utf8')
    .split('\n## Events')[1]
    .match(/```js\n([^]*?)```/);
  const body = code.replace(/^import (.*) from (.*);$/gm, 'const $1 = await load($2);');
  const run = new AsyncFunction('load', 'console', `${body}; return world;`);
  const world = await run((name) => import(name), { log() {} });
  world.step(1 / 60);
  expect([world.playing, world.read().length]).toEqual([2, 30]);
  world.step(1);
  expect([world.playing, world.read().length]).toEqual([1, 0]);
  world.dispose();
});
