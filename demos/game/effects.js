// The game's effects. Each points along +y, and a play's `up` aims it.

const fade = (from) => ({
  overLife: [
    [0, from],
    [1, 0],
  ],
});
const through = (...values) => ({ overLife: values.map((value, i) => [i / (values.length - 1), value]) });
const cooling = through('#fff3d0', '#ffb040', '#ff5a14', '#a0100000');
const falling = [{ type: 'gravity' }, { type: 'drag', rate: 0.9 }];

const spark = {
  life: [0.4, 1.3],
  forces: falling,
  colliders: [{ type: 'world', bounce: [0.3, 0.6], friction: 0.1 }],
  look: { size: [0.06, 0.13], color: cooling, stretch: 0.045, blend: 'add', intensity: 5 },
};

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

/** Its streams have no rate, so it waits for `emit()`. */
export const gun = {
  version: 1,
  start: 'barrel',
  particles: {
    barrel: {
      emit: [
        { particle: 'bolt', rate: 0, direction: [0, 1, 0], speed: 42 },
        { particle: 'flash', rate: 0 },
      ],
    },
    flash: {
      life: 0.07,
      space: 'local',
      look: { size: 1.6, color: '#70ffc0', opacity: fade(1), blend: 'add', intensity: 3 },
    },
    bolt: {
      life: 1.5,
      colliders: [{ type: 'world', kill: true }],
      look: { size: 0.4, color: '#50ffb0', stretch: 0.04, blend: 'add', intensity: 6 },
    },
  },
};

/** Where a bolt meets a wall. */
export const impact = {
  version: 1,
  start: 'hit',
  particles: {
    hit: {
      emit: [
        { particle: 'glow', count: 1 },
        {
          particle: 'spark',
          count: 45,
          shape: { type: 'cone', angle: 65, offset: [0, 0.1, 0] },
          speed: [3, 15],
        },
      ],
    },
    glow: {
      life: 0.25,
      look: { size: through(2, 3.2), color: '#ffc070', opacity: fade(1), blend: 'add', intensity: 3 },
    },
    spark,
  },
};

/** Goes with the preset `explosion`. The game listens to its shards, which set off the mines that they hit. */
export const shrapnel = {
  version: 1,
  start: 'mine',
  particles: {
    mine: {
      emit: [
        { particle: 'spark', count: 90, shape: { type: 'hemisphere' }, speed: [5, 20] },
        { particle: 'shard', count: 14, shape: { type: 'ring', radius: 0.5, even: true }, speed: [13, 17] },
      ],
    },
    spark,
    shard: {
      life: [0.35, 0.5],
      colliders: [{ type: 'world', bounce: 0.8 }],
      look: { size: 0.2, color: cooling, blend: 'add', intensity: 4, trail: { duration: 0.15 } },
    },
  },
};
