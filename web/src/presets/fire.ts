import type { Effect } from '../effect/index.js';

type Type = Effect['particles'][string];
type Emitter = NonNullable<Type['emit']>[number];

function updraught(): NonNullable<Type['forces']> {
  return [
    { type: 'gravity', acceleration: [{ param: 'wind' }, { param: 'heat' }, 0] },
    { type: 'vortex', pull: 2.4 },
    { type: 'turbulence', strength: 7, size: 0.6, speed: 3 },
    { type: 'drag', rate: 1.6 },
  ];
}

/** Tall puffs, whose noise climbs faster than they do and eats them into tongues. */
function blaze(dye?: Type['look']): Type {
  return {
    life: [0.9, 1.45],
    forces: updraught(),
    look: {
      sprite: 'smoke',
      size: { formula: '(0.9 + params.radius) * (1 - 0.3 * progress)', times: [0.7, 1] },
      height: { formula: '1 + 1.8 * progress' },
      color: {
        overLife: [
          [0, '#fc80'],
          [0.15, '#fff'],
          [0.5, '#fdb'],
          [0.85, '#f85'],
          [1, '#d530'],
        ],
      },
      opacity: 0.5,
      ramp: ['#800', '#f40', '#f92', '#fd7'],
      erosion: {
        amount: { formula: '0.25 + 0.65 * progress ** 2' },
        across: 4,
        along: 2.2,
        softness: 0.16,
      },
      scroll: [0, 0.7, 1.5],
      facing: 'velocity',
      blend: 0.25,
      intensity: 1.6,
      ...dye,
    },
  };
}

/** Only its ribbon shows, pointed at both ends: the eddies bend it into a tongue. */
function flame(dye?: Type['look']): Type {
  return {
    life: [0.8, 1.4],
    forces: updraught(),
    look: {
      sprite: 'none',
      size: [0.6, 1],
      color: {
        overLife: [
          [0, '#fc80'],
          [0.25, '#fff'],
          [0.7, '#fca'],
          [1, '#f640'],
        ],
      },
      opacity: 0.45,
      ramp: ['#a10', '#f50', '#fa3', '#fd7'],
      erosion: { amount: { formula: '0.2 + 0.6 * progress ** 2' }, across: 2, along: 3, softness: 0.2 },
      scroll: [0, 1.5, 2],
      trail: {
        duration: 0.45,
        points: 6,
        width: { formula: 'sin(PI * progress ** 1.2)' },
        opacity: { formula: '1 - progress ** 2' },
      },
      blend: 'add',
      intensity: 1.5,
      ...dye,
    },
  };
}

/** No colour can be multiplied into the ramps of a natural fire, so a dyed one has flames of its own. */
const dyed = (): Type['look'] => ({
  color: {
    param: 'color',
    times: {
      overLife: [
        [0, '#fff0'],
        [0.2, 'white'],
        [0.6, '#ddd'],
        [1, '#8880'],
      ],
    },
  },
  ramp: ['#333', '#666', '#aaa', '#ddd'],
});

/** However much of a pure dye adds up, it never turns white. This gives a dyed fire its heat. */
const whiteHeat = (): Type['look'] => ({
  size: { formula: '(0.4 + 0.8 * params.radius) * (1 - 0.5 * progress)', times: [0.6, 1] },
  color: 'white',
  opacity: { formula: '0.5 * min(4 * progress, (1 - progress) ** 3)' },
  ramp: ['#222', '#888', 'white'],
  blend: 'add',
});

const blazes = (particle: string, share: string, reach = 1): Emitter => ({
  particle,
  rate: { formula: `42 * ${share}` },
  shape: { type: 'disc', radius: { param: 'radius', times: reach }, offset: [0, 0.5, 0] },
  speed: 1,
});

const flames = (particle: string, share: string): Emitter => ({
  particle,
  rate: { formula: `70 * ${share}` },
  shape: { type: 'disc', radius: { param: 'radius', times: 0.85 } },
  speed: 1,
});

/** A camp fire with embers. */
export const fire: Effect = {
  version: 1,
  start: 'hearth',
  params: {
    heat: { default: 9, min: 3, max: 16 },
    radius: { default: 1.2, min: 0.2, max: 2 },
    wind: { default: 0, min: -6, max: 6 },
    embers: { default: 40, min: 0, max: 200 },
    color: { default: 'transparent', description: 'Dyes the flames.' },
  },
  view: { center: [0, 2.8, 0], size: [5, 7.5, 0] },
  particles: {
    hearth: {
      look: {
        size: 7,
        facing: 'up',
        color: { formula: 'mix(rgb(1, 0.33, 0), params.color, params.color.a)' },
        opacity: 0.25,
        blend: 'add',
        flicker: { amount: 0.3, rate: 8 },
      },
      emit: [
        /* @__PURE__ */ blazes('blaze', '(1 - params.color.a)'),
        /* @__PURE__ */ flames('flame', '(1 - params.color.a)'),
        /* @__PURE__ */ blazes('dyedBlaze', 'params.color.a'),
        /* @__PURE__ */ flames('dyedFlame', 'params.color.a'),
        /* @__PURE__ */ blazes('dyedCore', 'params.color.a', 0.6),
        {
          particle: 'ember',
          rate: { param: 'embers' },
          shape: { type: 'cone', radius: { param: 'radius' } },
          speed: [1, 4],
        },
      ],
    },
    blaze: /* @__PURE__ */ blaze(),
    flame: /* @__PURE__ */ flame(),
    dyedBlaze: /* @__PURE__ */ blaze(/* @__PURE__ */ dyed()),
    dyedFlame: /* @__PURE__ */ flame(/* @__PURE__ */ dyed()),
    dyedCore: /* @__PURE__ */ blaze(/* @__PURE__ */ whiteHeat()),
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
