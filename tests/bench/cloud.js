// The cloud's forces written out plainly, and the check of a step against them.
import { fountain, overAges } from './closed-form.js';
import { expectNear } from './verify.js';
import { CLOUD, DT, FOUNTAIN } from './workloads.js';

/** @typedef {{ position: Float32Array, velocity: Float32Array }} State Three numbers a particle in each. */
/** @typedef {(position: number[]) => number[]} Acceleration */

/** @type {Acceleration} */
export const field = ([x, y, z]) => [Math.sin(y) - 0.2 * x, Math.sin(z) - 0.2 * y, Math.sin(x) - 0.2 * z];

/** @type {Acceleration} */
export function vortexAndAttractor([x, y, z]) {
  const { pull, swirl, lift, falloff } = CLOUD.vortex;
  const radius = Math.hypot(x, z);
  const turning = [(swirl * z - pull * x) / radius, lift, (-swirl * x - pull * z) / radius];
  const inward = [x, y, z].map((at, axis) => CLOUD.attractor.center[axis] - at);
  const distance = Math.hypot(...inward);
  const attraction = CLOUD.attractor.strength / distance / (1 + CLOUD.attractor.falloff * distance ** 2);
  return turning.map((part, axis) => part / (1 + falloff * radius ** 2) + attraction * inward[axis]);
}

/**
 * A steady stream from the fountain's cone under those forces, from a grid of launches followed in tiny steps.
 * The forces are the same all round the y axis, so one heading stands for all.
 * @returns {import('./closed-form.js').Expected}
 */
export function whirl(count) {
  const { life, speed, halfAngle } = FOUNTAIN;
  const [side, tick] = [12, 0.001];
  const byAge = Array.from({ length: life[1] / tick }, () => ({ y: 0, spread: 0 }));
  const between = (low, high, cell) => low + ((high - low) * (cell + 0.5)) / side;
  for (let launch = 0; launch < side ** 2; launch++) {
    const fast = between(...speed, launch % side);
    const cosine = between(Math.cos(halfAngle), 1, Math.floor(launch / side));
    const velocity = [fast * Math.sqrt(1 - cosine ** 2), fast * cosine, 0];
    const position = [0, 0, 0];
    for (const mean of byAge) {
      velocity.forEach((part, axis) => (position[axis] += part * tick));
      vortexAndAttractor(position).forEach(
        (push, axis) => (velocity[axis] += (push - CLOUD.drag * velocity[axis]) * tick),
      );
      mean.y += position[1] / side ** 2;
      mean.spread += (position[0] ** 2 + position[2] ** 2) / side ** 2;
    }
  }
  const mean = (key) => overAges(life, (age) => byAge[Math.floor(age / tick)][key]);
  return { ...fountain(count), y: mean('y'), spread: mean('spread') };
}

/**
 * Takes one more step. The margins cover the order in which an integrator kicks, drags and moves.
 * @param {{ frame(): void, state(): State }} sim @param {Acceleration} acceleration
 */
export function checkStep(sim, acceleration) {
  const before = sim.state();
  sim.frame();
  const after = sim.state();
  expectNear('the count', after.position.length / 3, CLOUD.count, 0);
  for (let at = 0; at < after.position.length; at += 3) {
    acceleration([...before.position.subarray(at, at + 3)]).forEach((push, axis) => {
      const rate = (key) => (after[key][at + axis] - before[key][at + axis]) / DT;
      expectNear('an acceleration', rate('velocity'), push - CLOUD.drag * before.velocity[at + axis], 0.1);
      expectNear('a velocity', rate('position'), after.velocity[at + axis], 0.1);
    });
  }
}
