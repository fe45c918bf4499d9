import type { Effect } from '../effect/index.js';

/** A turning globe of light over its projector. All that is on it comes from formulas for each pixel. */
export const hologram: Effect = {
  version: 1,
  start: 'projector',
  params: {
    spin: { default: 18, min: -90, max: 90 },
    land: { default: 0.45, min: 0, max: 1 },
    glitch: { default: 0.5, min: 0, max: 1 },
    color: '#12b5ff',
  },
  view: { center: [0, 3.2, 0], size: [6.5, 7.6, 0] },
  particles: {
    projector: {
      look: {
        size: 3.4,
        sprite: 'disc',
        facing: 'up',
        color: { param: 'color' },
        opacity: { formula: 'fract(3 * length(2 * uv - 1) - time) ** 6 * (1.2 - length(2 * uv - 1))' },
        blend: 'add',
        intensity: 3,
      },
      emit: [
        { particle: 'beam', count: 1, shape: { type: 'sphere', offset: [0, 1.9, 0] } },
        { particle: 'globe', count: 1, shape: { type: 'sphere', offset: [0, 4, 0] } },
        { particle: 'mote', rate: 40, shape: { type: 'cone', angle: 30, radius: 0.2 }, speed: [1, 3] },
      ],
    },
    beam: {
      space: 'local',
      look: {
        mesh: { type: 'cylinder', top: 1.3, bottom: 0.05, solid: false, feather: 0.15 },
        size: 3.8,
        color: { param: 'color' },
        opacity: { formula: '(1 - uv.y) ** 2 * (0.35 + 0.25 * noise(vec2(60 * uv.x, 2 * time)))' },
        blend: 'add',
      },
    },
    globe: {
      space: 'local',
      look: {
        mesh: { type: 'ball', solid: false, feather: 0.2 },
        size: 5,
        turn: [0, 0, 15],
        turnRate: [0, { param: 'spin' }, 0],
        color: { param: 'color' },
        // Dots where there is land, and a rim. The far side is fainter.
        opacity: {
          formula: `step(0.9 - 2 * params.land, noise(vec3(2.6 * cos(2 * PI * uv.x), 2.6 * sin(2 * PI * uv.x), 8 * uv.y)))
            * smoothstep(0.45, 0.25, length(fract(vec2(110, 55) * uv) - 0.5))
            * (dot(pixelPosition - position, toCamera) > 0 ? 0.9 : 0.12)
            + 0.02 + 0.7 * (1 - dot(normal, toCamera)) ** 3`,
          // Scan lines, and bands that drop out for a moment.
          times: {
            formula: `(0.8 + 0.2 * sin(50 * pixelPosition.y - 8 * time))
              * (1 - 0.8 * step(1 - 0.2 * params.glitch, random(floor(5 * pixelPosition.y) + 99 * floor(9 * time))))`,
          },
        },
        // A bright line sweeps upward.
        intensity: { formula: '1.5 + 8 * fract(0.15 * pixelPosition.y - 0.3 * time) ** 24' },
        blend: 'add',
      },
    },
    mote: {
      life: [1, 2.5],
      look: {
        sprite: 'square',
        size: [0.02, 0.05],
        color: { param: 'color' },
        opacity: { formula: '1 - progress' },
        blend: 'add',
        intensity: 3,
        flicker: {},
      },
    },
  },
};
