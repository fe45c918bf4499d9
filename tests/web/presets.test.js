import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { createWorld, parseEffect } from 'sparkfield';
import * as presets from 'sparkfield/presets';
import { root } from '../../web/tools/shell.js';

const all = Object.entries(presets);
const finite = ['confetti', 'shell', 'explosion', 'slash', 'impact', 'muzzleFlash'];
const isList = (param) => Array.isArray(param.colors ?? param.sprites);
const worlds = [];
afterEach(() => worlds.splice(0).forEach((world) => world.dispose()));

async function start(effect, options, seed = 1) {
  const world = await createWorld({ seed });
  worlds.push(world);
  const fx = world.play(effect, options);
  /** Steps on, and calls `each` after every step. */
  const run = (seconds, each) => {
    for (let step = 0; step < seconds * 60; step++) {
      world.step(1 / 60);
      each?.();
    }
  };
  const read = (type) => world.read().filter(({ particle }) => particle === type);
  return { world, fx, run, read };
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const distance = (a, b) => Math.hypot(...a.map((value, i) => value - b[i]));

describe.each(all)('%s', (name, effect) => {
  test('is plain JSON that parses, with a view and no image', () => {
    const text = JSON.stringify(effect);
    expect(JSON.parse(text)).toEqual(effect);
    expect(() => parseEffect(text)).not.toThrow();
    expect(effect.view.size).toHaveLength(3);
    expect(text).not.toContain('"image"');
  });

  test('uses each parameter, and gives each number bounds around its default', () => {
    const uses = JSON.stringify(effect.particles);
    for (const [key, param] of Object.entries(effect.params)) {
      expect(uses).toMatch(new RegExp(`"param":"${key}"|params\\.${key}\\b`));
      if (typeof (param.default ?? param) === 'string' || Array.isArray(param) || isList(param)) continue;
      expect(param.default).toBeGreaterThanOrEqual(param.min);
      expect(param.default).toBeLessThanOrEqual(param.max);
    }
  });

  test('shows particles in its view, drops none, and finishes once stopped', async () => {
    const { world, fx, run } = await start(effect);
    expect(fx.endless).toBe(!finite.includes(name));
    const { center = [0, 0, 0], size } = effect.view;
    const inView = ({ position }) => [0, 1].every((i) => Math.abs(position[i] - center[i]) <= size[i] / 2);
    let most = 0;
    for (let look = 0; look < 5; look++) {
      run(0.5);
      most = Math.max(most, world.read().filter(inView).length);
    }
    expect(most).toBeGreaterThan(20);
    fx.stop();
    run(Math.max(12, effect.params.life?.default ?? 0) + 0.1);
    expect(fx.done).toBe(true);
    expect(world.stats.dropped).toBe(0);
  });

  test.each(['min', 'max'])('stays finite and within capacity with every slider at its %s', async (end) => {
    const sliders = Object.entries(effect.params).filter(([, param]) => param[end] !== undefined);
    const params = Object.fromEntries(sliders.map(([key, param]) => [key, param[end]]));
    const { world, run } = await start(effect, { params });
    run(3);
    const position = new Float32Array(3 * world.count);
    world.read({ position });
    expect(position.every(Number.isFinite)).toBe(true);
    expect(world.stats.dropped).toBe(0);
  });

  test('is all that a bundler keeps when it alone is imported', async () => {
    const { outputFiles } = await build({
      stdin: { contents: `export { ${name} } from 'sparkfield/presets'`, resolveDir: root },
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
    });
    expect(outputFiles[0].text.match(/version:1/g)).toHaveLength(1);
    expect(outputFiles[0].text.length).toBeLessThan(5000);
  });

  test('has a row in the manual with its parameters', () => {
    const lines = readFileSync(`${root}/docs/presets.md`, 'utf8').split('\n');
    const row = lines.find((line) => line.startsWith(`| \`${name}\``));
    for (const [key, param] of Object.entries(effect.params)) {
      const value = isList(param) ? '(a list)' : JSON.stringify(param.default ?? param);
      expect(row).toContain(`\`${key}\` ${value.replaceAll(',', ', ').replaceAll('"', '')}`);
    }
  });
});

test.each([1, 2, 3])(
  'fireworks peak above 5,000 particles, with every kind of shell (seed %i)',
  async (seed) => {
    const { world, run } = await start(presets.fireworks, {}, seed);
    const seen = new Set();
    let peak = 0;
    run(10, () => {
      peak = Math.max(peak, world.count);
      for (const [type, count] of Object.entries(world.counts())) if (count) seen.add(type);
    });
    expect(peak).toBeGreaterThan(5000);
    expect([...seen]).toEqual(expect.arrayContaining(['peony', 'willow', 'ring', 'crossette', 'crackle']));
  },
);

test.each(['peony', 'willow', 'ring', 'crossette'])(
  'one %s shell bursts where it is played',
  async (kind) => {
    const position = [5, 20, 0];
    const { run, read } = await start(presets.shell, { position, params: { peony: 0, [kind]: 1 } });
    let flashes = [];
    run(1.6, () => flashes.length || (flashes = read(kind)));
    expect(flashes).toHaveLength(1);
    expect(distance(flashes[0].position, position)).toBeLessThan(1);
  },
);

test('the vortex holds 20,000 to 60,000 particles', async () => {
  const { world, run } = await start(presets.vortex, { prewarm: 5 });
  run(7, () => {
    expect(world.count).toBeGreaterThan(20_000);
    expect(world.count).toBeLessThan(60_000);
  });
});

test("the attractor's threads lie on Lorenz's two wings, and keep crossing between them", async () => {
  const { fx, run, read } = await start(presets.attractor, { prewarm: 5 });
  fx.stop();
  const sides = () => read('thread').map(({ position }) => Math.sign(position[0]));
  const before = sides();
  run(3);
  const changed = sides().filter((side, i) => side !== before[i]);
  expect(sides()).toHaveLength(before.length);
  expect(changed.length / before.length).toBeGreaterThan(0.3);
  expect(Math.abs(mean(sides()))).toBeLessThan(0.1);
  // Over time, the mean of x squared is 8/3 of the mean of z.
  const points = read('thread').map(({ position: [x, up] }) => ({ x: 3 * x, z: 3 * up + 26 }));
  expect(mean(points.map(({ x }) => x * x)) / mean(points.map(({ z }) => z))).toBeCloseTo(8 / 3, 0);
});

test.each([1, 2, 3])('a bolt joins ground and cloud by a crooked way, with forks (seed %i)', async (seed) => {
  const { run, read } = await start(presets.lightning, {}, seed);
  run(0.4);
  const channel = read('channel').map(({ position }) => position);
  const heights = channel.map(([, y]) => y);
  const length = channel.slice(1).reduce((sum, point, i) => sum + distance(point, channel[i]), 0);
  expect(Math.min(...heights)).toBeLessThan(0.5);
  expect(Math.max(...heights)).toBeGreaterThan(12);
  expect(length).toBeGreaterThan(1.1 * Math.max(...heights));
  expect(read('thread').length).toBeGreaterThan(200);
});

test('the word scatters from the pointer, and returns', async () => {
  const { fx, run, read } = await start(presets.word);
  const near = () => read('grain').filter(({ position }) => Math.hypot(...position) < 1).length;
  run(3);
  const { count, shape } = presets.word.particles.sign.emit[0];
  expect(count).toBe(shape.points.length);
  const settled = near();
  expect(settled).toBeGreaterThan(100);
  fx.set({ pointer: [0, 0, 0] });
  run(1);
  expect(near()).toBeLessThan(settled / 4);
  fx.set({ pointer: [0, 0, 100] });
  run(3);
  expect(Math.abs(near() / settled - 1)).toBeLessThan(0.1);
});

test('the word also scatters from the real pointer', async () => {
  const { world, run, read } = await start(presets.word, { prewarm: 3 });
  const near = () => read('grain').filter(({ position }) => Math.hypot(...position) < 1).length;
  const settled = near();
  world.pointer = [0, 0, 0];
  run(1);
  expect(near()).toBeLessThan(settled / 4);
});

describe.each([
  ['snow', 'flake', 0],
  ['rain', 'drop', 3],
])('%s as a backdrop', (name, type, middle) => {
  /** How many there are to a square unit, in each ninth of the view but for the ground. */
  async function densities(center, [width, height], options) {
    const { world, read } = await start(presets[name]);
    world.clear();
    world.view = { center, size: [width, height, 0] };
    world.play(presets[name], { prewarm: 6, ...options });
    const ninths = Array(9).fill(0);
    for (const { position } of read(type)) {
      const column = Math.floor(3 * ((position[0] - center[0]) / width + 0.5));
      const row = Math.floor((3 * (position[1] - center[1] + height / 2 - 2)) / (height - 2));
      if (column >= 0 && column < 3 && row >= 0 && row < 3)
        ninths[3 * row + column] += 9 / width / (height - 2);
    }
    return ninths;
  }

  test.each([
    [[0, middle, 0], [70, 10], 0],
    [[200, -90, 0], [52, 29], 1],
    [[0, 0, 0], [8, 40], 1],
  ])('is as dense all over a view at %j of %j as in its own', async (center, size, fill) => {
    const usual = mean(await densities([0, middle, 0], [16, 9]));
    for (const density of await densities(center, size, { params: { fill } })) {
      expect(Math.abs(density / usual - 1)).toBeLessThan(0.35);
    }
  });

  test('stays as small as its play, and where that is, unless it is to fill', async () => {
    const { fx } = await start(presets[name], { position: [50, 0, 0], scale: 0.1, prewarm: 2 });
    expect(fx.bounds.center[0]).toBeCloseTo(50, 0);
    expect(fx.bounds.size[0]).toBeLessThan(4.2);
  });
});

test("the constellation's dots flee a pointer that pushes, and then drift as before", async () => {
  const { world, run, read } = await start(presets.constellation, { params: { density: 200, push: 20 } });
  const near = () => read('dot').filter(({ position }) => Math.hypot(...position) < 2.5).length;
  expect(near()).toBeGreaterThan(20);
  world.pointer = [0, 0, 0];
  run(2);
  expect(near()).toBe(0);
  world.pointer = undefined;
  run(3);
  expect(mean(read('dot').map(({ velocity }) => Math.hypot(...velocity)))).toBeCloseTo(0.4 * 0.9, 1);
});

test('a bubble pops at the pointer, and another takes its place', async () => {
  const { world, run, read } = await start(presets.bubbles, { params: { rise: 0 } });
  const before = read('bubble');
  const { position } = before.find(({ age }) => age < 5);
  world.pointer = position;
  run(1 / 60);
  const near = (type) => read(type).filter((p) => distance(p.position, position) < 1.2);
  expect(near('bubble').map((p) => p.position)).not.toContainEqual(position);
  expect(near('droplet').length).toBeGreaterThan(5);
  expect(read('bubble')).toHaveLength(before.length);
});

test('the trail lies along the way that it was moved', async () => {
  const { fx, run, read } = await start(presets.trail);
  let x = 0;
  run(0.25, () => fx.moveTo([(x += 0.5), 0, 0]));
  const dust = read('dust');
  expect(dust.length).toBeGreaterThan(300);
  expect(mean(dust.map(({ position }) => position[0]))).toBeCloseTo(3.5, 0);
});
