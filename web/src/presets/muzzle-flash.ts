import type { Effect } from '../effect/index.js';

/** One shot from a barrel that points along +y. The flame stays on the barrel, and the smoke is left behind. */
export const muzzleFlash: Effect = {
  version: 1,
  start: 'barrel',
  params: {
    length: { default: 1.4, min: 0.4, max: 3 },
    sparks: { default: 10, min: 0, max: 40 },
    smoke: { default: 24, min: 0, max: 60 },
    color: '#ffa53a',
  },
  view: { center: [0, 1.2, 0], size: [4, 3.4, 0] },
  particles: {
    barrel: {
      emit: [
        { particle: 'core', count: 1, shape: { type: 'sphere', offset: [0, 0.15, 0] } },
        { particle: 'jet', count: 3, shape: { type: 'cone', angle: 5 }, speed: 1 },
        { particle: 'petal', count: 6, shape: { type: 'cone', angle: 58, surface: true }, speed: 1 },
        {
          particle: 'spark',
          count: { param: 'sparks' },
          shape: { type: 'cone', angle: 16 },
          speed: { param: 'length', times: [5, 14] },
        },
        {
          particle: 'wisp',
          count: { param: 'smoke' },
          shape: { type: 'cone', angle: 14 },
          speed: { param: 'length', times: [0.3, 6] },
        },
      ],
    },
    wisp: {
      life: [0.55, 1],
      forces: [
        { type: 'drag', rate: 6 },
        { type: 'gravity', acceleration: [0, 1.5, 0] },
      ],
      look: {
        sprite: 'smoke',
        size: { formula: '0.1 + 0.55 * sqrt(progress)' },
        rotation: [0, 360],
        color: { formula: 'mix(params.color, rgb(0.66, 0.65, 0.64), sqrt(progress))' },
        opacity: { formula: '0.16 * min(8 * progress, 1 - progress)' },
      },
    },
    spark: {
      life: [0.1, 0.6],
      forces: [{ type: 'drag', rate: 5 }],
      look: {
        size: { formula: '0.05 * (1 - progress ** 3)' },
        stretch: 0.02,
        color: { param: 'color' },
        intensity: 5,
        blend: 'add',
      },
    },
    jet: {
      life: [0.05, 0.08],
      space: 'local',
      look: {
        facing: 'velocity',
        pivot: [0, -0.35, 0],
        size: { param: 'length', times: [0.9, 1.4] },
        width: 0.32,
        color: { param: 'color' },
        opacity: { formula: '1 - progress ** 2' },
        intensity: 4,
        blend: 'add',
      },
    },
    petal: {
      life: [0.04, 0.06],
      space: 'local',
      look: {
        facing: 'velocity',
        pivot: [0, -0.35, 0],
        size: { param: 'length', times: [0.4, 0.65] },
        width: 0.3,
        color: { param: 'color' },
        opacity: { formula: '1 - progress ** 2' },
        intensity: 4,
        blend: 'add',
      },
    },
    core: {
      life: 0.07,
      space: 'local',
      look: {
        size: { param: 'length', times: 0.7 },
        color: { param: 'color' },
        opacity: { formula: '1 - progress' },
        intensity: 4,
        blend: 'add',
      },
    },
  },
};
