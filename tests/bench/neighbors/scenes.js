// Three scenes of particles that feel each other, as every engine plays them.
import { DT, GRAVITY } from '../workloads.js';

/** In a square that wraps, with about 19 neighbours each at the start. */
export const FLOCK = { count: 20_000, radius: 1, side: 57.5, speed: 3 };
/** A block of water at one end of a tank. */
export const DAM = { count: 20_000, spacing: 0.1, columns: 160, width: 40, height: 30 };
/** Balls of mixed sizes that drop from a loose grid. */
export const PILE = {
  count: 5000,
  columns: 125,
  pitch: 0.32,
  radii: [0.1, 0.15],
  width: 40.3,
  height: 30,
  bounce: 0.3,
  friction: 0.3,
};

/** Where a particle of a block starts, in a tank whose floor is at 0. Rows are staggered, so that none stands on end. */
export const inBlock = (index, columns, pitch, width) => [
  -width / 2 + ((index % columns) + 0.5 + 0.2 * (Math.floor(index / columns) % 2)) * pitch,
  (Math.floor(index / columns) + 0.5) * pitch,
];
const inBlockFormula = (columns, pitch, width) =>
  `position = vec3(${-width / 2} + (mod(index, ${columns}) + 0.5 + 0.2 * mod(floor(index / ${columns}), 2)) * ${pitch}, (floor(index / ${columns}) + 0.5) * ${pitch}, 0)`;

const sceneOf = (view, count, type) => ({
  ...{ view, count },
  effect: {
    version: 1,
    start: 'source',
    particles: { source: { emit: [{ particle: 'p', count, shape: { type: 'view' } }] }, p: type },
  },
});

async function open({ createWorld }, { view, count, effect }) {
  const world = await createWorld({ seed: 1, capacity: count + 1 });
  world.view = view;
  world.play(effect);
  world.step(1e-4);
  return { step: () => world.step(DT), read: () => world.read(), dispose: () => world.dispose() };
}

const tank = ({ width, height }) => ({ center: [0, height / 2, 0], size: [width, height, 0] });
const gravity = { type: 'gravity', acceleration: [0, GRAVITY, 0] };

export const flockEffect = (count) => {
  const side = FLOCK.side * Math.sqrt(count / FLOCK.count);
  return sceneOf({ size: [side, side, 0] }, count, {
    edges: 'wrap',
    birth: [`velocity = vec3(random() - 0.5, random() - 0.5, 0) * ${2 * FLOCK.speed}`],
    forces: [{ type: 'flock', radius: FLOCK.radius, speed: FLOCK.speed }],
    look: {},
  });
};

export const flock = (api, count = FLOCK.count) => open(api, flockEffect(count));

export const damEffect = ({ count, columns, spacing, width, height }, iterations) =>
  sceneOf(tank({ width, height }), count, {
    edges: 'bounce',
    birth: [inBlockFormula(columns, spacing, width)],
    forces: [gravity, { type: 'fluid', spacing, ...(iterations && { iterations }) }],
    look: {},
  });

export const dam = (api, { columns } = DAM) => open(api, damEffect({ ...DAM, columns }));

export const pile = (api, iterations) =>
  open(
    api,
    sceneOf(tank(PILE), PILE.count, {
      edges: 'bounce',
      birth: [inBlockFormula(PILE.columns, PILE.pitch, PILE.width)],
      forces: [
        gravity,
        { type: 'contact', bounce: PILE.bounce, friction: PILE.friction, ...(iterations && { iterations }) },
      ],
      look: { size: PILE.radii.map((radius) => 2 * radius) },
    }),
  );
