// Runs in the page: one scene on a CPU stage and a GPU stage with one seed, and how far the two differ.
import { createStage } from '/dist/index.js';

const widths = { position: 3, velocity: 3, color: 4, size: 1, age: 1 };

export async function openStage(options) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 160, height: 120 });
  document.body.append(canvas);
  const stage = await createStage(canvas, { clock: 'manual', seed: 7, background: '#000', ...options });
  // What the frozen components.json names.
  stage.world.defineComponent('lift');
  stage.world.defineComponent('drift', 3);
  stage.world.defineTag('launched');
  return stage;
}

export const openPair = async (options) => [
  await openStage(options),
  await openStage({ ...options, simulate: 'gpu' }),
];

export function run(stage, steps, each) {
  for (let step = 0; step < steps; step++) {
    each?.(step);
    stage.world.advance(1 / 60);
  }
}

export const glError = (stage) => stage.canvas.getContext('webgl2').getError();

/** By type: 'gpu', or why not. */
export const places = (stage) =>
  Object.fromEntries(stage.stats.kinds.map(({ particle, runsOn, reason }) => [particle, reason ?? runsOn]));

function read(world, particle) {
  const room = world.count + 100;
  const arrays = Object.fromEntries(
    Object.entries(widths).map(([name, width]) => [name, new Float32Array(room * width)]),
  );
  return { ...arrays, count: world.read(arrays, particle) };
}

/** The largest difference between two particles, as a share of each figure or of 1. Colours are bytes. */
function distance(a, i, b, j, bound) {
  let most = 0;
  for (const name in widths) {
    for (let k = 0, width = widths[name]; k < width && most < bound; k++) {
      const [x, y] = [a[name][i * width + k], b[name][j * width + k]];
      const slack = name === 'color' ? 1.01 / 255 : 0;
      most = Math.max(most, (Math.abs(x - y) - slack) / Math.max(1, Math.abs(x)));
    }
  }
  return most;
}

/** For up to 100 particles of `b`, how far the most like it in `a` is. */
function distancesToTwins(a, b) {
  const distances = [];
  for (let j = 0; j < b.count; j += Math.ceil(b.count / 100)) {
    let least = Infinity;
    for (let i = 0; i < a.count; i++) least = Math.min(least, distance(a, i, b, j, least));
    distances.push(least);
  }
  return distances;
}

function moments({ position, count }, axis) {
  let [sum, squares] = [0, 0];
  for (let i = 0; i < count; i++) {
    sum += position[3 * i + axis];
    squares += position[3 * i + axis] ** 2;
  }
  return { mean: sum / count, spread: Math.sqrt(Math.max(0, squares / count - (sum / count) ** 2)) };
}

/** The largest difference in the mean or the spread of an axis, as a share of the spread or of 1. */
function statisticalGap(a, b) {
  const gaps = [0, 1, 2].flatMap((axis) => {
    const [x, y] = [moments(a, axis), moments(b, axis)];
    return [x.mean - y.mean, x.spread - y.spread].map((gap) => Math.abs(gap) / Math.max(1, x.spread));
  });
  return a.count && b.count ? Math.max(...gaps) : 0;
}

export function pixels(stage) {
  stage.render();
  const pen = new OffscreenCanvas(stage.canvas.width, stage.canvas.height).getContext('2d');
  pen.drawImage(stage.canvas, 0, 0);
  return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height).data.filter((_, i) => i % 4 < 3);
}

export const light = (stage) => pixels(stage).reduce((sum, value) => sum + value, 0);

/** How much two pictures differ, as a share of the first one's light, or of ten white pixels'. */
export function pictureGap(a, b) {
  const sum = (f) => a.reduce((total, value, i) => total + f(value, b[i]), 0);
  return sum((x, y) => Math.abs(x - y)) / Math.max(10 * 765, sum(Number));
}

export function compare([cpu, gpu]) {
  const counts = cpu.world.counts();
  const types = gpu.stats.kinds.filter(({ runsOn }) => runsOn === 'gpu');
  const kinds = types.map(({ particle, count }) => {
    const [a, b] = [read(cpu.world, particle), read(gpu.world, particle)];
    return {
      particle,
      expected: counts[particle] ?? 0,
      counted: count,
      read: b.count,
      distances: distancesToTwins(a, b),
      statistics: statisticalGap(a, b),
    };
  });
  return { kinds, picture: pictureGap(pixels(cpu), pixels(gpu)), light: light(gpu), error: glError(gpu) };
}
