import type { Effect } from '../effect/index.js';

/** A billowing plume that leans with the wind. */
export const smoke: Effect = {
  version: 1,
  start: 'chimney',
  params: {
    rate: { default: 50, min: 0, max: 150 },
    wind: { default: 0.5, min: -3, max: 3 },
    turbulence: { default: 1, min: 0, max: 4 },
    color: '#b9c2d4',
  },
  view: { center: [0.8, 4.5, 0], size: [7, 10, 0] },
  particles: {
    chimney: {
      emit: [
        {
          particle: 'puff',
          rate: { param: 'rate' },
          shape: { type: 'cone', angle: 14, radius: 0.1 },
          speed: [2, 3],
        },
      ],
    },
    puff: {
      life: [4, 6],
      forces: [
        { type: 'wind', velocity: [{ param: 'wind' }, 1.5, 0], rate: 0.8 },
        { type: 'turbulence', strength: { param: 'turbulence' }, size: 1.8, speed: 0.3 },
      ],
      look: {
        sprite: 'smoke',
        size: {
          overLife: [
            [0, 0.4],
            [0.3, 1.6],
            [1, 3.4],
          ],
          times: [0.6, 1.2],
        },
        color: { param: 'color', times: ['#667', 'white'] },
        opacity: {
          overLife: [
            [0, 0],
            [0.03, 0.7],
            [0.4, 0.35],
            [1, 0],
          ],
        },
        rotation: [0, 360],
        spin: [-30, 30],
      },
    },
  },
};
