import type { Effect } from '../effect/index.js';

/** Six species. Each gathers with its own and chases the next, so they crawl as worms. It is one formula. */
export const life: Effect = {
  version: 1,
  start: 'pond',
  params: {
    count: { default: 4000, min: 200, max: 10000 },
    gather: { default: 0.55, min: -1, max: 1.5 },
    chase: { default: 0.25, min: -1, max: 1 },
    flee: { default: 0, min: -1, max: 1 },
    shun: { default: 0, min: -0.5, max: 1, description: 'How far each keeps from the other three.' },
    hue: { default: 170, min: 0, max: 360 },
    colors: { colors: [] },
  },
  view: { size: [16, 9, 0] },
  particles: {
    pond: { emit: [{ particle: 'cell', keep: { param: 'count' }, shape: { type: 'view' } }] },
    cell: {
      neighbors: { radius: 0.7 },
      variables: { species: { formula: 'floor(6 * random())' } },
      edges: 'wrap',
      edgeMargin: 0.3,
      forces: [
        {
          type: 'field',
          acceleration: {
            // All push apart when they touch. Farther off, it depends on who the other is, and counts for less
            // in a crowd, which would otherwise be crushed.
            formula: `12 * sum(normalize(other.offset) * min(0, other.distance / 0.21 - 1))
              + 3 * min(1, 70 / sum(1)) * sum(normalize(other.offset) * max(0, 1 - abs(other.distance - 0.455) / 0.245)
              * (other.species == species ? params.gather
                : other.species == mod(species + 1, 6) ? params.chase
                : other.species == mod(species - 1, 6) ? -params.flee : -params.shun))`,
          },
        },
        { type: 'drag', rate: 9 },
        {
          type: 'attractor',
          center: { formula: 'pointer' },
          strength: { formula: 'pointerDown ? 70 : -90' },
          radius: 1.8,
        },
      ],
      look: {
        size: 0.17,
        color: { param: 'colors', otherwise: { formula: 'hsl(params.hue + 45 * species, 1, 0.58)' } },
        intensity: { formula: '0.9 + 0.4 * min(speed, 3)' },
        blend: 0.4,
      },
    },
  },
};
