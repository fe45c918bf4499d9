import { fire } from 'sparkfield/presets';

const fade = (peak) => ({ formula: `${peak} * min(8 * progress, 1 - progress)` });
const rising = (lift, swirl) => [
  { type: 'gravity', acceleration: [0.15, lift, 0] },
  { type: 'turbulence', strength: swirl, size: 0.9, speed: 1.5 },
  { type: 'drag', rate: 1.4 },
];

export const campfire = {
  version: 1,
  start: 'hearth',
  includes: { flames: { effect: fire, scale: 0.6, params: { radius: 1.05 } } },
  particles: {
    hearth: {
      emit: [
        { particle: 'glow', count: 1, shape: { type: 'sphere', offset: [0, 1.2, 0] } },
        { particle: 'flames', count: 1, shape: { type: 'sphere', offset: [0, 0.22, 0] } },
        { particle: 'smoke', rate: 16, shape: { type: 'disc', radius: 0.3, offset: [0, 2.2, 0] } },
        { particle: 'heat', rate: 5, shape: { type: 'disc', radius: 0.3, offset: [0, 1.4, 0] } },
        {
          particle: 'spark',
          rate: 1.3,
          shape: { type: 'cone', angle: 42, offset: [0, 0.6, 0] },
          speed: [4, 6],
        },
      ],
    },
    glow: {
      look: {
        size: 0.01,
        color: '#ff9a45',
        flicker: { amount: 0.3, rate: 9 },
        pointLight: { intensity: 11, range: 11 },
      },
    },
    smoke: {
      life: [3.5, 5],
      forces: rising(1.7, 1),
      look: {
        sprite: 'smoke',
        sort: true,
        size: { formula: '0.9 + 2.6 * progress', times: [0.7, 1.1] },
        color: '#aaa',
        opacity: fade(0.35),
        rotation: [0, 360],
        spin: [-25, 25],
        light: {},
      },
    },
    heat: {
      life: 1.4,
      forces: rising(3, 1),
      look: {
        size: 2,
        opacity: 0,
        distortion: { formula: '0.012 * sin(PI * progress) * curl(vec3(4 * uv + 9 * random(), 1.5 * age))' },
      },
    },
    spark: {
      life: [1.8, 2.4],
      forces: [{ type: 'gravity', acceleration: [0, -7, 0] }],
      colliders: [{ type: 'plane', center: [0, 0.15, 0], bounce: 0.5, friction: 0.3 }],
      look: {
        size: 0.07,
        color: '#fb6',
        opacity: { formula: '1 - progress ** 3' },
        stretch: 0.04,
        blend: 'add',
        intensity: 9,
        pointLight: { intensity: 0.6, range: 3 },
      },
    },
  },
};

/** It throws up the scene's own stones, out of a mist that fades against the ground. */
export const geyser = {
  version: 1,
  start: 'vent',
  particles: {
    vent: {
      emit: [
        { particle: 'stone', rate: 7, shape: { type: 'cone', angle: 14 }, speed: [5, 8] },
        { particle: 'mist', rate: 5, shape: { type: 'disc', radius: 0.8 }, speed: 0.25 },
      ],
    },
    stone: {
      life: 3,
      forces: [{ type: 'gravity' }],
      colliders: [{ type: 'plane', center: [0, 0.15, 0], bounce: 0.3, friction: 0.6 }],
      look: {
        mesh: { host: 'stone' },
        size: { formula: 'min(1, 6 - 6 * progress)', times: [0.25, 0.5] },
        turn: [[0, 360], [0, 360], 0],
        turnRate: { formula: 'velocity.zyx * 60' },
      },
    },
    mist: {
      life: 3,
      look: {
        sprite: 'smoke',
        size: [1.8, 2.6],
        opacity: fade(0.5),
        rotation: [0, 360],
        light: {},
        soft: { distance: 0.6 },
      },
    },
  },
};

export const fireflies = {
  version: 1,
  start: 'swarm',
  particles: {
    swarm: { emit: [{ particle: 'fly', rate: 9, shape: { type: 'box', size: [4.5, 2.2, 1] }, speed: 0.3 }] },
    fly: {
      life: [2.5, 5],
      forces: [{ type: 'turbulence', strength: 1.2 }, { type: 'drag' }],
      look: {
        size: [0.07, 0.13],
        color: '#cf5',
        opacity: { formula: 'sin(PI * progress) * (0.6 + 0.4 * sin(5 * age))' },
        blend: 'add',
        intensity: 4,
      },
    },
  },
};
