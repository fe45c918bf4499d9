// Fireworks over a whole horizon. Rockets burst into stars, and each star sheds sparks.

const [stars, starLife] = [1500, 2];
const [sparksASecond, sparkLife] = [16, 0.8];
/** How many particles live at a time, for each rocket a second. */
const ofOneRocket = stars * starLife * (1 + sparksASecond * sparkLife);

/** Seconds from a change of `count` until there are that many. */
export const fillTime = 5;

/** @type {import('sparkfield').Effect} */
export const sky = {
  version: 1,
  start: 'shore',
  params: { count: 1e6 },
  view: { center: [0, 30, 0], size: [130, 64, 0] },
  particles: {
    shore: {
      emit: [
        {
          particle: 'rocket',
          rate: { param: 'count', times: 1 / ofOneRocket },
          shape: { type: 'box', size: [125, 0, 70], offset: [0, 0, -30] },
          direction: [0, 1, 0],
          spread: 9,
          speed: [18, 52],
        },
      ],
    },
    rocket: {
      life: [1.3, 1.7],
      forces: [{ type: 'gravity' }, { type: 'drag', rate: 0.15 }],
      look: {
        size: 0.3,
        color: {
          pick: ['#ff2a4a', '#ff7a1a', '#ffb83a', '#2aff7a', '#22c4ff', '#3d62ff', '#a84aff', '#ff3fb4'],
        },
        blend: 'add',
        intensity: 3,
        trail: { duration: 0.5, points: 4 },
      },
      emit: [
        {
          particle: 'star',
          on: 'death',
          count: stars,
          shape: { type: 'sphere', radius: 0.1, even: true },
          spread: 2,
          speed: { formula: '(index % 4 == 0 ? 0.5 : 1) * (13 + 2 * random())' },
          inherit: { color: true, velocity: 0.1 },
        },
      ],
    },
    star: {
      life: [0.8 * starLife, 1.2 * starLife],
      forces: [
        { type: 'gravity', acceleration: [0, -1.8, 0] },
        { type: 'drag', rate: 1.3 },
      ],
      look: {
        size: 0.17,
        opacity: {
          overLife: [
            [0, 0.05],
            [0.3, 0.9],
            [0.7, 0.9],
            [1, 0],
          ],
        },
        blend: 'add',
        intensity: 6,
        flicker: { amount: 0.5 },
      },
      emit: [{ particle: 'spark', rate: sparksASecond, speed: [0, 0.25], inherit: { color: true } }],
    },
    spark: {
      life: [0.5 * sparkLife, 1.5 * sparkLife],
      forces: [
        { type: 'gravity', acceleration: [0, -1, 0] },
        { type: 'drag', rate: 2 },
      ],
      look: {
        size: 0.13,
        opacity: {
          overLife: [
            [0, 0.3],
            [1, 0],
          ],
        },
        blend: 'add',
        intensity: 3.5,
      },
    },
  },
};
