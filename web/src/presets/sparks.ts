import type { Effect } from '../effect/index.js';

/** A grinder's jet of sparks, which skip across the level, or else a floor at y = 0, and split. */
export const sparks: Effect = {
  version: 1,
  start: 'grinder',
  params: {
    rate: { default: 900, min: 0, max: 3000 },
    speed: { default: 11, min: 2, max: 18 },
    bounce: { default: 0.7, min: 0, max: 0.9 },
    colors: { colors: [] },
  },
  view: { center: [0, 1.6, 0], size: [11, 7, 0] },
  particles: {
    grinder: { emit: [{ particle: 'tip', count: 1, shape: { type: 'sphere', offset: [-4.5, 3.8, 0] } }] },
    tip: {
      look: {
        size: 0.7,
        color: { param: 'colors', otherwise: '#fc8' },
        blend: 'add',
        intensity: 8,
        flicker: { rate: 30 },
      },
      emit: [
        {
          particle: 'spark',
          rate: { param: 'rate' },
          direction: [1, -0.75, 0],
          spread: [0, 30],
          speed: { param: 'speed', times: [0.3, 1] },
        },
        { particle: 'splinter', rate: 150, speed: [1, 6] },
      ],
    },
    pool: {
      life: 0.3,
      look: {
        size: 1.6,
        facing: 'normal',
        color: { param: 'colors', otherwise: '#f61' },
        opacity: {
          overLife: [
            [0, 0.04],
            [1, 0],
          ],
        },
        blend: 'add',
      },
    },
    spark: {
      life: [0.6, 2],
      forces: [{ type: 'gravity' }, { type: 'drag', rate: 0.5 }],
      colliders: [
        { type: 'plane', bounce: { param: 'bounce', times: [0.4, 1] }, friction: 0.15, fallback: true },
      ],
      look: {
        size: [0.01, 0.04],
        color: {
          param: 'colors',
          times: {
            overLife: [
              [0.6, 'white'],
              [1, '#8880'],
            ],
          },
          otherwise: {
            overLife: [
              [0, '#fda'],
              [0.4, '#fa4'],
              [0.8, '#f51'],
              [1, '#a100'],
            ],
          },
        },
        stretch: 0.06,
        blend: 'add',
        intensity: 5,
      },
      emit: [
        {
          particle: 'pool',
          on: 'collision',
          count: 1,
          probability: 0.3,
          alignToNormal: true,
          shape: { type: 'sphere', offset: [0, 0.02, 0] },
        },
        {
          particle: 'splinter',
          on: 'collision',
          count: 5,
          probability: 0.08,
          alignToNormal: true,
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
          param: 'colors',
          times: {
            overLife: [
              [0.6, 'white'],
              [1, '#8880'],
            ],
          },
          otherwise: {
            overLife: [
              [0, '#fda'],
              [1, '#f510'],
            ],
          },
        },
        stretch: 0.04,
        blend: 'add',
        intensity: 4,
      },
    },
  },
};
