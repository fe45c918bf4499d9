// The workloads that every engine implements, and the interface that measure.js drives.

/**
 * @typedef {[x: number, y: number, z: number, size: number, r: number, g: number, b: number, a: number]} Row
 * @typedef {object} Sim
 * @property {() => void} frame Spawns, updates, retires and fills the buffer meant for the GPU. The only timed call.
 * @property {() => number} live
 * @property {() => Row[] | Float32Array} read The last frame's particles, decoded from that buffer.
 * @property {{ drag?: number, size?: number, rgba?: number[] }} [differs]
 *   Where a peer cannot express the workload: its drag, mean size and mean colour.
 */

export const DT = 1 / 60;
export const GRAVITY = -9.8;
/** Particles in the steady state. */
export const LIVE = 60_000;
export const CAPACITY = Math.ceil(LIVE * 1.09);

/** How many like emitters share a peer's fountain: measure.js passes on each peer's best number. */
export const EMITTERS = Number(globalThis.process?.env.BENCH_EMITTERS ?? 1);
/** @template T @param {() => T} make @returns {T[]} */
export const perEmitter = (make) => Array.from({ length: EMITTERS }, make);

/** Colour over life. */
export const STOPS = [
  { t: 0, rgba: [1, 1, 0.6, 1] },
  { t: 0.5, rgba: [1, 0.4, 0, 0.8] },
  { t: 1, rgba: [0.2, 0, 0, 0] },
];

/** One channel of the colour at a phase of life. @param {number} t @param {number} channel */
export function colorAt(t, channel) {
  const first = t < STOPS[1].t ? 0 : 1;
  const a = STOPS[first];
  const b = STOPS[first + 1];
  return a.rgba[channel] + ((b.rgba[channel] - a.rgba[channel]) * (t - a.t)) / (b.t - a.t);
}

/** An upward cone (the rate is per emitter); dv/dt = gravity - drag * v; size 1 to 0. */
export const FOUNTAIN = {
  rate: LIVE / 2 / EMITTERS,
  life: [1, 3],
  speed: [4, 8],
  halfAngle: (25 * Math.PI) / 180,
  drag: 0.5,
};

/** Rockets fly straight up and burst into a sphere of sparks; no drag; constant size. */
export const FIREWORKS = {
  rate: 20,
  rocketLife: 1.5,
  rocketSpeed: 20,
  burst: LIVE / 60,
  life: [2, 4],
  speed: [4, 8],
};

/** Born at once and never dying, so that a step is forces and motion alone. */
export const CLOUD = {
  count: 50_000,
  life: 1e5,
  radius: 4,
  speed: 1,
  drag: 0.5,
  vortex: { pull: 2, swirl: 3, lift: 0.5, falloff: 0.1 },
  attractor: { center: [0, 1, 0], strength: 4, falloff: 0.05 },
};

/** Frames until the steady state: the longest life, and for fireworks the rocket's before it. */
export const SETTLE = { fountain: 180, fireworks: 330 };
