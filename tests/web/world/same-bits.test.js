// One scene that uses every simulated feature, in the shipped wasm and in two native builds.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../web/tools/shell.js';
import { arraysOf, open, times } from './support.js';

const file = join(root, 'tests/same-bits/scene.json');
const { effect, calls } = JSON.parse(readFileSync(file, 'utf8'));

/** FNV-1a, over the same bytes as tests/same-bits/main.cpp. */
function hashOf(world) {
  let hash = 2166136261;
  const absorb = ({ buffer, byteOffset, byteLength }) => {
    const [bytes, { imul }] = [new Uint8Array(buffer, byteOffset, byteLength), Math];
    for (let i = 0; i < byteLength; i++) hash = imul(hash ^ bytes[i], 16777619);
  };
  const { color, ...floats } = arraysOf(world);
  [...Object.values(floats), new Uint8ClampedArray(color.map((channel) => channel * 255))].forEach(absorb);
  for (const { attributes, curves } of world.batches([0.3, -0.2, -1])) {
    [...Object.values(attributes).map(({ data }) => data), curves.size, curves.color].forEach(absorb);
  }
  return hash >>> 0;
}

async function playScene(seed) {
  const world = await open({ capacity: 200_000, seed });
  world.defineComponent('jitter');
  world.addSystem({
    with: ['jitter'],
    run(particles) {
      const [jitter, [x]] = [particles.numbers('jitter'), particles.vectors('velocity')];
      particles.random().forEach((random, i) => (x[i] = jitter[i] * random));
    },
  });
  let fx;
  const seen = new Set();
  const lines = calls.map(([name, a, b, scale, prewarm]) => {
    if (name === 'play') fx = world.play(effect, { position: a, rotation: b, scale, prewarm });
    else if (name === 'step' || name === 'advance') times(b, () => world[name](a));
    else if (name === 'set') fx.set({ [a]: b });
    else if (typeof fx[name] === 'function') fx[name](a);
    else (name in world ? world : fx)[name] = a;
    world.batches().forEach((batch) => seen.add(batch.particle));
    return `${name} ${world.count} ${hashOf(world)}`;
  });
  expect(seen).toEqual(new Set(Object.keys(effect.particles)));
  expect(Math.max(...lines.map((line) => line.split(' ')[1]))).toBeGreaterThan(65_535);
  return lines;
}

test('one seed gives the same bits in wasm SIMD, native SIMD and native scalar', async () => {
  // Brings the native programs up to date, and runs none of their tests.
  execFileSync(process.execPath, [join(root, 'web/tools/test.js'), 'native', '--gtest_filter=-*'], {
    stdio: 'pipe',
  });
  const folder = join(root, 'build/native');
  const native = (program) =>
    execFileSync(join(folder, program), [file], { encoding: 'utf8' }).trim().split('\n');
  const wasm = await playScene(2024);
  expect(native('same_bits_simd')).toEqual(wasm);
  expect(native('same_bits_scalar')).toEqual(wasm);
  expect(await playScene(2025)).not.toEqual(wasm);
}, 600_000);
