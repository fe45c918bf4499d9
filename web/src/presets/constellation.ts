import type { Effect } from '../effect/index.js';

/** Drifting dots, joined by lines that fade with distance, at one density on any screen. */
export const constellation: Effect = {
  version: 1,
  start: 'sky',
  params: {
    density: { default: 50, min: 5, max: 200 },
    distance: { default: 2.8, min: 0, max: 4 },
    speed: { default: 0.4, min: 0, max: 3 },
    size: { default: 0.11, min: 0.02, max: 0.3 },
    reach: { default: 4, min: 0, max: 8 },
    push: { default: 0, min: -10, max: 40 },
    color: '#8fb4ff',
  },
  view: { size: [16, 9, 0], pixelsPerUnit: 50 },
  particles: {
    sky: {
      emit: [
        {
          particle: 'dot',
          keep: { formula: 'params.density / 100 * (viewSize.x + 6) * (viewSize.y + 6)' },
          // They wrap well out of sight, so that no line is seen to snap.
          shape: { type: 'view', margin: 3 },
        },
      ],
    },
    dot: {
      variables: { heading: [0, 6.283], pace: [0.4, 1.4] },
      edges: 'wrap',
      edgeMargin: 3,
      forces: [
        {
          type: 'wind',
          velocity: { formula: 'params.speed * pace * vec3(cos(heading), sin(heading), 0)' },
          rate: 3,
        },
        {
          type: 'attractor',
          center: { formula: 'pointer' },
          strength: { formula: '-params.push' },
          radius: { formula: 'max(0.01, params.reach)' },
        },
      ],
      look: {
        sprite: 'disc',
        size: { param: 'size', times: { pick: [0.5, 0.7, [0.7, 1.3]] } },
        color: { param: 'color' },
        opacity: [0.6, 1],
        links: {
          distance: { param: 'distance' },
          opacity: 0.75,
          pointer: { distance: { param: 'reach' }, opacity: 1 },
        },
      },
    },
  },
};
