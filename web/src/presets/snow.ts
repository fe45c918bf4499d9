import type { Effect } from '../effect/index.js';
import { measureView } from './weather.js';

/** Drifting snow in three depths. Flakes fade in all over the view, so it needs no time to fill. */
export const snow: Effect = {
  version: 1,
  start: 'sky',
  params: {
    rate: { default: 1000, min: 0, max: 3000 },
    wind: { default: 0.6, min: -6, max: 6 },
    gusts: { default: 1, min: 0, max: 5 },
    fill: { default: 0, min: 0, max: 1 },
    color: 'white',
  },
  view: { size: [16, 10, 0] },
  particles: {
    sky: {
      variables: { seen: [0, 0, 0], growth: [1, 1, 1], middle: [0, 0, 0] },
      step: [
        measureView,
        // The far flakes must cover more than the view, which is measured at the middle ones.
        'growth = max(1, vec3((1.75 * seen.x + 4.8) / 36, (seen.y + 14) / 24, 1))',
        'middle = params.fill > 0 ? viewCenter : vec3(0, 0, 0)',
      ],
      emit: [
        {
          particle: 'flake',
          rate: { formula: 'params.rate * min(8, growth.x * growth.y)' },
          shape: {
            type: 'box',
            size: { formula: 'growth * vec3(36, 24, 16)' },
            offset: { formula: 'middle + vec3(0, 3, -2)' },
          },
        },
        {
          particle: 'crystal',
          rate: { formula: '0.02 * params.rate * min(8, growth.x * growth.y)' },
          shape: {
            type: 'box',
            size: { formula: 'growth * vec3(24, 16, 6) + vec3(0, 8 * growth.y - 8, 0)' },
            offset: { formula: 'middle + vec3(0, 3, 3)' },
          },
        },
      ],
    },
    flake: {
      life: [4, 7],
      forces: [
        { type: 'wind', velocity: [{ param: 'wind' }, [-1.6, -0.8], 0], rate: 2 },
        { type: 'turbulence', strength: { param: 'gusts' }, size: 3 },
      ],
      look: {
        size: { pick: [0.1, 0.14, [0.12, 0.32]] },
        // The bluer ones are what shows on a white page.
        color: { param: 'color', times: { pick: ['white', ['#7aa8ec', '#def'], ['#4a80d8', '#9cc4ff']] } },
        opacity: {
          overLife: [
            [0, 0],
            [0.15, 1],
            [0.8, 1],
            [1, 0],
          ],
        },
      },
    },
    crystal: {
      life: [4, 7],
      forces: [
        { type: 'wind', velocity: [{ param: 'wind' }, [-1.6, -0.8], 0], rate: 2 },
        { type: 'turbulence', strength: { param: 'gusts' }, size: 3 },
      ],
      look: {
        size: [0.4, 0.8],
        color: { param: 'color', times: '#9cc4ff' },
        opacity: {
          overLife: [
            [0, 0],
            [0.15, 0.3],
            [0.8, 0.3],
            [1, 0],
          ],
        },
      },
    },
  },
};
