import type { Effect } from '../effect/index.js';

/** Forked bolts that strike the ground at y = 0. Each straight piece is a particle that emits the next. */
export const lightning: Effect = {
  version: 1,
  start: 'storm',
  params: {
    rate: { default: 0.9, min: 0, max: 4 },
    forks: { default: 0.25, min: 0, max: 0.6 },
    jaggedness: { default: 55, min: 5, max: 80 },
    color: '#8fa4ff',
  },
  view: { center: [0, 7.5, 0], size: [14, 18, 0] },
  particles: {
    storm: {
      emit: [
        {
          particle: 'cloud',
          rate: { param: 'rate' },
          shape: { type: 'line', length: 10, offset: [0, 15, 0] },
        },
      ],
    },
    cloud: {
      emit: [
        { particle: 'leader', count: 1, direction: [0, -1, 0], speed: 60 },
        { particle: 'haze', count: 16, shape: { type: 'box', size: [9, 1.5, 2] } },
      ],
    },
    // It passes on just before its life ends, so a piece that dies on the ground has no successor.
    leader: {
      life: 0.0071,
      generations: 80,
      colliders: [{ type: 'plane', kill: true }],
      emit: [
        { particle: 'channel', perDistance: 24 },
        {
          particle: 'leader',
          count: 1,
          delay: 0.007,
          direction: [0, -1, 0],
          spread: { param: 'jaggedness' },
          speed: [20, 100],
        },
        {
          particle: 'fork',
          count: 1,
          probability: { param: 'forks' },
          shape: { type: 'cone', angle: 60, surface: true },
          align: true,
          speed: 60,
        },
        { particle: 'spark', on: 'collision', count: 80, shape: { type: 'hemisphere' }, speed: [1, 9] },
      ],
    },
    fork: {
      life: 0.007,
      generations: 14,
      colliders: [{ type: 'plane', kill: true }],
      emit: [
        { particle: 'thread', perDistance: 30 },
        {
          particle: 'fork',
          on: 'death',
          count: [0.9, 1.6],
          direction: [0, -1, 0],
          spread: 90,
          speed: [10, 40],
          inherit: { velocity: 0.5 },
        },
      ],
    },
    haze: {
      life: 1.1,
      look: {
        sprite: 'smoke',
        size: [3, 6],
        rotation: [0, 360],
        color: { param: 'color' },
        opacity: {
          overLife: [
            [0, 0],
            [0.1, 0.2],
            [0.3, 0.06],
            [0.4, 0.15],
            [1, 0],
          ],
        },
        blend: 'add',
      },
    },
    channel: {
      life: 0.9,
      look: {
        size: 0.22,
        color: { param: 'color' },
        opacity: {
          overLife: [
            [0, 0.3],
            [0.25, 1],
            [0.4, 0.2],
            [0.5, 0.8],
            [0.7, 0.1],
            [1, 0],
          ],
        },
        blend: 'add',
        intensity: 14,
      },
    },
    thread: {
      life: 0.6,
      look: {
        size: 0.09,
        color: { param: 'color' },
        opacity: {
          overLife: [
            [0, 1],
            [1, 0],
          ],
        },
        blend: 'add',
        intensity: 3,
      },
    },
    spark: {
      life: [0.3, 1],
      forces: [{ type: 'gravity' }],
      colliders: [{ type: 'plane' }],
      look: {
        size: {
          overLife: [
            [0, 0.12],
            [1, 0],
          ],
        },
        color: '#fc9',
        stretch: 0.04,
        blend: 'add',
        intensity: 4,
      },
    },
  },
};
