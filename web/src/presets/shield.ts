import type { Effect } from '../effect/index.js';

/** Bright on the lines of a honeycomb, and faint within its cells. */
const honeycomb = () => ({
  formula: '0.12 + smoothstep(-0.75, -1.05, cos(72 * PI * uv.x) + 2 * cos(36 * PI * uv.x) * cos(98 * uv.y))',
});

/** A force field that ripples where it is hit. A ripple is one more ball, lit only in a ring about the hit. */
export const shield: Effect = {
  version: 1,
  start: 'dome',
  params: {
    rate: { default: 3.5, min: 0, max: 8 },
    speed: { default: 2.6, min: 1, max: 8 },
    color: '#1f8fff',
    bolts: '#ff5a1f',
  },
  view: { size: [10, 8.5, 0] },
  particles: {
    dome: {
      look: {
        mesh: { type: 'ball', solid: false, feather: 0.2 },
        size: 6,
        color: { param: 'color' },
        opacity: {
          formula: '0.04 + 1.5 * (1 - dot(normal, toCamera)) ** 2',
          times: /* @__PURE__ */ honeycomb(),
        },
        blend: 'add',
        intensity: 1.6,
      },
      emit: [{ particle: 'bolt', rate: { param: 'rate' } }],
    },
    bolt: {
      life: 2,
      birth: [
        'position = 9 * normalize(vec3(2 * random() - 1, 1.4 * random() - 0.5, 0.15 + 0.8 * random()))',
        'velocity = -1.6 * position',
      ],
      colliders: [{ type: 'sphere', radius: 3, kill: true }],
      look: { size: 0.22, color: { param: 'bolts' }, stretch: 0.09, blend: 'add', intensity: 6 },
      emit: [
        { particle: 'ripple', on: 'collision', count: 1 },
        { particle: 'spark', on: 'collision', count: 50, speed: [1, 6] },
      ],
    },
    ripple: {
      life: 1.5,
      space: 'local',
      // It is born at the hit, remembers that, and moves to the middle.
      variables: { hit: { formula: 'position' } },
      birth: ['position = vec3(0)'],
      look: {
        mesh: { type: 'ball', solid: false, feather: 0.2 },
        size: 6,
        color: {
          formula: 'mix(params.bolts, params.color, smoothstep(0.3, 1.4, distance(pixelPosition, hit)))',
        },
        opacity: {
          formula: '(1 - progress) * exp(-14 * (distance(pixelPosition, hit) - params.speed * age) ** 2)',
          times: /* @__PURE__ */ honeycomb(),
        },
        blend: 'add',
        intensity: 3,
      },
    },
    spark: {
      life: [0.3, 0.9],
      birth: ['velocity += position'],
      forces: [{ type: 'drag', rate: 3 }],
      look: {
        size: { formula: '0.1 * (1 - progress)' },
        color: { param: 'bolts' },
        stretch: 0.04,
        blend: 'add',
        intensity: 6,
      },
    },
  },
};
