import type { Effect } from '../effect/index.js';

type Particles = Effect['particles'];
type Type = Particles[string];

const colors = ['#ff3355', '#ff8a2a', '#ffc14a', '#3dff8a', '#2fd4ff', '#4d7cff', '#b45cff', '#ff4fc3'];

function rocket(shell: string): Type {
  return {
    life: [1.3, 1.5],
    forces: [{ type: 'gravity' }, { type: 'drag', rate: 0.6 }],
    look: { size: 0.3, color: '#ffc080', blend: 'add', intensity: 3, trail: { duration: 0.25, points: 4 } },
    emit: [
      { particle: 'glitter', rate: 90, speed: [0, 1.5] },
      { particle: shell, on: 'death', count: 1 },
    ],
  };
}

/** The flash of a burst. It picks the colour that its stars inherit. */
function flash(emit: NonNullable<Type['emit']>): Type {
  return {
    life: 0.7,
    look: {
      size: 20,
      color: { param: 'colors' },
      opacity: {
        overLife: [
          [0, 0.3],
          [1, 0],
        ],
        ease: 'out',
      },
      blend: 'add',
    },
    emit,
  };
}

function star(life: [number, number], emit: NonNullable<Type['emit']>): Type {
  return {
    life,
    forces: [
      { type: 'gravity', acceleration: [0, -2.2, 0] },
      { type: 'drag', rate: 1.8 },
    ],
    look: {
      size: {
        overLife: [
          [0, 0.18],
          [0.4, 0.28],
          [1, 0.12],
        ],
      },
      opacity: {
        overLife: [
          [0, 0.12],
          [0.4, 1],
          [0.75, 1],
          [1, 0],
        ],
      },
      blend: 'add',
      intensity: 5,
      flicker: { amount: 0.4 },
      trail: {
        duration: 0.8,
        points: 4,
        opacity: {
          overLife: [
            [0, 0.8],
            [0.2, 0.3],
            [1, 0],
          ],
        },
      },
    },
    emit,
  };
}

function shells(launcher: Type): Particles {
  return {
    launcher,
    peonyRocket: rocket('peony'),
    willowRocket: rocket('willow'),
    ringRocket: rocket('ring'),
    crossetteRocket: rocket('crossette'),
    peony: flash([
      {
        particle: 'star',
        count: 340,
        shape: { type: 'sphere', even: true },
        spread: 4,
        speed: { param: 'power', times: [16, 19] },
        inherit: { color: true },
      },
      { particle: 'pistil', count: 1 },
    ]),
    pistil: flash([
      { particle: 'star', count: 120, speed: { param: 'power', times: [6, 9] }, inherit: { color: true } },
    ]),
    willow: flash([
      {
        particle: 'frond',
        count: 130,
        shape: { type: 'sphere', even: true },
        spread: 8,
        speed: { param: 'power', times: [12, 18] },
      },
    ]),
    ring: flash([
      {
        particle: 'star',
        count: 80,
        spread: 1,
        shape: { type: 'ring', even: true, rotation: [[25, 70], 0, [-50, 50]] },
        speed: { param: 'power', times: 18 },
        inherit: { color: true },
      },
      { particle: 'pistil', count: 1 },
    ]),
    crossette: flash([
      {
        particle: 'comet',
        count: 36,
        shape: { type: 'sphere', even: true },
        speed: { param: 'power', times: 16 },
        inherit: { color: true },
      },
    ]),
    comet: star(
      [0.7, 0.8],
      [
        { particle: 'glitter', rate: 50, speed: [0, 1] },
        {
          particle: 'star',
          on: 'death',
          count: 4,
          shape: { type: 'ring', even: true, rotation: [90, 0, [0, 90]] },
          speed: 5,
          inherit: { color: true, velocity: 0.5 },
        },
      ],
    ),
    star: star(
      [1.5, 2.3],
      [{ particle: 'crackle', on: 'death', probability: { param: 'crackle' }, count: 9, speed: [3, 8] }],
    ),
    frond: {
      life: [2.6, 3.6],
      forces: [
        { type: 'gravity', acceleration: [0, -3.5, 0] },
        { type: 'drag', rate: 1.6 },
      ],
      look: {
        size: 0.2,
        color: {
          overLife: [
            [0, '#fd9'],
            [0.6, '#f93'],
            [1, '#c400'],
          ],
        },
        blend: 'add',
        intensity: 3,
        trail: { duration: 1.8 },
      },
      emit: [{ particle: 'glitter', rate: 32, duration: 2.6, speed: [0, 0.4] }],
    },
    glitter: {
      life: [0.6, 1.8],
      forces: [
        { type: 'gravity', acceleration: [0, -2, 0] },
        { type: 'drag', rate: 2 },
      ],
      look: {
        size: 0.16,
        color: {
          overLife: [
            [0, '#fd9'],
            [0.5, '#f93'],
            [1, '#c400'],
          ],
        },
        blend: 'add',
        intensity: 3,
        flicker: { amount: 1 },
      },
    },
    crackle: {
      life: [0.2, 0.6],
      forces: [{ type: 'drag', rate: 5 }],
      look: {
        size: {
          overLife: [
            [0, 0.24],
            [1, 0],
          ],
        },
        color: '#fec',
        blend: 'add',
        intensity: 5,
        flicker: { amount: 1, rate: 30 },
      },
    },
  };
}

