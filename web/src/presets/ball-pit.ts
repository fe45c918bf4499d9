import type { Effect } from '../effect/index.js';

/** Balls, or any sprites, that pour into the view and pile up. The pointer ploughs through them, and lifts them when pressed. */
export const ballPit: Effect = {
  version: 1,
  start: 'chute',
  params: {
    size: { default: 1, min: 0.4, max: 1.3 },
    bounce: { default: 0.4, min: 0, max: 1 },
    stickiness: { default: 0, min: 0, max: 1 },
    gravity: { default: 12, min: 0, max: 20 },
    reach: { default: 2, min: 0.5, max: 4 },
    colors: { colors: ['#ff3d71', '#ff8a1f', '#ffc91f', '#19d08b', '#1fb2ff', '#8a5cff'] },
    sprites: { sprites: [], description: 'What is poured in place of balls.' },
  },
  view: { size: [16, 9, 0] },
  particles: {
    chute: {
      emit: [
        {
          particle: 'ball',
          rate: 130,
          duration: 2.5,
          shape: {
            type: 'box',
            size: [{ formula: '0.8 * viewSize.x' }, { formula: '0.1 * viewSize.y' }, 0],
            offset: { formula: 'viewCenter + vec3(0, 0.38 * viewSize.y, 0)' },
          },
          direction: [{ formula: 'random() - 0.5' }, -1, 0],
          speed: 5,
        },
      ],
    },
    ball: {
      variables: { share: { formula: '0.024 + 0.03 * random() ** 3' } },
      edges: 'bounce',
      forces: [
        { type: 'gravity', acceleration: [0, { formula: '-params.gravity' }, 0] },
        { type: 'contact', bounce: { param: 'bounce' }, stickiness: { param: 'stickiness' } },
        {
          type: 'field',
          acceleration: {
            formula: `smoothstep(1, 0.3, 12 * distance(position, pointer) / (params.reach * sqrt(viewSize.x * viewSize.y)))
              * (pointerDown ? 130 * (pointer - position) - 4 * velocity : 110 * normalize(position - pointer))`,
          },
        },
      ],
      look: {
        sprite: { param: 'sprites', otherwise: 'disc' },
        // They fill the same share of any view.
        size: { formula: 'params.size * share * sqrt(viewSize.x * viewSize.y)' },
        color: { param: 'colors' },
        rotation: [-30, 30],
        light: { ambient: { formula: 'params.sprites > 0 ? 1 : 0.55' } },
      },
    },
  },
};
