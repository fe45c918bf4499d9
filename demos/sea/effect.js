// A sea of any number of drops, which fill 30% of the view. It starts as a wave, and a tide keeps it going.

const spacing = 'sqrt(0.3 * viewSize.x * viewSize.y / params.count)';
const columns = `floor(0.4 * viewSize.x / ${spacing})`;
/** Smaller drops bear less weight, so more of them make a larger sea, which moves more slowly. */
const gravity = 'min(9.8, 60000 / params.count)';

/** @type {import('sparkfield').Effect} */
export const sea = {
  version: 1,
  start: 'basin',
  params: { count: 20_000 },
  view: { size: [16, 9, 0] },
  particles: {
    basin: { emit: [{ particle: 'drop', count: { param: 'count' } }] },
    drop: {
      variables: { foam: 0 },
      birth: [
        `position = viewCenter - 0.5 * viewSize + ${spacing} * vec3(index % ${columns} + 0.5 + 0.2 * random(), floor(index / ${columns}) + 0.5, 0)`,
      ],
      step: [`foam = max(foam - 0.7 * dt, smoothstep(0.6, 4.2, speed / sqrt(${gravity})))`],
      edges: 'bounce',
      forces: [
        {
          type: 'field',
          acceleration: { formula: `${gravity} * vec3(0.16 * sin(0.33 * sqrt(${gravity}) * time), -1, 0)` },
        },
        { type: 'fluid', spacing: { formula: spacing }, viscosity: 0.05 },
        {
          type: 'field',
          acceleration: {
            formula: `${gravity} * smoothstep(1.8, 0.6, distance(position, pointer)) * (pointerDown ? 4 * (pointer - position) - 0.5 * velocity : 3 * (position - pointer))`,
          },
        },
      ],
      look: {
        size: { formula: `2.2 * ${spacing}` },
        color: {
          formula:
            'mix(mix(rgb(0.02, 0.2, 0.6), rgb(0.1, 0.7, 1), min(1, 2 * foam)), rgb(1), max(0, 2 * foam - 1))',
        },
        opacity: 0.9,
        surface: { edge: 0.5 },
      },
    },
  },
};
