import type { Effect } from '../effect/index.js';

type Type = Effect['particles'][string];

/** A ribbon from the muzzle to the target. `aside` is how far each point lies from the line, in y and z. */
function strand(aside: string, look: Type['look'], rest?: Type): Type {
  const place = [
    `position = vec3(along * params.length, params.width * sqrt(sin(3.14 * along)) * (${aside}))`,
  ];
  return {
    space: 'local',
    variables: { along: { formula: 'index / (count - 1)' } },
    birth: place,
    step: place,
    look: { sprite: 'none', blend: 'add', ...look },
    ...rest,
  };
}

const atTarget = () => [{ param: 'length' }, 0, 0] as const;

/** A ray of energy along +x, from the play's position to what it hits. Turn the play to aim it. */
export const beam: Effect = {
  version: 1,
  start: 'muzzle',
  params: {
    length: { default: 10, min: 2, max: 12 },
    width: { default: 1, min: 0.3, max: 2 },
    sparks: { default: 260, min: 0, max: 800 },
    color: '#ff1f5a',
  },
  view: { center: [5, 0, 0], size: [14.5, 7, 0] },
  particles: {
    muzzle: {
      look: {
        size: { param: 'width', times: 2.2 },
        color: { param: 'color' },
        blend: 'add',
        intensity: 4,
        flicker: { amount: 0.3, rate: 25 },
      },
      emit: [
        { particle: 'sheath', count: 16 },
        { particle: 'core', count: 16 },
        { particle: 'coil', count: 64 },
        { particle: 'arc', count: 28, every: 0.07 },
        { particle: 'hoop', rate: 6, direction: [1, 0, 0], speed: 7 },
        {
          particle: 'splash',
          rate: 60,
          shape: { type: 'cone', angle: 85, rotation: [0, 0, 90], offset: /* @__PURE__ */ atTarget() },
          speed: [2, 7],
        },
        { particle: 'glare', rate: 24, shape: { type: 'sphere', offset: /* @__PURE__ */ atTarget() } },
        {
          particle: 'spark',
          rate: { param: 'sparks' },
          shape: { type: 'cone', angle: 88, rotation: [0, 0, 90], offset: /* @__PURE__ */ atTarget() },
          speed: [3, 13],
        },
      ],
    },
    sheath: /* @__PURE__ */ strand('vec2(0)', {
      size: { param: 'width', times: 2.2 },
      color: { param: 'color' },
      ramp: ['#88f', 'white'],
      intensity: 1.8,
      erosion: { amount: 0.42, across: 9, along: 1, softness: 0.4 },
      scroll: [0, -7, 2],
      ribbon: { tile: 2.5, width: { formula: 'smoothstep(-0.08, 0.15, progress)' } },
    }),
    core: /* @__PURE__ */ strand('vec2(0)', {
      size: { formula: 'params.width * (0.4 + 0.05 * sin(14 * along - 45 * time))' },
      color: { formula: 'mix(params.color, rgb(1), 0.35)' },
      intensity: 3,
      ribbon: {},
    }),
    coil: /* @__PURE__ */ strand(
      '0.65 * vec2(sin(2.6 * along * params.length - 20 * time), cos(2.6 * along * params.length - 20 * time))',
      {
        size: 0.11,
        color: { formula: 'mix(params.color, rgb(1), 0.25)' },
        intensity: 3,
        erosion: { amount: 0.3, across: 0, along: 1 },
        scroll: [0, -4, 0],
        ribbon: { tile: 3 },
      },
    ),
    arc: /* @__PURE__ */ strand(
      '1.5 * vec2(random() - 0.5, random() - 0.5)',
      {
        size: 0.05,
        color: { formula: 'mix(params.color, rgb(1), 0.6)' },
        opacity: { formula: '1 - progress' },
        intensity: 3,
        ribbon: {},
      },
      { life: 0.06 },
    ),
    hoop: {
      life: 0.45,
      space: 'local',
      forces: [{ type: 'drag', rate: 3 }],
      look: {
        mesh: { type: 'cylinder', top: 0.8, feather: 0.5 },
        facing: [1, 0, 0],
        size: { formula: 'params.width * (2.8 - 1.6 * sqrt(progress))' },
        height: 0.1,
        color: { param: 'color' },
        opacity: { formula: 'min(8 * progress, 0.5)' },
        erosion: { across: 5, along: 2, softness: 0.6 },
        spin: 400,
        blend: 'add',
        intensity: 3,
      },
    },
    splash: {
      life: [0.25, 0.45],
      forces: [{ type: 'drag', rate: 3 }],
      look: {
        sprite: 'smoke',
        size: { param: 'width', times: [0.6, 1.1] },
        facing: 'velocity',
        height: 2.2,
        pivot: [0, -0.2, 0],
        color: { param: 'color' },
        erosion: {},
        blend: 'add',
        intensity: 1.5,
      },
    },
    glare: {
      life: 0.12,
      space: 'local',
      look: {
        size: { param: 'width', times: [1.6, 2.8] },
        color: { formula: 'mix(params.color, rgb(1), 0.2)' },
        opacity: { formula: '1 - progress' },
        blend: 'add',
        intensity: 3,
      },
    },
    spark: {
      life: [0.2, 0.7],
      forces: [{ type: 'gravity' }, { type: 'drag', rate: 2 }],
      look: {
        size: [0.03, 0.08],
        stretch: 0.04,
        color: { formula: 'mix(rgb(1), params.color, sqrt(progress))' },
        opacity: { formula: '1 - progress' },
        blend: 'add',
        intensity: 5,
      },
    },
  },
};
