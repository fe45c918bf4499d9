// Systems of equations to pick from, and the preset rewritten for any formula.
import { attractor } from 'sparkfield/presets';

/**
 * @typedef {object} System
 * @property {string} formula How fast the point `p` moves.
 * @property {number} unit How many of the equations' units make one of the world's.
 * @property {number[]} center The point of theirs that is in the middle of the view.
 * @property {number} gain Makes a velocity of their flow.
 * @property {{ yaw: number, pitch: number }} camera
 */

/** Looks down the axis of a system that treats x, y and z alike. */
const alongDiagonal = { yaw: 45, pitch: 35.26 };

/** @satisfies {Record<string, System>} */
export const systems = {
  Lorenz: {
    formula: 'vec3(10 * (p.y - p.x), p.x * (28 * params.shape - p.z) - p.y, p.x * p.y - 8 / 3 * p.z)',
    unit: 3,
    center: [0, 0, 26],
    gain: 0.08,
    camera: { yaw: -36, pitch: 0 },
  },
  Thomas: {
    formula: 'sin(p.yzx) - 0.17 * params.shape * p',
    unit: 0.48,
    center: [0, 0, 0],
    gain: 9,
    camera: alongDiagonal,
  },
  Halvorsen: {
    formula: '-(0.9 + 0.5 * params.shape) * p - 4 * p.yzx - 4 * p.zxy - p.yzx ** 2',
    unit: 1.35,
    center: [-3, -3, -3],
    gain: 0.17,
    camera: alongDiagonal,
  },
  Aizawa: {
    formula:
      'vec3((p.z - 0.7) * p.xy + 3.5 * params.shape * vec2(-p.y, p.x), ' +
      '0.6 + 0.95 * p.z - p.z ** 3 / 3 - dot(p.xy, p.xy) * (1 + p.z / 4) + 0.1 * p.z * p.x ** 3)',
    unit: 0.19,
    center: [0, 0, 0.6],
    gain: 2.6,
    camera: { yaw: 0, pitch: 8 },
  },
  Noise: {
    formula: 'curl(params.shape * p + time / 30) + 3 * (1 - length(p)) * p + vec3(-p.y, p.x, 0)',
    unit: 0.15,
    center: [0, 0, 0],
    gain: 7,
    camera: { yaw: 0, pitch: 20 },
  },
};

/** What stands before the formula in its line. A mistake's column counts from the start of that. */
export const lineStart = 'flow = ';

/** @param {System} system @param {string} formula */
export const stepOf = ({ unit, center, gain }, formula) => [
  `p = ${unit} * position.xzy + vec3(${center.join(', ')})`,
  lineStart + formula,
  `velocity = ${gain} * params.pace * flow.xzy`,
];

/** @param {string[]} step @returns {import('sparkfield').Effect} */
export const withStep = (step) => ({
  ...attractor,
  particles: { ...attractor.particles, thread: { ...attractor.particles.thread, step } },
});
