import type { Effect } from '../effect/index.js';

/** Stars and gas share their forces, so that they trace the same arms. */
function whirl(): NonNullable<Effect['particles'][string]['forces']> {
  return [
    {
      type: 'vortex',
      axis: [-0.2, 0.74, 0.64],
      pull: { param: 'pull' },
      swirl: { param: 'swirl' },
      lift: { param: 'lift' },
    },
    { type: 'attractor', strength: 6, falloff: 0.1 },
    { type: 'turbulence', strength: { param: 'turbulence' }, size: 2, speed: 0.1 },
    { type: 'drag', rate: 2 },
  ];
}

/** A spiral galaxy. It is tilted, so that a level camera sees its face. It fills in 9 seconds. */
export const vortex: Effect = {
  version: 1,
  start: 'galaxy',
  params: {
    pull: { default: 3, min: 0, max: 8 },
    swirl: { default: 6, min: -12, max: 12 },
    lift: { default: 0, min: -3, max: 3 },
    turbulence: { default: 0.8, min: 0, max: 6 },
  },
  view: { size: [21, 15, 0] },
  particles: {
    galaxy: {
      look: { size: 7, color: '#ffb070', opacity: 0.7, blend: 'add' },
      emit: [
        { particle: 'arm', count: 3, shape: { type: 'ring', radius: 11, even: true, rotation: [40, 0, 15] } },
        {
          particle: 'star',
          rate: 1200,
          shape: { type: 'ring', radius: 10, thickness: 6, rotation: [40, 0, 15] },
        },
      ],
    },
    arm: {
      emit: [
        { particle: 'star', rate: 1300, shape: { type: 'sphere', radius: [0, 1.8] } },
        { particle: 'gas', rate: 14, shape: { type: 'sphere', radius: 1 } },
      ],
    },
    gas: {
      life: 9,
      forces: /* @__PURE__ */ whirl(),
      look: {
        sprite: 'smoke',
        size: {
          overLife: [
            [0, 4],
            [1, 1.5],
          ],
        },
        rotation: [0, 360],
        color: {
          overLife: [
            [0, '#13f0'],
            [0.25, '#24f'],
            [0.6, '#a3e'],
            [0.85, '#f64'],
            [1, '#f940'],
          ],
        },
        opacity: 0.06,
        blend: 'add',
      },
    },
    star: {
      life: [8, 10],
      forces: /* @__PURE__ */ whirl(),
      look: {
        size: { pick: [0.04, 0.05, 0.06, [0.04, 0.16]] },
        color: {
          overLife: [
            [0, '#26f0'],
            [0.2, '#4af'],
            [0.5, '#a7f'],
            [0.7, '#f79'],
            [0.85, '#fb6'],
            [1, '#fda0'],
          ],
        },
        stretch: 0.02,
        blend: 'add',
        intensity: 1.5,
      },
    },
  },
};
