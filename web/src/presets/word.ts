import type { Effect } from '../effect/index.js';

/** A point for each `#`, centred. */
function lettering(rows: string[]) {
  const points = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x): [number, number, number][] =>
      mark === '#' ? [[(x - 14) / 2, (3 - y) / 2, 0]] : [],
    ),
  );
  return { type: 'points' as const, points };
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
    color: { default: 'transparent', description: 'One colour in place of the rainbow.' },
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
    // A cell has a look only to give its grains a colour, which a morph can then replace.
    cell: {
      life: 0.1,
      look: {
        sprite: 'none',
        color: { formula: 'mix(hsl(280 + 14 * position.x, 1, 0.65), rgb(1), params.color.a)' },
      },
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
      look: {
        color: { formula: 'mix(rgb(1), rgb(params.color.rgb), params.color.a)' },
        size: [0.04, 0.11],
        stretch: 0.03,
        blend: 'add',
        intensity: 2.5,
        flicker: { rate: 3 },
      },
    },
  },
};