/** An endless show of peony, willow, ring and crossette shells, fired from around the origin. */
export const fireworks: Effect = {
  version: 1,
  start: 'launcher',
  params: {
    rate: { default: 3, min: 0, max: 8 },
    width: { default: 36, min: 0, max: 90 },
    power: { default: 1, min: 0.4, max: 1.6 },
    crackle: { default: 0.3, min: 0, max: 1 },
    colors: { colors },
  },
  view: { center: [0, 19, 0], size: [30, 38, 0] },
  particles: /* @__PURE__ */ shells({
    emit: [
      {
        particle: 'peonyRocket',
        rate: { param: 'rate', times: 0.47 },
        shape: { type: 'line', length: { param: 'width' } },
        spread: 12,
        speed: [21, 37],
      },
      {
        particle: 'willowRocket',
        rate: { param: 'rate', times: 0.14 },
        delay: 0.3,
        shape: { type: 'line', length: { param: 'width' } },
        spread: 12,
        speed: [32, 38],
      },
      {
        particle: 'ringRocket',
        rate: { param: 'rate', times: 0.21 },
        delay: 0.6,
        shape: { type: 'line', length: { param: 'width' } },
        spread: 12,
        speed: [21, 37],
      },
      {
        particle: 'crossetteRocket',
        rate: { param: 'rate', times: 0.18 },
        delay: 1.2,
        shape: { type: 'line', length: { param: 'width' } },
        spread: 12,
        speed: [21, 37],
      },
    ],
  }),
};

/** One rocket, which rises from below and bursts at the origin. Four parameters choose its kind. */
export const shell: Effect = {
  version: 1,
  start: 'launcher',
  params: {
    peony: { default: 1, min: 0, max: 1 },
    willow: { default: 0, min: 0, max: 1 },
    ring: { default: 0, min: 0, max: 1 },
    crossette: { default: 0, min: 0, max: 1 },
    power: { default: 1, min: 0.4, max: 1.6 },
    crackle: { default: 0.3, min: 0, max: 1 },
    colors: { colors },
  },
  view: { center: [0, -2, 0], size: [24, 26, 0] },
  particles: /* @__PURE__ */ shells({
    emit: [
      {
        particle: 'peonyRocket',
        count: { param: 'peony' },
        shape: { type: 'cone', angle: 1, offset: [0, -18, 0] },
        speed: 26.8,
      },
      {
        particle: 'willowRocket',
        count: { param: 'willow' },
        shape: { type: 'cone', angle: 1, offset: [0, -18, 0] },
        speed: 26.8,
      },
      {
        particle: 'ringRocket',
        count: { param: 'ring' },
        shape: { type: 'cone', angle: 1, offset: [0, -18, 0] },
        speed: 26.8,
      },
      {
        particle: 'crossetteRocket',
        count: { param: 'crossette' },
        shape: { type: 'cone', angle: 1, offset: [0, -18, 0] },
        speed: 26.8,
      },
    ],
  }),
};
