import type { Effect } from '../effect/index.js';

/** A bullet's hit on a surface whose normal is +y: a flash, sparks that skip off the level, dust and a mark. */
export const impact: Effect = {
  version: 1,
  start: 'hit',
  params: {
    sparks: { default: 45, min: 0, max: 150 },
    speed: { default: 9, min: 2, max: 16 },
    dust: { default: 7, min: 0, max: 20 },
    color: '#ffa23c',
  },
  view: { center: [0, 1.4, 0], size: [6, 4.5, 0] },
  particles: {
    hit: {
      emit: [
        { particle: 'mark', count: 1, shape: { type: 'sphere', offset: [0, 0.02, 0] } },
        { particle: 'flash', count: 1, shape: { type: 'sphere', offset: [0, 0.15, 0] } },
        {
          particle: 'dust',
          count: { param: 'dust' },
          shape: { type: 'cone', angle: 30, offset: [0, 0.1, 0] },
          speed: [0.6, 4.5],
        },
        {
          particle: 'spark',
          count: { param: 'sparks' },
          shape: { type: 'cone', angle: 70, offset: [0, 0.05, 0] },
          speed: { param: 'speed', times: [0.2, 1] },
        },
      ],
    },
    mark: {
      life: 2.5,
      look: {
        sprite: 'smoke',
        facing: 'normal',
        size: [0.5, 0.7],
        rotation: [0, 360],
        color: { formula: 'mix(rgb(1, 0.5, 0.2), rgb(0, 0, 0), min(1, 5 * progress))' },
        opacity: { formula: '1 - progress ** 3' },
      },
    },
    dust: {
      life: [0.6, 1.2],
      forces: [{ type: 'drag', rate: 4 }],
      look: {
        sprite: 'smoke',
        size: { formula: '0.25 + sqrt(progress)', times: [0.6, 1] },
        rotation: [0, 360],
        color: { formula: 'rgb(0.6, 0.57, 0.53)' },
        opacity: { formula: '0.45 * (1 - progress) ** 2' },
      },
    },
    spark: {
      life: [0.35, 1.1],
      forces: [{ type: 'gravity' }, { type: 'drag', rate: 1.5 }],
      colliders: [{ type: 'plane', bounce: [0.25, 0.55], friction: 0.15, fallback: true }],
      look: {
        size: [0.025, 0.06],
        stretch: 0.035,
        color: { param: 'color' },
        opacity: { formula: '1 - progress ** 2' },
        intensity: { formula: '1 + 5 * (1 - progress)' },
        blend: 'add',
      },
    },
    flash: {
      life: 0.12,
      look: {
        size: { formula: '1 + 1.2 * progress' },
        color: { param: 'color' },
        opacity: { formula: '(1 - progress) ** 2' },
        intensity: 5,
        blend: 'add',
      },
    },
  },
};
