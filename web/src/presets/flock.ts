import type { Effect } from '../effect/index.js';

/** A murmuration of starlings, and a hawk that follows the pointer, or hunts while there is none. */
export const flock: Effect = {
  version: 1,
  start: 'sky',
  params: {
    birds: { default: 6000, min: 200, max: 15000 },
    speed: { default: 3, min: 1, max: 6 },
    alignment: { default: 1.6, min: 0, max: 4 },
    cohesion: { default: 0.5, min: 0, max: 2 },
    fear: { default: 1.6, min: 0, max: 4 },
    color: '#191428',
  },
  view: { size: [22, 13, 0] },
  particles: {
    sky: {
      emit: [
        { particle: 'hawk', count: 1, shape: { type: 'sphere', offset: [-9, 4, 0] } },
        {
          particle: 'bird',
          keep: { param: 'birds' },
          shape: { type: 'box', size: [12, 5, 5] },
          direction: [1, 0.2, 0.5],
          spread: 40,
          speed: 3,
        },
      ],
    },
    bird: {
      forces: [
        {
          type: 'flock',
          radius: 0.55,
          speed: { param: 'speed' },
          alignment: { param: 'alignment' },
          cohesion: { param: 'cohesion' },
          separation: 0.5,
          flee: ['hawk'],
          sight: 2.6,
          urgency: { param: 'fear' },
        },
        { type: 'turbulence', strength: 1.6, size: 7, speed: 0.25 },
        // They turn back toward the roost, sooner in a small view.
        {
          type: 'field',
          acceleration: {
            formula: `-1.5 * params.speed * normalize(position - viewCenter)
              * min(3, length((position - viewCenter) / vec3(0.4 * viewSize.xy, 4)) ** 4)`,
          },
        },
      ],
      look: {
        sprite: { polygon: 3 },
        facing: 'velocity',
        size: { formula: '0.085 * (1 + 0.06 * position.z)' },
        width: { formula: '1.1 + 0.6 * sin(24 * age + 7 * random())' },
        color: { param: 'color' },
        opacity: { formula: 'clamp(0.8 + 0.07 * position.z, 0.3, 1)' },
      },
    },
    hawk: {
      forces: [
        { type: 'flock', speed: { param: 'speed', times: 1.3 }, chase: ['bird'], sight: 3 },
        {
          type: 'field',
          acceleration: {
            formula:
              'hasPointer ? 40 * (pointer - position) - 9 * velocity : (viewCenter - position) * vec3(0.8, 1.6, 5)',
          },
        },
      ],
      look: {
        sprite: { path: 'M0-7 1.4-3 5-3.6 12 1 5 0 1.6 2 2.6 7 0 6-2.6 7-1.6 2-5 0-12 1-5-3.6-1.4-3Z' },
        facing: 'velocity',
        size: 0.8,
        width: { formula: '0.9 + 0.12 * sin(9 * age)' },
        color: { param: 'color' },
      },
    },
  },
};
