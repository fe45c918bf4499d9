// Plays an effect on the CPU and in compute shaders, side by side, with one seed.
import { createStage } from 'sparkfield';

export const openStage = (options, box = document.body.appendChild(document.createElement('div'))) => {
  box.style.cssText = 'float: left; width: 160px; height: 128px';
  return createStage(box, {
    backend: 'webgpu',
    simulate: 'gpu',
    clock: 'manual',
    seed: 7,
    background: '#345',
    ...options,
  });
};

export const openPair = (options) =>
  Promise.all(['cpu', 'gpu'].map((simulate) => openStage({ simulate, ...options })));

export function run({ world }, steps) {
  for (let k = 0; k < steps; k++) world.step(1 / 60);
}

/** Resolves once all counts and events so far have come. */
export const settle = ({ world }) => world.readAsync();

export const reasonsOf = ({ stats }) => [...new Set(stats.kinds.flatMap(({ reason }) => reason ?? []))];

const valuesOf = ({ position, velocity, age, size }) => [...position, ...velocity, age, size];
const apart = (a, b) =>
  Math.max(...a.map((value, k) => Math.abs(value - b[k]) / Math.max(1, Math.abs(value))));

function momentsOf(particles) {
  const mean = (of) => particles.reduce((sum, particle) => sum + of(particle), 0) / particles.length;
  return [0, 1, 2].map((axis) => {
    const middle = mean(({ position }) => position[axis]);
    return [middle, Math.sqrt(mean(({ position }) => (position[axis] - middle) ** 2))];
  });
}

/** For each type: its counts, the share of a sample that has no twin within 0.001, and how its mean and spread differ. */
export async function compare([cpu, gpu]) {
  const [expected, found] = await Promise.all([cpu, gpu].map(({ world }) => world.readAsync()));
  return Object.entries(cpu.world.counts()).map(([particle, count]) => {
    const [ours, theirs] = [expected, found].map((all) => all.filter((one) => one.particle === particle));
    const twins = theirs.map(valuesOf);
    const sample = ours.filter((_, i) => i % Math.ceil(ours.length / 100) === 0).map(valuesOf);
    const strays = sample.filter((one) => !twins.some((twin) => apart(one, twin) <= 1e-3)).length;
    const [a, b] = [ours, theirs].map(momentsOf);
    const drifts = a.flatMap(([mean, spread], axis) =>
      [mean - b[axis][0], spread - b[axis][1]].map((gap) => Math.abs(gap) / Math.max(1, spread)),
    );
    return {
      ...{ particle, count, counted: gpu.world.counts()[particle] ?? 0, read: [ours.length, theirs.length] },
      strays: strays / Math.max(1, sample.length),
      statistics: ours.length ? Math.max(...drifts) : 0,
    };
  });
}
