import type { Effect } from '../effect/index.js';

type Type = Effect['particles'][string];

const run = [
  'lap = fract(lap + params.speed * dt)',
  'position = along(target, lap - params.length * behind)',
];

/** A ribbon along the edge, which is brightest at its head. */
function streak(look: Type['look']): Type {
  return {
    space: 'local',
    variables: { lap: 0, behind: { formula: '1 - index / (count - 1)' } },
    birth: [run[1]!],
    step: run,
    look: {
      sprite: 'none',
      color: { formula: 'mix(params.color, params.tail, sqrt(behind))' },
      ribbon: {},
      ...look,
    },
  };
}

/** A comet of light that runs round whatever the play is `on`. */
export const glow: Effect = {
  version: 1,
  start: 'frame',
  params: {
    speed: { default: 0.4, min: 0, max: 2, description: 'Laps a second.' },
    length: { default: 0.45, min: 0.05, max: 1, description: 'The share of the edge that is lit.' },
    width: { default: 1, min: 0.3, max: 3 },
    sparks: { default: 45, min: 0, max: 200 },
    color: '#19c3ff',
    tail: '#a23cff',
  },
  view: { size: [7, 4, 0], pixelsPerUnit: 50 },
  particles: {
    frame: {
      emit: [
        { particle: 'halo', count: 128 },
        { particle: 'line', count: 128 },
        { particle: 'head', count: 1 },
      ],
    },
    halo: /* @__PURE__ */ streak({
      size: { formula: '0.55 * params.width * sqrt(min(1, 25 * behind) * (1 - behind))' },
      opacity: { formula: '0.75 * (1 - behind)' },
      blend: 0.5,
    }),
    line: /* @__PURE__ */ streak({
      size: { formula: '0.14 * params.width * (1 - 0.6 * behind)' },
      opacity: { formula: '1 - behind ** 2' },
      intensity: 1.6,
      blend: 0.8,
    }),
    head: {
      space: 'local',
      variables: { lap: 0, behind: 0 },
      birth: ['position = along(target, 0)'],
      step: run,
      look: { size: { param: 'width', times: 0.6 }, color: { param: 'color' }, intensity: 2, blend: 0.5 },
      emit: [{ particle: 'spark', rate: { param: 'sparks' }, speed: [0.1, 0.9] }],
    },
    spark: {
      life: [0.4, 1],
      space: 'local',
      forces: [{ type: 'drag', rate: 2 }],
      look: {
        sprite: 'disc',
        size: { formula: '0.06 * (1 - progress)' },
        color: { formula: 'mix(params.color, params.tail, progress)' },
      },
    },
  },
};
