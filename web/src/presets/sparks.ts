import type { Effect } from '../effect/index.js';

/** A grinder's jet of sparks, which skip across the floor at y = 0 and split. */
export const sparks: Effect = {
  version: 1,
  start: 'grinder',
  params: {
    rate: { default: 500, min: 0, max: 2000 },
    speed: { default: 9, min: 2, max: 16 },
    bounce: { default: 0.5, min: 0, max: 0.9 },
  },
  view: { center: [0, 2, 0], size: [11, 7, 0] },
  particles: {
    grinder: { emit: [{ particle: 'tip', count: 1, shape: { type: 'sphere', offset: [-4, 3.5, 0] } }] },
    tip: {
      look: { size: 0.7, color: '#fc8', blend: 'add', intensity: 8, flicker: { rate: 30 } },
      emit: [
        {
          particle: 'spark',
          rate: { param: 'rate' },
          direction: [1, -0.3, 0],
          spread: [0, 32],
          speed: { param: 'speed', times: [0.3, 1] },
        },
        { particle: 'splinter', rate: 150, speed: [1, 6] },
      ],
    },
    pool: {
      life: 0.3,
      look: {
        size: 0.9,
        facing: 'up',
        color: '#f61',
        opacity: {
          overLife: [
            [0, 0.12],
            [1, 0],
          ],
        },
        blend: 'add',
      },
    },
    spark: {
      life: [0.8, 2.2],
      forces: [{ type: 'gravity' }, { type: 'drag', rate: 0.5 }],
      colliders: [{ type: 'plane', bounce: { param: 'bounce', times: [0.4, 1] }, friction: 0.3 }],
      look: {
        size: [0.02, 0.06],
        color: {
          overLife: [
            [0, '#fda'],
            [0.3, '#fa4'],
            [0.7, '#f51'],
            [1, '#a100'],
          ],
        },
        stretch: 0.04,
        blend: 'add',
        intensity: 4,
      },
      emit: [
        { particle: 'pool', on: 'collision', count: 1, probability: 0.3 },
        {
          particle: 'splinter',
          on: 'collision',
          count: 5,
          probability: 0.08,
          shape: { type: 'hemisphere' },
          speed: [1, 4],
        },
      ],
    },
    splinter: {
      life: [0.1, 0.4],
      forces: [{ type: 'gravity' }],
      look: {
        size: 0.03,
        color: {
          overLife: [
            [0, '#fda'],
            [1, '#f510'],
          ],
        },
        stretch: 0.04,
        blend: 'add',
        intensity: 4,
      },
    },
  },
};
