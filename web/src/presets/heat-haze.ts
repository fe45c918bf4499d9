import type { Effect } from '../effect/index.js';

/** A fire before a low sun, which its heat makes waver. `haze` alone goes over any other effect. */
export const heatHaze: Effect = {
  version: 1,
  start: 'hearth',
  params: {
    strength: { default: 1, min: 0, max: 3 },
    wind: { default: 0, min: -2, max: 2 },
    color: '#ffb840',
  },
  view: { center: [0, 3.4, 0], size: [7, 8.2, 0] },
  particles: {
    hearth: {
      emit: [
        { particle: 'sun', count: 1, shape: { type: 'sphere', offset: [0, 4, -1] } },
        { particle: 'flame', rate: 22, shape: { type: 'disc', radius: 0.55 } },
        { particle: 'haze', rate: 12, shape: { type: 'disc', radius: 0.5, offset: [0, 1.4, 0] } },
      ],
    },
    sun: {
      space: 'local',
      look: {
        sprite: 'disc',
        size: 6.4,
        color: { formula: 'mix(rgb(0.75, 0.08, 0.4), params.color, uv.y)' },
        // Gaps, which widen downward.
        opacity: { formula: 'smoothstep(0, 0.15, cos(110 * uv.y) + 2.2 * uv.y - 0.85)' },
      },
    },
    flame: {
      life: [0.8, 1.3],
      forces: [{ type: 'gravity', acceleration: [{ param: 'wind' }, 2, 0] }],
      look: {
        size: [1.4, 2.2],
        height: 2.1,
        pivot: [0, -0.3, 0],
        opacity: { formula: 'min(1, 6 * progress)' },
        ramp: ['#b00', '#f40', '#f91', '#fd6'],
        erosion: { amount: { formula: '0.15 + 0.7 * progress ** 2' }, across: 4, along: 3, softness: 0.12 },
        scroll: [0, 0.9, 1.5],
        blend: 0.75,
        intensity: 1.2,
      },
    },
    // It bends the types before it. With no opacity it paints nothing of its own.
    haze: {
      life: [2, 2.8],
      forces: [{ type: 'wind', velocity: [{ param: 'wind' }, 2.4, 0], rate: 3 }],
      look: {
        size: { formula: '2.4 + 2 * progress' },
        opacity: 0,
        distortion: {
          formula:
            '0.007 * params.strength * sin(PI * progress) * curl(vec3(4.5 * uv + 9 * random(), 1.5 * age))',
        },
      },
    },
  },
};
