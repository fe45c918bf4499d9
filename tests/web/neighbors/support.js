import { effectOf } from '../world/support.js';

export * from '../world/support.js';

export const gravity = { type: 'gravity' };
export const distance = (a, b) => Math.hypot(...a.position.map((x, axis) => x - b.position[axis]));
export const speedOf = ({ velocity }) => Math.hypot(...velocity);
export const fastest = (particles) =>
  particles.reduce((most, particle) => Math.max(most, speedOf(particle)), 0);

/** Puts the particles of a burst in rows, from a lower left corner. A little chance keeps them from standing on end. */
export const inRows = (columns, pitch, [x, y]) =>
  `position = vec3(${x} + (mod(index, ${columns}) + 0.5 + 0.01 * random()) * ${pitch}, ${y} + (floor(index / ${columns}) + 0.5) * ${pitch}, 0)`;

/** One burst of each type, whose `count` and `shape` are the burst's. */
export function crowd(types, params) {
  const entries = Object.entries(types).map(([particle, { count, shape, ...type }]) => ({
    particle,
    count,
    shape,
    type,
  }));
  const emit = entries.map(({ particle, count, shape }) => ({ particle, count, ...(shape && { shape }) }));
  const particles = entries.map(({ particle, type }) => [particle, { look: {}, ...type }]);
  return effectOf({ source: { emit }, ...Object.fromEntries(particles) }, params);
}

/** The deepest, as a share of the smaller radius. */
export function deepestOverlap(particles) {
  const balls = [...particles].sort((a, b) => a.position[0] - b.position[0]);
  let most = 0;
  balls.forEach((a, i) => {
    for (let j = i + 1; balls[j]?.position[0] < a.position[0] + 1; j++)
      most = Math.max(
        most,
        (a.size + balls[j].size - 2 * distance(a, balls[j])) / Math.min(a.size, balls[j].size),
      );
  });
  return most;
}
