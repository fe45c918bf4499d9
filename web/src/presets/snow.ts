import type { Effect } from '../effect/index.js';

/** Drifting snow in three depths. Flakes fade in all over the view, so it needs no time to fill. */
export const snow: Effect = {
  version: 1,
  start: 'sky',
  params: {
    rate: { default: 1000, min: 0, max: 3000 },
    wind: { default: 0.6, min: -6, max: 6 },
    gusts: { default: 1, min: 0, max: 5 },
  },
  view: { size: [16, 10, 0] },
  particles: {
    sky: {
      emit: [
        {
          particle: 'flake',
          rate: { param: 'rate' },
          shape: { type: 'box', size: [36, 24, 16], offset: [0, 3, -2] },
        },
        {
          particle: 'crystal',
          rate: { param: 'rate', times: 0.02 },
          shape: { type: 'box', size: [24, 16, 6], offset: [0, 3, 3] },
        },
      ],
    },
    flake: {
      life: [4, 7],
      forces: [
        { type: 'wind', velocity: [{ param: 'wind' }, [-1.6, -0.8], 0], rate: 2 },
        { type: 'turbulence', strength: { param: 'gusts' }, size: 3 },
      ],
      look: {
        size: { pick: [0.08, 0.12, [0.1, 0.3]] },
        color: ['#bdf', 'white'],
        opacity: {
          overLife: [
            [0, 0],
            [0.15, 1],
            [0.8, 1],
            [1, 0],
          ],
        },
      },
    },
    crystal: {
      life: [4, 7],
      forces: [
        { type: 'wind', velocity: [{ param: 'wind' }, [-1.6, -0.8], 0], rate: 2 },
        { type: 'turbulence', strength: { param: 'gusts' }, size: 3 },
      ],
      look: {
        size: [0.4, 0.8],
        color: '#def',
        opacity: {
          overLife: [
            [0, 0],
            [0.15, 0.3],
            [0.8, 0.3],
            [1, 0],
          ],
        },
      },
    },
  },
};
