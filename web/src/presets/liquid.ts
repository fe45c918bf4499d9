import type { Effect } from '../effect/index.js';

/** A wave that breaks across the view and levels out. The pointer stirs it, and lifts it when pressed. */
export const liquid: Effect = {
  version: 1,
  start: 'tank',
  params: {
    viscosity: { default: 0.03, min: 0, max: 1 },
    cohesion: { default: 0.15, min: 0, max: 1 },
    gravity: { default: 9.8, min: 0, max: 16 },
    reach: { default: 1.8, min: 0.5, max: 4 },
    tiles: { default: 0, min: 0, max: 1, description: 'The opacity of a tiled wall behind it.' },
    color: '#1aa3ff',
  },
  view: { size: [16, 9, 0] },
  particles: {
    tank: {
      look: {
        sprite: 'square',
        size: { formula: 'params.tiles > 0 ? max(viewSize.x, viewSize.y) + 2 * length(viewCenter) : 0' },
        color: '#cfe3ff',
        opacity: {
          formula: `params.tiles * (0.04 + 0.2 * smoothstep(0.46, 0.49,
            max(abs(fract(1.2 * pixelPosition.x) - 0.5), abs(fract(1.2 * pixelPosition.y) - 0.5))))`,
        },
      },
      emit: [{ particle: 'drop', count: 4800 }],
    },
    drop: {
      variables: { hand: [0, 0, 0], seen: { formula: 'pointer' }, foam: 0 },
      // A third of any view is filled.
      birth: [
        'position = viewCenter + viewSize * (vec3((index % 48 + 0.5) / 120, (floor(index / 48) + 0.5) / 120, 0) - 0.5)',
      ],
      step: [
        // The pointer's velocity. A jump, as when a finger comes down, is no movement.
        'hand = distance(pointer, seen) < 4 ? (pointer - seen) / dt : vec3(0)',
        'seen = pointer',
        'foam = max(foam - 1.2 * dt, smoothstep(2, 15, speed))',
      ],
      edges: 'bounce',
      forces: [
        { type: 'gravity', acceleration: [0, { formula: '-params.gravity' }, 0] },
        {
          type: 'fluid',
          spacing: { formula: 'sqrt(viewSize.x * viewSize.y) / 120' },
          viscosity: { param: 'viscosity' },
          cohesion: { param: 'cohesion' },
        },
        {
          type: 'field',
          acceleration: {
            formula: `smoothstep(params.reach, 0.4 * params.reach, distance(position, pointer))
              * (pointerDown ? 45 * (pointer - position) + 7 * (hand - velocity) : min(14, 3 * length(hand)) * (hand - velocity))`,
          },
        },
      ],
      look: {
        size: { formula: 'sqrt(viewSize.x * viewSize.y) / 56' },
        color: { formula: 'mix(params.color, rgb(0.9, 1, 1), 0.7 * foam)' },
        opacity: { formula: '0.65 + 0.3 * foam' },
        surface: { edge: 0.5, refraction: 0.03 },
      },
    },
  },
};
