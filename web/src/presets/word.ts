import type { Effect } from '../effect/index.js';

/** A point for each `#`, centred, in colours that run from left to right. */
function lettering(rows: string[]) {
  const points = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x): [number, number, number][] =>
      mark === '#' ? [[(x - 14) / 2, (3 - y) / 2, 0]] : [],
    ),
  );
  return { type: 'points' as const, points, colors: points.map(([x]) => `hsl(${280 + 14 * x} 100% 65%)`) };
}

/** A word of glowing grains that scatter from the pointer and spring back. `morph` gives it any other shape. */
export const word: Effect = {
  version: 1,
  start: 'sign',
  params: {
    pointer: [0, 0, 100],
    push: { default: 140, min: 0, max: 400 },
    reach: { default: 2.2, min: 0.5, max: 5 },
    stiffness: { default: 14, min: 2, max: 60 },
  },
  view: { size: [17, 8, 0] },
  particles: {
    sign: {
      emit: [
        {
          particle: 'cell',
          count: 80,
          shape: /* @__PURE__ */ lettering([
            ' #### ####   ###  ####  #   #',
            '#     #   # #   # #   # #  # ',
            '#     #   # #   # #   # # #  ',
            ' ###  ####  ##### ####  ##   ',
            '    # #     #   # # #   # #  ',
            '    # #     #   # #  #  #  # ',
            '####  #     #   # #   # #   #',
          ]),
        },
      ],
    },
    // A cell has a look only to carry its point's colour to its grains.
    cell: {
      life: 0.1,
      look: { sprite: 'none' },
      emit: [
        {
          particle: 'grain',
          count: 90,
          shape: { type: 'box', size: [0.5, 0.5, 0.2] },
          spread: 180,
          speed: [0, 12],
          inherit: { color: true },
        },
      ],
    },
    grain: {
      forces: [
        { type: 'spring', stiffness: { param: 'stiffness', times: [0.6, 1.4] }, damping: 3.5 },
        {
          type: 'attractor',
          // The parameter, once it is set, stands in for the real pointer.
          center: { formula: 'params.pointer.z == 100 ? pointer : params.pointer' },
          strength: { param: 'push', times: [-1, -0.2] },
          radius: { param: 'reach' },
        },
        { type: 'turbulence', strength: 0.4 },
      ],
      look: { size: [0.04, 0.11], stretch: 0.03, blend: 'add', intensity: 2.5, flicker: { rate: 3 } },
    },
  },
};
