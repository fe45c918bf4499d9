import type { Effect } from '../effect/index.js';

function updraught(): NonNullable<Effect['particles'][string]['forces']> {
  return [
    { type: 'gravity', acceleration: [{ param: 'wind' }, { param: 'heat' }, 0] },
    { type: 'vortex', pull: 2.4 },
    { type: 'turbulence', strength: 7, size: 0.6, speed: 3 },
    { type: 'drag', rate: 1.6 },
  ];
}

/** The camp fire of the smaller script-tag file, which has no ramps or erosion to give it a body. */
export const fire: Effect = {
  version: 1,
  start: 'hearth',
  params: {
    heat: { default: 9, min: 3, max: 16 },
    radius: { default: 1.2, min: 0.2, max: 2 },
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
        opacity: 0.25,
        blend: 'add',
        flicker: { amount: 0.3, rate: 8 },
      },
      emit: [
        {
          particle: 'blaze',
          rate: 130,
          shape: { type: 'disc', radius: { param: 'radius' }, offset: [0, 0.3, 0] },
          speed: 1,
        },
        { particle: 'flame', rate: 260, shape: { type: 'disc', radius: { param: 'radius' } }, speed: 1 },
        {
          particle: 'ember',
          rate: { param: 'embers' },
          shape: { type: 'cone', radius: { param: 'radius' } },
          speed: [1, 4],
        },
      ],
    },
    blaze: {
      life: [0.8, 1.4],
      forces: /* @__PURE__ */ updraught(),
      look: {
        sprite: 'smoke',
        size: {
          overLife: [
            [0, 1],
            [0.3, 1.5],
            [1, 0.5],
          ],
        },
        color: {
          overLife: [
            [0, '#f400'],
            [0.25, '#f72'],
            [0.6, '#f51'],
            [1, '#c300'],
          ],
        },
        opacity: 0.2,
        rotation: [0, 360],
        spin: [-120, 120],
        blend: 'add',
      },
    },
    // Only its ribbon shows, pointed at both ends: the eddies bend it into a tongue.
    flame: {
      life: [0.8, 1.5],
      forces: /* @__PURE__ */ updraught(),
      look: {
        sprite: 'none',
        size: {
          overLife: [
            [0, 0.5],
            [0.4, 0.7],
            [1, 0.3],
          ],
        },
        color: {
          overLife: [
            [0, '#f600'],
            [0.3, '#f92'],
            [0.7, '#f71'],
            [1, '#f400'],
          ],
        },
        opacity: 0.26,
        trail: {
          duration: 0.4,
          width: {
            overLife: [
              [0, 0],
              [0.5, 1],
              [1, 0.3],
            ],
          },
        },
        blend: 'add',
        intensity: 1.9,
      },
    },
    ember: {
      life: [1, 3],
      forces: [
        { type: 'gravity', acceleration: [{ param: 'wind' }, 4, 0] },
        { type: 'turbulence', strength: 5, size: 0.8 },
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
