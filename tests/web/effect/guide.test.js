import { spawnSync } from 'node:child_process';
import { createWorld, parseEffect } from 'sparkfield';
import { guide } from './samples.js';

const blocks = (language) =>
  [...guide.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(([, code]) => code);

async function playFor(seconds, text) {
  const world = await createWorld({ seed: 1 });
  world.play(parseEffect(text));
  for (let step = 0; step < 60 * seconds; step++) world.step(1 / 60);
  const result = { counts: world.counts(), count: world.count, born: world.stats.born };
  world.dispose();
  return result;
}

test('the effects of docs/effects.md do what the text says', async () => {
  const [fireworks, twigs, motes, ...others] = blocks('json');
  expect(others).toEqual([]);
  expect((await playFor(3, fireworks)).counts.star).toBeGreaterThanOrEqual(600);
  expect((await playFor(1.4, twigs)).count).toBe(8);
  expect((await playFor(2, twigs)).count).toBe(0);
  expect((await playFor(1, motes)).counts.mote).toBe(16 * 9);
});

test('its scripts run, and print what their comments say', () => {
  const ending = 'if (typeof world === "object") console.log(world.count);';
  const [params, lists, mesh, parse, ...others] = blocks('js').map((code) => {
    const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
      input: code + ending,
      encoding: 'utf8',
    });
    expect(stderr).toBe('');
    return stdout.trim();
  });
  expect(others).toEqual([]);
  expect(Math.abs(params - 301)).toBeLessThanOrEqual(1);
  expect(Math.abs(lists - 50)).toBeLessThanOrEqual(1);
  expect(Math.abs(mesh - 500)).toBeLessThanOrEqual(1);
  expect(guide).toContain(`// ${parse}\n`);
});
