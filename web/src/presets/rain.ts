import type { Effect } from '../effect/index.js';

/** Rain that splashes and ripples on the ground at y = 0. */
export const rain: Effect = {
  version: 1,
  start: 'sky',
  params: {
    rate: { default: 1500, min: 0, max: 4000 },
    wind: { default: 3.5, min: -8, max: 8 },
    color: '#c4dcff',
  },
  view: { center: [0, 3, 0], size: [14, 9, 0] },
  particles: {
    sky: {
      emit: [
        {
          particle: 'drop',
          rate: { param: 'rate' },
          shape: { type: 'box', size: [32, 0, 18], offset: [0, 12, -3] },
          speed: -14,
        },
      ],
    },
    ripple: {
      life: [0.5, 0.9],
      look: {
        sprite: 'ring',
        facing: 'up',
        size: {
          overLife: [
            [0, 0],
            [1, [0.5, 1.2]],
          ],
          ease: 'out',
        },
        color: { param: 'color' },
        opacity: {
          overLife: [
            [0, 0.7],
            [1, 0],
          ],
        },
      },
    },
    drop: {
      life: 2,
      forces: [{ type: 'wind', velocity: [{ param: 'wind' }, [-19, -14], 0], rate: 5 }],
      colliders: [{ type: 'plane', kill: true }],
      look: { size: 0.04, color: { param: 'color' }, opacity: [0.3, 1], stretch: 0.06 },
      emit: [
        { particle: 'ripple', on: 'collision', count: 1, probability: 0.35 },
        { particle: 'splash', on: 'collision', count: 5, shape: { type: 'cone', angle: 40 }, speed: [1, 3] },
      ],
    },
    splash: {
      life: [0.2, 0.4],
      forces: [{ type: 'gravity' }],
      look: {
        size: 0.07,
        color: { param: 'color' },
        opacity: {
          overLife: [
            [0, 1],
            [1, 0],
          ],
          ease: 'in',
        },
        stretch: 0.02,
      },
    },
  },
};
