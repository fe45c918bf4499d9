import type { Effect } from '../effect/index.js';

/** Lorenz's strange attractor, made of formulas alone. It fills in 10 seconds. */
export const attractor: Effect = {
  version: 1,
  start: 'source',
  params: {
    pace: { default: 1, min: 0.2, max: 1.6 },
    shape: { default: 1, min: 0.6, max: 1.3 },
    hue: { default: 185, min: 0, max: 360 },
    rate: { default: 300, min: 50, max: 1000 },
    colors: { colors: [] },
  },
  view: { size: [22, 18, 0] },
  particles: {
    source: {
      emit: [
        { particle: 'thread', count: 700 },
        { particle: 'thread', rate: { param: 'rate' } },
      ],
    },
    thread: {
      life: [9, 11],
      // `p` is its place in the equations' own units, with z up, and `flow` is how fast that changes.
      variables: { p: [0, 0, 0], flow: [0, 0, 0] },
      birth: ['position = 8 * vec3(random(), random(), random()) - 4'],
      step: [
        'p = 3 * position.xzy + vec3(0, 0, 26)',
        'flow = vec3(10 * (p.y - p.x), p.x * (28 * params.shape - p.z) - p.y, p.x * p.y - 8 / 3 * p.z)',
        'velocity = 0.08 * params.pace * flow.xzy',
      ],
      dieWhen: 'length(position) > 60',
      look: {
        size: 0.04,
        color: {
          param: 'colors',
          otherwise: { formula: 'hsl(params.hue + 220 * smoothstep(0, 19, speed / params.pace), 1, 0.6)' },
        },
        // A thread takes 4 seconds to reach the shape, and stays faint until then. The first cannot wait.
        opacity: {
          formula: '0.8 * smoothstep(0.2, 1, age / min(time + 0.2, 4)) * smoothstep(1, 0.85, progress)',
        },
        blend: 'add',
        intensity: 1.6,
        trail: { duration: 0.8, points: 12 },
      },
    },
  },
};
