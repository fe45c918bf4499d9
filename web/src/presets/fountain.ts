import type { Effect } from '../effect/index.js';

/** A lit fountain: a tall jet in a crown of arcs, over the level, or else a pool at y = 0. */
export const fountain: Effect = {
  version: 1,
  start: 'basin',
  params: {
    pressure: { default: 1, min: 0.4, max: 1.3 },
    flow: { default: 2000, min: 0, max: 6000 },
    color: '#7cc4ff',
  },
  view: { center: [0, 2.9, 0], size: [12, 11.5, 0] },
  particles: {
    basin: {
      look: { size: 15, facing: 'up', color: { param: 'color' }, opacity: 0.2, blend: 'add' },
      emit: [
        {
          particle: 'drop',
          rate: { param: 'flow' },
          shape: { type: 'cone', angle: [0, 7] },
          speed: { param: 'pressure', times: [10, 13] },
        },
        {
          particle: 'nozzle',
          count: 16,
          every: 0.1,
          shape: { type: 'ring', radius: 0.8, even: true },
          speed: 0.25,
        },
      ],
    },
    // Its drops inherit its outward drift tenfold, which leans their arc. It is replaced before it gets far.
    nozzle: {
      life: 0.1,
      emit: [
        {
          particle: 'drop',
          rate: { param: 'flow', times: 0.1 },
          direction: [0, 1, 0],
          spread: 1,
          speed: { param: 'pressure', times: [8.3, 8.5] },
          inherit: { velocity: 10 },
        },
      ],
    },
    ripple: {
      life: 1,
      look: {
        sprite: 'ring',
        facing: 'normal',
        size: {
          overLife: [
            [0, 0],
            [1, 1.4],
          ],
          ease: 'out',
        },
        color: { param: 'color' },
        opacity: {
          overLife: [
            [0, 0.15],
            [1, 0],
          ],
        },
        blend: 'add',
      },
    },
    drop: {
      life: 4,
      forces: [{ type: 'gravity' }, { type: 'drag', rate: 0.1 }],
      colliders: [{ type: 'plane', center: [0, -0.01, 0], kill: true, fallback: true }],
      look: {
        size: [0.02, 0.07],
        color: { param: 'color' },
        stretch: 0.04,
        blend: 'add',
        intensity: 1.5,
        flicker: {},
      },
      emit: [
        {
          particle: 'ripple',
          on: 'collision',
          count: 1,
          probability: 0.015,
          alignToNormal: true,
          shape: { type: 'sphere', offset: [0, 0.02, 0] },
        },
        {
          particle: 'spray',
          on: 'collision',
          count: 1,
          alignToNormal: true,
          shape: { type: 'cone', angle: 45 },
          speed: [0.5, 3],
        },
      ],
    },
    spray: {
      life: [0.2, 0.5],
      forces: [{ type: 'gravity' }],
      look: {
        size: 0.05,
        color: { param: 'color' },
        opacity: {
          overLife: [
            [0, 1],
            [1, 0],
          ],
        },
        blend: 'add',
        intensity: 2,
      },
    },
  },
};
