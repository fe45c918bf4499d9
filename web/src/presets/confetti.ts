import type { Effect } from '../effect/index.js';

type Type = Effect['particles'][string];

function paper(look: Type['look']): Type {
  return {
    life: [2.2, 3.4],
    forces: [
      { type: 'gravity', acceleration: [0, [-9, -6], 0] },
      { type: 'drag', rate: 2.8 },
      { type: 'turbulence', strength: 4, size: 1.2 },
    ],
    look: {
      color: { pick: ['#ff3d71', '#ff8a1f', '#ffc91f', '#19d08b', '#1fb2ff', '#8a5cff', '#ff6ad5'] },
      opacity: {
        overLife: [
          [0.8, 1],
          [1, 0],
        ],
      },
      rotation: [0, 360],
      spin: [-200, 200],
      tumble: 520,
      ...look,
    },
  };
}

/** One pop of tumbling paper, sized for a button at 50 pixels to the unit. It ends by itself. */
export const confetti: Effect = {
  version: 1,
  start: 'popper',
  params: {
    count: { default: 160, min: 10, max: 600 },
    speed: { default: 22, min: 5, max: 40 },
    spread: { default: 42, min: 5, max: 180 },
  },
  view: { center: [0, 2.5, 0], size: [11, 11, 0] },
  particles: {
    popper: {
      emit: [
        {
          particle: 'paper',
          count: { param: 'count', times: 0.6 },
          shape: { type: 'cone', angle: { param: 'spread' } },
          speed: { param: 'speed', times: [0.3, 1] },
        },
        {
          particle: 'dot',
          count: { param: 'count', times: 0.25 },
          shape: { type: 'cone', angle: { param: 'spread' } },
          speed: { param: 'speed', times: [0.3, 1] },
        },
        {
          particle: 'strip',
          count: { param: 'count', times: 0.15 },
          shape: { type: 'cone', angle: { param: 'spread' } },
          speed: { param: 'speed', times: [0.3, 1] },
        },
      ],
    },
    paper: /* @__PURE__ */ paper({ sprite: 'square', size: [0.14, 0.2], aspect: 1.5 }),
    dot: /* @__PURE__ */ paper({ sprite: 'disc', size: [0.13, 0.2] }),
    strip: /* @__PURE__ */ paper({ sprite: 'square', size: 0.08, aspect: 5 }),
  },
};
