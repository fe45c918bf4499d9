import type { Effect } from '../effect/index.js';

/** A camp fire with embers and a little smoke. */
export const fire: Effect = {
  version: 1,
  start: 'hearth',
  params: {
    heat: { default: 6, min: 2, max: 12 },
    radius: { default: 1, min: 0.2, max: 2 },
    wind: { default: 0, min: -6, max: 6 },
    embers: { default: 40, min: 0, max: 200 },
  },
  view: { center: [0, 2.8, 0], size: [5, 7.5, 0] },
  particles: {
    hearth: {
      look: {
        size: 7,
        facing: 'up',
        color: '#f50',
        opacity: 0.4,
        blend: 'add',
        flicker: { amount: 0.3, rate: 8 },
      },
      emit: [
        { particle: 'tongue', rate: 40, shape: { type: 'disc', radius: { param: 'radius' } } },
        {
          particle: 'ember',
          rate: { param: 'embers' },
          shape: { type: 'cone', radius: { param: 'radius' } },
          speed: [1, 4],
        },
      ],
    },
    // Flames come in short runs from one spot, which the eddies draw out into tongues.
    tongue: {
      emit: [{ particle: 'flame', rate: 160, duration: 0.4, shape: { type: 'sphere', radius: 0.15 } }],
    },
    flame: {
      life: [0.7, 1.4],
      forces: [
        { type: 'gravity', acceleration: [{ param: 'wind' }, { param: 'heat' }, 0] },
        { type: 'vortex', pull: 1.2 },
        { type: 'turbulence', strength: 5, size: 1, speed: 1.6 },
        { type: 'drag', rate: 1.2 },
      ],
      look: {
        size: {
          overLife: [
            [0, 0.3],
            [0.25, 0.45],
            [1, 0.05],
          ],
        },
        color: {
          overLife: [
            [0, '#f820'],
            [0.2, '#f93'],
            [0.55, '#f61'],
            [1, '#d200'],
          ],
        },
        opacity: 0.2,
        stretch: 0.12,
        blend: 'add',
        intensity: 1.5,
      },
    },
    ember: {
      life: [1, 3],
      forces: [
        { type: 'gravity', acceleration: [{ param: 'wind' }, 3, 0] },
        { type: 'turbulence', strength: 7, size: 1.4 },
        { type: 'drag' },
      ],
      look: {
        size: [0.02, 0.06],
        color: {
          overLife: [
            [0, '#fc6'],
            [0.6, '#f61'],
            [1, '#d200'],
          ],
        },
        stretch: 0.03,
        blend: 'add',
        intensity: 6,
        flicker: {},
      },
    },
  },
};
