import type { Effect } from '../effect/index.js';
import type { ColorValue } from '../effect/types.js';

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
    { type: 'attractor', strength: 8, falloff: 0.12 },
    { type: 'turbulence', strength: { param: 'turbulence' }, size: 2, speed: 0.1 },
    { type: 'drag', rate: 2 },
  ];
}

/** The play's own colours if it has any, fading in and out as the gradient does. */
function givenOr(gradient: ColorValue): ColorValue {
  return {
    param: 'colors',
    times: {
      overLife: [
        [0, '#fff0'],
        [0.3, 'white'],
        [0.85, 'white'],
        [1, '#fff0'],
      ],
    },
    otherwise: gradient,
  };
}

/** A spiral galaxy. It is tilted, so that a level camera sees its face. It fills in 12 seconds. */
export const vortex: Effect = {
  version: 1,
  start: 'galaxy',
  params: {
    pull: { default: 2.3, min: 0, max: 8 },
    swirl: { default: 6, min: -12, max: 12 },
    lift: { default: 0, min: -3, max: 3 },
    turbulence: { default: 1.2, min: 0, max: 6 },
    colors: { colors: [] },
  },
  view: { size: [22, 18.5, 0] },
  particles: {
    galaxy: {
      look: { size: 3.4, color: '#fb8', blend: 'add', intensity: 3 },
      emit: [
        { particle: 'arm', count: 3, shape: { type: 'ring', radius: 10, even: true, rotation: [40, 0, 15] } },
        {
          particle: 'star',
          rate: 1700,
          shape: { type: 'ring', radius: 9, thickness: 9, rotation: [40, 0, 15] },
        },
      ],
    },
    arm: {
      emit: [
        { particle: 'star', rate: 950, shape: { type: 'sphere', radius: [0.3, 2.1] } },
        { particle: 'gas', rate: 12, shape: { type: 'sphere', radius: 1 } },
      ],
    },
    gas: {
      life: 11,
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
        color: /* @__PURE__ */ givenOr({
          overLife: [
            [0, '#24c0'],
            [0.3, '#36e'],
            [0.6, '#94e'],
            [0.85, '#f64'],
            [1, '#f940'],
          ],
        }),
        opacity: 0.055,
        blend: 'add',
      },
    },
    star: {
      life: [10, 12],
      forces: /* @__PURE__ */ whirl(),
      look: {
        size: { pick: [0.04, 0.04, 0.05, 0.06, 0.07, [0.04, 0.18]] },
        color: /* @__PURE__ */ givenOr({
          overLife: [
            [0, '#26f0'],
            [0.15, '#38f6'],
            [0.35, '#6bf'],
            [0.55, '#b8f'],
            [0.7, '#f8a'],
            [0.85, '#fb6'],
            [1, '#fda0'],
          ],
        }),
        stretch: 0.02,
        blend: 'add',
        intensity: 1.5,
      },
    },
  },
};
