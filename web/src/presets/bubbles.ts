import type { Effect } from '../effect/index.js';

/** Soap bubbles that rise through any view, and pop at the pointer's touch. */
export const bubbles: Effect = {
  version: 1,
  start: 'air',
  params: {
    density: { default: 24, min: 2, max: 100 },
    size: { default: 1, min: 0.3, max: 2 },
    rise: { default: 0.9, min: 0, max: 4 },
    hue: { default: 240, min: 0, max: 360 },
    shimmer: { default: 45, min: 0, max: 180 },
    colors: { colors: [] },
  },
  view: { size: [16, 9, 0], pixelsPerUnit: 50 },
  particles: {
    air: {
      emit: [
        {
          particle: 'bubble',
          keep: { formula: 'params.density / 100 * (viewSize.x + 4) * (viewSize.y + 4)' },
          shape: { type: 'view', margin: 2 },
        },
      ],
    },
    bubble: {
      life: [7, 12],
      variables: { width: { formula: '0.3 + 1.9 * random() ** 3' }, phase: [0, 6.283] },
      edges: 'wrap',
      edgeMargin: 2,
      dieWhen: 'distance(position, pointer) < params.size * width / 2',
      forces: [
        {
          type: 'wind',
          velocity: { formula: 'params.rise * vec3(0.35 * sin(phase + 1.3 * age), 0.6 + 0.5 * width, 0)' },
          rate: 2,
        },
      ],
      look: {
        sprite: 'bubble',
        size: { formula: 'params.size * width * smoothstep(-0.3, 0.9, age)' },
        color: {
          param: 'colors',
          otherwise: { formula: 'hsl(params.hue + params.shimmer * sin(phase + 0.5 * age), 0.95, 0.72)' },
        },
        opacity: { formula: 'smoothstep(0, 0.9, age) * (0.7 + 0.3 * random())' },
        rotation: [-12, 12],
      },
      emit: [
        {
          particle: 'droplet',
          on: 'death',
          count: { formula: '4 + 10 * width' },
          shape: { type: 'ring', plane: 'xy', radius: { formula: 'params.size * width / 2' } },
          speed: [0.5, 2],
          inherit: { color: true },
        },
      ],
    },
    droplet: {
      life: [0.25, 0.5],
      forces: [{ type: 'gravity', acceleration: [0, -3, 0] }],
      look: { sprite: 'disc', size: { formula: '0.07 * (1 - progress)' } },
    },
  },
};
