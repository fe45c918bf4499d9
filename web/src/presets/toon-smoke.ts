import type { Effect } from '../effect/index.js';

/** Cartoon smoke: each puff is a ball in two flat tones and an ink line, which holes eat away. */
export const toonSmoke: Effect = {
  version: 1,
  start: 'chimney',
  params: {
    rate: { default: 20, min: 5, max: 60 },
    wind: { default: 0.6, min: -3, max: 3 },
    ink: { default: 0.04, min: 0, max: 0.15 },
    light: '#fff6e8',
    shade: '#a89fd6',
  },
  view: { center: [0.8, 4.2, 0], size: [7, 10, 0] },
  particles: {
    chimney: {
      emit: [
        {
          particle: 'puff',
          rate: { param: 'rate' },
          shape: { type: 'cone', angle: 24, radius: 0.1 },
          speed: [2.5, 4],
        },
      ],
    },
    puff: {
      life: [3, 4.2],
      forces: [
        { type: 'wind', velocity: [{ param: 'wind' }, 1.7, 0], rate: 0.9 },
        { type: 'turbulence', strength: 1.2, size: 1.5, speed: 0.5 },
      ],
      // Where the bite is, that takes the puff away.
      variables: { bite: { formula: 'normalize(vec2(random() - 0.5, random() - 0.2))' } },
      look: {
        sprite: 'disc',
        size: {
          overLife: [
            [0, 0.2],
            [0.2, 1.3],
            [0.7, 2.2],
            [1, 1.8],
          ],
          ease: 'smooth',
          times: [0.55, 1.15],
        },
        // `normal` is that of a ball. Noise makes the edge of its shadow billow.
        color: {
          formula: `mix(params.shade, params.light,
            smoothstep(0.4, 0.43, dot(normal, vec3(-0.55, 0.65, 0.5)) + 0.12 * noise(5 * uv + 99 * random())))`,
          times: {
            formula:
              'mix(rgb(1), rgb(0.3, 0.26, 0.42), smoothstep(-0.02, 0, length(2 * uv - 1) - 1 + params.ink))',
          },
        },
        opacity: {
          formula:
            'smoothstep(0, 0.02, distance(2 * uv - 1, bite) - 2.1 * smoothstep(0.55, 1, progress) + 0.03)',
        },
        newestBehind: true,
      },
    },
  },
};
