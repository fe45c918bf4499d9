import type { Effect } from '../effect/index.js';

type Type = Effect['particles'][string];

function paper(look: Type['look']): Type {
  return {
    life: { param: 'life', times: [0.8, 1.2] },
    forces: [
      {
        type: 'gravity',
        acceleration: [{ formula: 'params.drift * params.drag' }, { param: 'gravity', times: [-9, -6] }, 0],
      },
      { type: 'drag', rate: { param: 'drag' } },
      { type: 'turbulence', strength: 4, size: 1.2 },
    ],
    look: {
      color: { param: 'colors' },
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

/** With two poppers, every other particle comes from the one on the right. */
function pop(particle: string, share: string): NonNullable<Type['emit']>[number] {
  return {
    particle,
    count: { param: 'count', times: { formula: share } },
    shape: {
      type: 'cone',
      angle: { param: 'spread' },
      offset: [{ formula: '(index % 2 - 0.5) * params.apart * viewSize.x' }, 0, 0],
      rotation: [0, 0, { formula: '(params.angle - 90) * (params.apart > 0 && index % 2 > 0 ? -1 : 1)' }],
    },
    speed: { param: 'speed', times: [0.3, 1] },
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
    angle: { default: 90, min: 0, max: 180, description: 'Degrees anticlockwise from the right: 90 is up.' },
    apart: {
      default: 0,
      min: 0,
      max: 1,
      description: "Above 0, two mirrored poppers stand this share of the view's width apart.",
    },
    size: { default: 1, min: 0.3, max: 3 },
    gravity: { default: 1, min: -1, max: 4 },
    drift: { default: 0, min: -6, max: 6, description: 'The speed to the right that the air gives it.' },
    drag: { default: 2.8, min: 0.5, max: 10 },
    life: { default: 2.8, min: 0.3, max: 10 },
    colors: { colors: ['#ff3d71', '#ff8a1f', '#ffc91f', '#19d08b', '#1fb2ff', '#8a5cff', '#ff6ad5'] },
    sprites: { sprites: [], description: 'What is thrown in place of paper.' },
  },
  view: { center: [0, 2.5, 0], size: [11, 11, 0] },
  particles: {
    popper: {
      emit: [
        /* @__PURE__ */ pop('paper', 'params.sprites > 0 ? 0 : 0.6'),
        /* @__PURE__ */ pop('dot', 'params.sprites > 0 ? 0 : 0.25'),
        /* @__PURE__ */ pop('strip', 'params.sprites > 0 ? 0 : 0.15'),
        /* @__PURE__ */ pop('piece', 'params.sprites > 0 ? 1 : 0'),
      ],
    },
    paper: /* @__PURE__ */ paper({
      sprite: 'square',
      size: { param: 'size', times: [0.14, 0.2] },
      aspect: 1.5,
    }),
    dot: /* @__PURE__ */ paper({ sprite: 'disc', size: { param: 'size', times: [0.13, 0.2] } }),
    strip: /* @__PURE__ */ paper({ sprite: 'square', size: { param: 'size', times: 0.08 }, aspect: 5 }),
    piece: /* @__PURE__ */ paper({
      sprite: { param: 'sprites' },
      size: { param: 'size', times: [0.35, 0.6] },
      rotation: [-40, 40],
      spin: [-120, 120],
      tumble: 0,
    }),
  },
};
