import type { Effect } from '../effect/index.js';

type Type = Effect['particles'][string];

/** Has a type climb the funnel in its life, `out` times as far from the swaying middle as the wall is. */
function climbing(out: NonNullable<Type['variables']>[string], type: Type): Type {
  const place = [
    'up = progress * params.height',
    'radius = params.width * (0.35 + 0.9 * progress + 2.2 * progress ** 4)',
    'position = params.sway * sqrt(progress) * vec3(sin(0.5 * up - 1.3 * time), 0, cos(0.4 * up - time))',
    'position += vec3(out * radius * cos(angle), up, -out * radius * sin(angle))',
  ];
  return {
    space: 'local',
    variables: { out, angle: [0, 6.283], up: 0, radius: 0 },
    birth: place,
    step: ['angle += params.spin * (9 - 6.5 * progress) * dt', ...place],
    ...type,
  };
}

/** A swaying funnel that stands on y = 0, and lifts dust and debris. It fills in 3 seconds. */
export const tornado: Effect = {
  version: 1,
  start: 'storm',
  params: {
    height: { default: 10, min: 6, max: 12 },
    width: { default: 1, min: 0.5, max: 1.6 },
    spin: { default: 1, min: 0.3, max: 2 },
    sway: { default: 0.8, min: 0, max: 2 },
    color: '#d4d0ca',
  },
  view: { center: [0, 5.3, 0], size: [11, 14, 0] },
  particles: {
    storm: {
      emit: [
        { particle: 'core', rate: 40 },
        { particle: 'wall', rate: 14 },
        { particle: 'gust', rate: 12 },
        { particle: 'debris', rate: 22 },
        {
          particle: 'dust',
          rate: 34,
          shape: { type: 'ring', radius: 0.7, offset: [0, 0.3, 0] },
          speed: [2, 6],
        },
      ],
    },
    core: /* @__PURE__ */ climbing([0, 0.55], {
      life: 3,
      look: {
        sprite: 'smoke',
        sort: true,
        size: { formula: '0.5 + 2 * radius' },
        height: { formula: '1.6 - progress' },
        color: { param: 'color', times: ['#555', '#999'] },
        opacity: { formula: 'min(20 * progress, 6 - 6 * progress)' },
        light: {},
        soft: { floor: 0 },
      },
    }),
    wall: /* @__PURE__ */ climbing(0.1, {
      life: 3,
      look: {
        mesh: { type: 'cylinder', top: 1.15, bottom: 0.85, solid: false, feather: 0.6 },
        size: { formula: '2 * radius', times: [0.9, 1.25] },
        height: { formula: '0.9 / radius' },
        turn: [[-9, 9], 0, [-9, 9]],
        spin: { param: 'spin', times: [250, 450] },
        color: { param: 'color', times: ['#999', 'white'] },
        opacity: { formula: 'min(0.6, min(10 * progress, 3 - 3 * progress))' },
        erosion: { amount: 0.5, across: 3, along: 5, softness: 0.4 },
        light: { ambient: 0.5 },
        soft: { floor: 0 },
      },
    }),
    dust: {
      life: [1, 2],
      forces: [
        { type: 'vortex', swirl: { param: 'spin', times: 12 }, pull: 4, lift: [0, 3] },
        { type: 'drag', rate: 2.5 },
      ],
      look: {
        sprite: 'smoke',
        sort: true,
        size: { formula: '1.4 + 2.6 * progress' },
        color: { param: 'color', times: '#cbb39b' },
        opacity: { formula: 'min(5 * progress, 0.8 - 0.8 * progress)' },
        rotation: [0, 360],
        spin: [-60, 60],
        erosion: { softness: 0.7 },
        light: {},
        soft: { floor: 0 },
      },
    },
    gust: /* @__PURE__ */ climbing([1.15, 1.5], {
      life: [2.5, 3.5],
      look: {
        sprite: 'none',
        size: [0.04, 0.12],
        color: { param: 'color' },
        opacity: { formula: '0.6 * sin(PI * progress)' },
        trail: { duration: 0.3, points: 12, width: { formula: 'sin(PI * progress)' } },
        intensity: 1.6,
      },
    }),
    debris: /* @__PURE__ */ climbing([1.3, 2.8], {
      life: [3, 5],
      dieWhen: 'progress > 0.7',
      look: {
        mesh: { type: 'box' },
        size: { formula: 'min(1, 7 - 10 * progress)', times: [0.05, 0.16] },
        width: [1, 3.5],
        depth: 0.4,
        color: ['#432', '#975'],
        turnRate: [[-500, 500], [-500, 500], 200],
      },
    }),
  },
};
