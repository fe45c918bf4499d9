import type { Effect } from '../effect/index.js';

/** A billowing plume that leans with the wind. */
export const smoke: Effect = {
  version: 1,
  start: 'chimney',
  params: {
    rate: { default: 90, min: 0, max: 250 },
    wind: { default: 0.5, min: -3, max: 3 },
    turbulence: { default: 1.5, min: 0, max: 4 },
    color: '#e4e9f5',
  },
  view: { center: [0.8, 4.5, 0], size: [7, 10.5, 0] },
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
        { type: 'turbulence', strength: { param: 'turbulence' }, size: 1.2, speed: 0.5 },
      ],
      look: {
        sprite: 'smoke',
        size: {
          overLife: [
            [0, 0.3],
            [0.3, 1.2],
            [1, 2.6],
          ],
          times: [0.5, 1.3],
        },
        color: { param: 'color', times: ['#445', 'white'] },
        opacity: {
          overLife: [
            [0, 0],
            [0.03, 0.8],
            [0.5, 0.45],
            [1, 0],
          ],
        },
        rotation: [0, 360],
        spin: [-30, 30],
        // The floor falls away from older puffs, which may drift back past a play that is turned.
        soft: { floor: { formula: 'min(0, 12 - 60 * progress)' }, distance: 0.4 },
      },
    },
  },
};
