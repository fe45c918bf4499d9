import type { Effect } from '../effect/index.js';

/** Stars that twinkle all over whatever the play is `on`, such as a few words. */
export const sparkle: Effect = {
  version: 1,
  start: 'spell',
  params: {
    rate: { default: 24, min: 0, max: 120 },
    size: { default: 1, min: 0.3, max: 3 },
    colors: { colors: ['#ffb800', '#ff8a1f', '#ff6ad5'] },
    sprites: { sprites: [], description: 'What twinkles in place of stars.' },
  },
  view: { size: [7, 4, 0], pixelsPerUnit: 50 },
  particles: {
    spell: {
      emit: [{ particle: 'star', rate: { param: 'rate' }, shape: { type: 'target' }, speed: [0, 0.15] }],
    },
    star: {
      life: [0.6, 1.2],
      space: 'local',
      look: {
        sprite: { param: 'sprites', otherwise: { path: 'M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9Z' } },
        size: { formula: 'params.size * sin(PI * progress)', times: [0.18, 0.46] },
        color: { param: 'colors' },
        spin: [-90, 90],
      },
    },
  },
};
