import type { Effect } from '../effect/index.js';

function sunflower(count: number) {
  const seeds = Array.from({ length: count }, (_, k) => [0.14 * Math.sqrt(k), 2.39996 * k] as const);
  const round = (x: number) => Math.round(1000 * x) / 1000 + 0;
  return {
    type: 'points' as const,
    points: seeds.map(
      ([radius, angle]) => [round(radius * Math.cos(angle)), round(radius * Math.sin(angle)), 0] as const,
    ),
    colors: seeds.map(([radius]) => `hsl(${Math.round(190 + 42 * radius)} 90% 55%)`),
  };
}

/** Square tiles for a picture in its true colours, on any page. It is a disc until `morph` gives it one. */
export const mosaic: Effect = {
  version: 1,
  start: 'wall',
  params: {
    spacing: {
      default: 0.08,
      min: 0.01,
      max: 0.2,
      description: 'That of the points. Tiles are twice as wide, so that no seam shows.',
    },
    stiffness: { default: 60, min: 5, max: 200 },
    color: 'white',
  },
  view: { size: [12, 8, 0] },
  particles: {
    wall: {
      emit: [
        {
          particle: 'tile',
          count: 600,
          shape: /* @__PURE__ */ sunflower(600),
        },
      ],
    },
    tile: {
      forces: [
        {
          type: 'spring',
          stiffness: { param: 'stiffness', times: [0.6, 1.4] },
          damping: { formula: '2 * sqrt(params.stiffness)' },
        },
      ],
      look: { sprite: 'square', size: { param: 'spacing', times: 2 }, color: { param: 'color' } },
    },
  },
};
