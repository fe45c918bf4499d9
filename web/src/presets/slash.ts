import type { Effect } from '../effect/index.js';

type Type = Effect['particles'][string];

/** Where the blade's tip is, as a share of the way, once it has swung for the share `when` of its time. */
const swung = (when: string) => `(1 - (1 - clamp(${when}, 0, 1)) ** 2)`;

/** Puts a particle on the arc, at `share` of the way and `inset` in from the tip. */
const onArc = (share: string, inset: string) => [
  `angle = radians(90 + params.arc * (0.5 - ${share}))`,
  `position = (params.reach - ${inset}) * vec3(cos(angle), sin(angle), 0)`,
];

/** A crescent, whose outer edge is the path of the tip. Its tail catches up with its head. */
function crescent(width: number, life: number, look: Type['look']): Type {
  const place = [
    'along = index / (count - 1)',
    `wide = ${width} * params.reach * sin(PI * along ** 1.8) * min(9 * age, 1 - 0.6 * progress ** 2)`,
    ...onArc(`mix(0.45 * progress ** 2, ${swung('age / 0.2')}, along)`, '0.33 * wide'),
  ];
  return {
    life,
    space: 'local',
    variables: { along: 0, wide: 0, angle: 0 },
    birth: place,
    step: place,
    look: { sprite: 'none', size: { formula: 'wide' }, facing: [0, 0, 1], blend: 'add', ...look },
  };
}

/** One cut of a sword, from left to right over the top, in the plane of x and y. Turn the play to aim it. */
export const slash: Effect = {
  version: 1,
  start: 'hilt',
  params: {
    reach: { default: 3.2, min: 1.5, max: 4 },
    arc: { default: 220, min: 90, max: 340 },
    color: '#1f7bff',
  },
  view: { center: [0, 1, 0], size: [8.5, 6.5, 0] },
  particles: {
    hilt: {
      emit: [
        { particle: 'haze', count: 32 },
        { particle: 'streaks', count: 32 },
        { particle: 'edge', count: 32 },
        { particle: 'tip', count: 1 },
      ],
    },
    haze: /* @__PURE__ */ crescent(0.7, 0.5, {
      color: { param: 'color' },
      opacity: { formula: '0.8 * (1 - progress) ** 1.5' },
      ribbon: { opacity: { formula: 'progress' } },
    }),
    streaks: /* @__PURE__ */ crescent(0.52, 0.55, {
      color: { formula: 'mix(params.color, rgb(1), 0.1)' },
      ramp: ['#88f', 'white'],
      intensity: 1.6,
      erosion: { amount: { formula: '0.3 + 0.65 * progress' }, across: 12, along: 2.5, softness: 0.25 },
      scroll: [0, 1.5, 0],
      ribbon: { opacity: { formula: 'sqrt(progress)' } },
    }),
    edge: /* @__PURE__ */ crescent(0.1, 0.42, {
      color: { formula: 'mix(params.color, rgb(1), 0.5)' },
      intensity: 3,
      erosion: { amount: { formula: 'progress ** 3' }, across: 2, along: 5 },
      ribbon: {},
    }),
    tip: {
      life: 0.19,
      space: 'local',
      variables: { angle: 0 },
      birth: /* @__PURE__ */ onArc('0', '0'),
      step: /* @__PURE__ */ onArc(/* @__PURE__ */ swung('age / 0.2'), '0'),
      emit: [{ particle: 'spark', perDistance: 7, speed: [0.5, 3], inherit: { velocity: [0.03, 0.14] } }],
    },
    spark: {
      life: [0.25, 0.7],
      forces: [{ type: 'drag', rate: 5 }],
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
