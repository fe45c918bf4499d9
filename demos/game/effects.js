// The game's effects. Each points along +y, and a play's `up` aims it.
import { explosion, muzzleFlash } from 'sparkfield/presets';

const fade = (from) => ({
  overLife: [
    [0, from],
    [1, 0],
  ],
});
const through = (...values) => ({ overLife: values.map((value, i) => [i / (values.length - 1), value]) });
const cooling = through('#fff3d0', '#ffb040', '#ff5a14', '#a0100000');

/** The flame is `local`, so it stays on the nozzle. The wake is left behind. */
export const thruster = {
  version: 1,
  start: 'nozzle',
  params: { power: 0.2 },
  particles: {
    nozzle: {
      emit: [
        {
          particle: 'flame',
          rate: 160,
          direction: [0, 1, 0],
          spread: 4,
          speed: { param: 'power', times: [9, 15] },
        },
        {
          particle: 'wake',
          rate: { param: 'power', times: 40 },
          direction: [0, 1, 0],
          spread: 14,
          speed: [2, 6],
        },
        { particle: 'streak', rate: 60, direction: [0, 1, 0], speed: { param: 'power', times: 3 } },
      ],
    },
    streak: {
      life: 0.7,
      look: {
        sprite: 'none',
        size: through(0.4, 0.05),
        color: through('#50b0ff', '#5030ff'),
        opacity: fade(0.7),
        blend: 'add',
        intensity: 2,
        ribbon: {},
      },
    },
    wake: {
      life: [0.5, 1.2],
      forces: [
        { type: 'drag', rate: 2 },
        { type: 'turbulence', strength: 4, size: 1.5 },
      ],
      look: {
        size: [0.08, 0.2],
        color: through('#7fe0ff', '#4060ff', '#8020ff00'),
        blend: 'add',
        intensity: 4,
      },
    },
    flame: {
      life: [0.12, 0.2],
      space: 'local',
      look: {
        size: through(0.75, 0.55, 0.15),
        color: through('#a8e8ff', '#3080ff', '#4020ff'),
        opacity: fade(0.5),
        blend: 'add',
        intensity: 2,
      },
    },
  },
};

/** Its streams have no rate, so it waits for `emit()`, which gives each bolt its damage and its colour. */
export const gun = {
  version: 1,
  start: 'barrel',
  includes: { flash: { effect: muzzleFlash, params: { smoke: 6 }, scale: 1.6 } },
  particles: {
    barrel: {
      emit: [
        { particle: 'bolt', rate: 0, direction: [0, 1, 0], speed: 42 },
        { particle: 'flash', rate: 0 },
      ],
    },
    bolt: {
      life: 1.5,
      variables: { damage: 1 },
      colliders: [{ type: 'world', kill: true }],
      look: { size: { formula: '0.25 + 0.15 * damage' }, stretch: 0.04, blend: 'add', intensity: 6 },
    },
  },
};

/** A mine breaks into chips of its own colours. The game listens to its shards, which set off other mines. */
export const blast = {
  version: 1,
  start: 'mine',
  includes: { fire: { effect: explosion, scale: 0.6 } },
  particles: {
    mine: {
      emit: [
        { particle: 'fire', count: 1, shape: { type: 'sphere', offset: [0, -0.9, 0] } },
        { particle: 'chip', count: 140, shape: { type: 'mesh' }, speed: [4, 16], inherit: { color: true } },
        { particle: 'shard', count: 14, shape: { type: 'ring', radius: 0.5, even: true }, speed: [13, 17] },
      ],
    },
    chip: {
      life: [1.2, 2.4],
      forces: [{ type: 'gravity' }, { type: 'drag', rate: 0.9 }],
      colliders: [{ type: 'world', radius: 0.08, bounce: [0.3, 0.6], friction: 0.4 }],
      look: { sprite: { polygon: 3 }, size: through(0.4, 0.4, 0.4, 0), tumble: 400, intensity: 2.5 },
    },
    shard: {
      life: [0.35, 0.5],
      variables: { damage: 2 },
      colliders: [{ type: 'world', bounce: 0.8 }],
      look: { size: 0.2, color: cooling, blend: 'add', intensity: 4, trail: { duration: 0.15 } },
    },
  },
};
