import type { Effect } from '../effect/index.js';

/**
 * Dust and stars, left behind as the play moves. Play it with `follow: 'pointer'`.
 * Only its glints add light, which burns to white and so is lost on a white page.
 */
export const trail: Effect = {
  version: 1,
  start: 'wand',
  params: {
    density: { default: 160, min: 0, max: 400 },
    life: { default: 1.8, min: 0.2, max: 3 },
    head: '#1fb2ff',
    tail: '#ff3fb4',
    sprites: { sprites: [] },
  },
  view: { size: [14, 10, 0] },
  particles: {
    wand: {
      emit: [
        {
          particle: 'dust',
          rate: 40,
          perDistance: { param: 'density' },
          shape: { type: 'sphere', radius: 0.06 },
          speed: [0, 1.2],
        },
        { particle: 'glint', rate: 10, perDistance: { param: 'density', times: 0.25 }, speed: [0, 1] },
        { particle: 'star', rate: 3, perDistance: { param: 'density', times: 0.02 }, speed: [0.5, 2] },
      ],
    },
    dust: {
      life: { param: 'life', times: [0.4, 1] },
      forces: [
        { type: 'turbulence', strength: 4, size: 0.9 },
        { type: 'drag', rate: 1.5 },
      ],
      look: {
        size: {
          overLife: [
            [0, 0.17],
            [0.3, 0.16],
            [1, 0],
          ],
          times: [0.3, 1.2],
        },
        color: {
          overLife: [
            [0.1, { param: 'head' }],
            [0.7, { param: 'tail' }],
          ],
        },
        intensity: 1.3,
      },
    },
    glint: {
      life: { param: 'life', times: [0.1, 0.7] },
      forces: [
        { type: 'turbulence', strength: 4, size: 0.9 },
        { type: 'drag', rate: 1.5 },
      ],
      look: {
        size: {
          overLife: [
            [0, 0.12],
            [1, 0],
          ],
        },
        color: { param: 'head' },
        blend: 'add',
        intensity: 6,
        flicker: { amount: 1 },
      },
    },
    star: {
      life: { param: 'life' },
      forces: [
        { type: 'gravity', acceleration: [0, -1.5, 0] },
        { type: 'drag', rate: 1.5 },
      ],
      look: {
        sprite: { param: 'sprites', otherwise: 'star' },
        size: {
          overLife: [
            [0, 0],
            [0.1, [0.1, 0.34]],
            [1, 0],
          ],
        },
        color: '#fb3',
        spin: [-200, 200],
        intensity: 1.2,
        flicker: {},
      },
    },
  },
};
