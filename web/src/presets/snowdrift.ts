import type { Effect } from '../effect/index.js';

/** Snow that falls through any view, settles on the world's colliders, piles up there, and slowly melts. */
export const snowdrift: Effect = {
  version: 1,
  start: 'sky',
  params: {
    rate: { default: 6, min: 0, max: 20, description: 'Flakes a second, for each unit of width.' },
    wind: { default: 0.25, min: -2, max: 2 },
    size: { default: 1, min: 0.5, max: 2 },
    life: { default: 40, min: 10, max: 120, description: 'Seconds until a flake has melted.' },
    color: '#c9e2ff',
  },
  view: { size: [16, 9, 0], pixelsPerUnit: 50 },
  particles: {
    sky: {
      emit: [
        {
          particle: 'flake',
          rate: { formula: 'params.rate * (viewSize.x + 4)' },
          shape: { type: 'view', side: 'top', margin: 2 },
          speed: 1,
        },
      ],
    },
    flake: {
      life: { param: 'life', times: [0.7, 1] },
      variables: { width: [0.06, 0.1], phase: [0, 6.283] },
      edges: 'die',
      // Wide, so that snow is still there when the page is scrolled back.
      edgeMargin: 6,
      forces: [
        { type: 'gravity', acceleration: [0, [-5, -3], 0] },
        {
          type: 'wind',
          // The air is still where they lie.
          velocity: {
            formula:
              'vec3(params.wind + 0.4 * sin(phase + 1.5 * age), 0, 0) * smoothstep(0.2, 0.8, -velocity.y)',
          },
          rate: 3,
        },
        {
          type: 'contact',
          radius: { formula: '0.36 * params.size * width' },
          bounce: 0,
          friction: 3,
          iterations: 8,
        },
      ],
      colliders: [{ type: 'world', bounce: 0, friction: 4 }],
      look: {
        sprite: 'disc',
        size: { formula: 'params.size * width * min(1, 10 - 10 * progress)' },
        color: { param: 'color', times: ['#dde8f8', 'white'] },
      },
    },
  },
};
