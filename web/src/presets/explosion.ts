import type { Effect } from '../effect/index.js';

/** A blast on the level, or else on the ground at y = 0: a flash, a fireball that rolls into smoke, a shock ring and debris. */
export const explosion: Effect = {
  version: 1,
  start: 'charge',
  params: {
    power: { default: 1, min: 0.5, max: 1.5 },
    debris: { default: 16, min: 0, max: 60 },
    smoke: '#77706b',
  },
  view: { center: [0, 4, 0], size: [17, 14, 0] },
  particles: {
    charge: {
      emit: [
        { particle: 'flash', count: 1, shape: { type: 'sphere', offset: [0, 1, 0] } },
        {
          particle: 'probe',
          count: 1,
          shape: { type: 'sphere', offset: [0, 0.5, 0] },
          direction: [0, -1, 0],
          speed: 250,
        },
        { particle: 'shock', count: 1, shape: { type: 'sphere', offset: [0, 0.1, 0] } },
        {
          particle: 'dust',
          count: 44,
          shape: { type: 'ring', radius: 1, even: true, offset: [0, 0.4, 0] },
          speed: { param: 'power', times: [13, 18] },
        },
        {
          particle: 'fireball',
          count: 36,
          shape: { type: 'hemisphere', radius: 0.5, offset: [0, 0.9, 0] },
          speed: { param: 'power', times: [3, 17] },
        },
        {
          particle: 'cloud',
          count: 30,
          delay: 0.05,
          shape: { type: 'hemisphere', radius: 0.8, offset: [0, 0.9, 0] },
          speed: { param: 'power', times: [3, 16] },
        },
        {
          particle: 'rock',
          count: { param: 'debris' },
          shape: { type: 'cone', angle: 62, offset: [0, 0.3, 0] },
          speed: { param: 'power', times: [9, 16] },
        },
        { particle: 'ray', count: 14, shape: { type: 'hemisphere', offset: [0, 0.5, 0] }, speed: 1 },
        {
          particle: 'spark',
          count: 130,
          shape: { type: 'hemisphere', offset: [0, 0.1, 0] },
          speed: { param: 'power', times: [6, 30] },
        },
      ],
    },
    // It finds the ground to scorch, if any is near.
    probe: {
      life: 0.01,
      colliders: [{ type: 'plane', kill: true, fallback: true }],
      emit: [
        {
          particle: 'scorch',
          on: 'collision',
          count: 1,
          alignToNormal: true,
          shape: { type: 'sphere', offset: [0, 0.02, 0] },
        },
      ],
    },
    scorch: {
      life: 3.2,
      look: {
        sprite: 'smoke',
        facing: 'normal',
        size: { param: 'power', times: 9 },
        color: 'black',
        opacity: { formula: 'min(20 * progress, 1 - progress ** 3)' },
      },
    },
    shock: {
      life: 0.5,
      look: {
        mesh: { type: 'ring', inner: 0.8, feather: 1 },
        size: { formula: '15 * params.power * (1 - (1 - progress) ** 3)' },
        color: { formula: 'rgb(1, 0.85 - 0.5 * progress, 0.6 - 0.6 * progress, (1 - progress) ** 2)' },
        erosion: { across: 14, along: 2.5, softness: 0.7 },
        blend: 'add',
        intensity: 2,
      },
    },
    dust: {
      life: [1.2, 2],
      forces: [{ type: 'drag', rate: 3.2 }],
      look: {
        sprite: 'smoke',
        size: { formula: '1 + 2.4 * sqrt(progress)' },
        color: '#8a7866',
        opacity: { formula: '0.5 * (1 - progress)' },
        rotation: [0, 360],
        erosion: { across: 2, along: 2, softness: 0.7 },
        light: {},
        soft: { floor: 0 },
      },
    },
    rock: {
      life: [1.8, 2.8],
      forces: [
        { type: 'gravity', acceleration: [0, -18, 0] },
        { type: 'drag', rate: 0.4 },
      ],
      colliders: [{ type: 'plane', bounce: 0.3, friction: 0.7, fallback: true }],
      emit: [{ particle: 'wisp', perDistance: 4, duration: [0.2, 0.7] }],
      look: {
        mesh: { type: 'box' },
        size: { formula: 'min(1, 6 - 6 * progress)', times: [0.14, 0.4] },
        height: [0.5, 1],
        depth: [0.5, 1.4],
        color: { formula: 'mix(rgb(1, 0.5, 0.15), rgb(0.34, 0.3, 0.27), min(1, 2.5 * progress))' },
        turn: [[0, 360], 0, 0],
        turnRate: { formula: 'velocity.zyx * 90' },
      },
    },
    wisp: {
      life: [0.5, 1],
      look: {
        sprite: 'smoke',
        size: { formula: '0.4 + progress' },
        color: { formula: 'mix(rgb(1, 0.55, 0.15), params.smoke, min(1, 7 * progress))' },
        opacity: { formula: '0.8 * (1 - progress) ** 2' },
        rotation: [0, 360],
      },
    },
    cloud: {
      life: [2.2, 3.4],
      forces: [
        { type: 'drag', rate: 4 },
        { type: 'gravity', acceleration: [0, [2, 8], 0] },
        { type: 'turbulence', strength: 2, size: 3 },
      ],
      look: {
        sprite: 'smoke',
        sort: true,
        size: { formula: 'params.power * (2.4 + 3.4 * sqrt(progress))', times: [0.7, 1.1] },
        color: { formula: 'mix(rgb(0.8, 0.3, 0.08), params.smoke, smoothstep(0, 0.3, progress))' },
        opacity: { formula: 'min(12 * progress, 1 - progress ** 3)' },
        rotation: [0, 360],
        spin: [-25, 25],
        erosion: { amount: { formula: '0.7 * progress ** 2' }, across: 2, along: 2, softness: 0.7 },
        light: { ambient: 0.3 },
        soft: { floor: 0 },
      },
    },
    fireball: {
      life: [0.7, 1.5],
      forces: [
        { type: 'drag', rate: 5 },
        { type: 'gravity', acceleration: [0, 9, 0] },
      ],
      look: {
        sprite: 'smoke',
        sort: true,
        size: { formula: 'params.power * (5.2 - 3.2 * (1 - progress) ** 4)', times: [0.7, 1.1] },
        color: {
          overLife: [
            [0, 'white'],
            [0.35, '#fed'],
            [0.65, '#c85'],
            [1, '#211'],
          ],
        },
        ramp: ['#100', '#720', '#e61', '#fb3', '#fea'],
        intensity: { formula: '1 + 2.5 * (1 - progress) ** 2' },
        blend: { formula: 'min(1, 0.3 + 2 * progress)' },
        rotation: [0, 360],
        spin: [-50, 50],
        erosion: { amount: { formula: 'progress ** 2' }, across: 2.5, along: 2.5, softness: 0.5 },
        scroll: [0, 0, 1],
        soft: { floor: 0 },
      },
    },
    spark: {
      life: [0.4, 1.6],
      forces: [{ type: 'gravity' }, { type: 'drag', rate: 1.8 }],
      colliders: [{ type: 'plane', kill: true, fallback: true }],
      look: {
        size: [0.04, 0.1],
        stretch: 0.07,
        color: {
          overLife: [
            [0, '#fec'],
            [0.5, '#f82'],
            [1, '#f300'],
          ],
        },
        blend: 'add',
        intensity: 5,
      },
    },
    ray: {
      life: [0.1, 0.22],
      look: {
        facing: 'velocity',
        pivot: [0, -0.35, 0],
        size: { param: 'power' },
        width: { formula: '0.7 - 0.7 * progress' },
        height: { formula: 'sqrt(progress)', times: [7, 15] },
        color: '#fb6',
        blend: 'add',
        intensity: 4,
      },
    },
    flash: {
      life: 0.18,
      look: {
        size: { formula: 'params.power * (8 + 7 * progress)' },
        color: '#fa5',
        opacity: { formula: '(1 - progress) ** 3' },
        blend: 'add',
        intensity: 4,
      },
    },
  },
};
