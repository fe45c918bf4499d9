import type { Effect } from '../effect/index.js';

/** Forked bolts between the ground at y = 0 and a cloud. Each straight piece emits the next as it dies. */
export const lightning: Effect = {
  version: 1,
  start: 'storm',
  params: {
    rate: { default: 1.1, min: 0, max: 3 },
    forks: { default: 0.6, min: 0, max: 1.2 },
    jaggedness: { default: 75, min: 5, max: 90 },
    color: '#8fa4ff',
  },
  view: { center: [0, 7, 0], size: [14, 17.5, 0] },
  particles: {
    storm: { emit: [{ particle: 'strike', rate: { param: 'rate' }, shape: { type: 'line', length: 10 } }] },
    // A bolt is drawn from the ground up, as a real return stroke is, so its foot is always on the ground.
    strike: {
      life: 0.9,
      look: {
        size: 12,
        facing: 'up',
        color: { param: 'color' },
        opacity: {
          overLife: [
            [0, 0.8],
            [1, 0],
          ],
          ease: 'out',
        },
        blend: 'add',
      },
      emit: [
        { particle: 'stroke', count: 1, direction: [0, 1, 0], speed: 200 },
        { particle: 'cloud', count: 40, shape: { type: 'disc', radius: [0, 11], offset: [0, 15.5, 0] } },
        { particle: 'spark', count: 90, shape: { type: 'hemisphere' }, speed: [2, 10] },
      ],
    },
    stroke: {
      life: 0.001,
      generations: 68,
      emit: [
        { particle: 'channel', perDistance: 32 },
        {
          particle: 'stroke',
          on: 'death',
          count: 1,
          direction: [0, 1, 0],
          spread: { param: 'jaggedness' },
          speed: [80, 520],
          inherit: { velocity: 0.25 },
        },
        {
          particle: 'fork',
          perDistance: { param: 'forks' },
          shape: { type: 'cone', angle: 120, surface: true },
          align: true,
          speed: 260,
        },
      ],
    },
    fork: {
      life: 0.003,
      generations: 15,
      colliders: [{ type: 'plane', bounce: 0, fallback: true }],
      emit: [
        { particle: 'thread', perDistance: 36 },
        {
          particle: 'fork',
          on: 'death',
          count: [0.7, 1.61],
          direction: [0, -1, 0],
          spread: 103,
          speed: [30, 120],
          inherit: { velocity: 0.7 },
        },
      ],
    },
    cloud: {
      life: 1.1,
      look: {
        sprite: 'smoke',
        size: [2, 7],
        rotation: [0, 360],
        color: { param: 'color' },
        opacity: {
          overLife: [
            [0, 0],
            [0.05, 0.12],
            [0.3, 0.04],
            [0.4, 0.1],
            [1, 0],
          ],
        },
        blend: 'add',
      },
    },
    channel: {
      life: 0.9,
      look: {
        size: 0.17,
        color: { param: 'color' },
        opacity: {
          overLife: [
            [0.2, 1],
            [0.35, 0.15],
            [0.45, 0.8],
            [0.7, 0.05],
            [1, 0],
          ],
        },
        blend: 'add',
        intensity: 22,
      },
    },
    thread: {
      life: 0.6,
      look: {
        size: 0.06,
        color: { param: 'color' },
        opacity: {
          overLife: [
            [0, 1],
            [1, 0],
          ],
        },
        blend: 'add',
        intensity: 3.5,
      },
    },
    spark: {
      life: [0.3, 1],
      forces: [{ type: 'gravity' }],
      look: {
        size: {
          overLife: [
            [0, 0.08],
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
