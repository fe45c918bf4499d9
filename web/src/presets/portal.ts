import type { Effect } from '../effect/index.js';

/** A ring of cold fire about a whirling funnel. It stands upright, and faces +z. */
export const portal: Effect = {
  version: 1,
  start: 'gate',
  params: {
    swirl: { default: 1, min: -3, max: 3 },
    sparks: { default: 260, min: 0, max: 800 },
    rim: '#8a3cff',
    depths: '#22b8ff',
  },
  view: { size: [9.5, 9, 0] },
  particles: {
    gate: {
      emit: [
        { particle: 'void', count: 1 },
        { particle: 'eye', count: 1, shape: { type: 'sphere', offset: [0, 0, -2] } },
        { particle: 'ripple', rate: 5 },
        { particle: 'arm', rate: 28 },
        {
          particle: 'flame',
          rate: 150,
          shape: { type: 'ring', radius: 3, plane: 'xy' },
          speed: [0.5, 2],
          spread: 90,
        },
        { particle: 'band', rate: 6 },
        {
          particle: 'spark',
          rate: { param: 'sparks' },
          shape: { type: 'ring', radius: 3, plane: 'xy' },
          speed: [0.5, 2],
          spread: 70,
        },
      ],
    },
    void: {
      space: 'local',
      look: {
        mesh: { type: 'ball', solid: false },
        facing: [0, 0, 1],
        size: 6,
        height: 0.12,
        color: '#05020f',
        opacity: { formula: 'min(3 * age, 0.92)' },
      },
    },
    eye: {
      space: 'local',
      look: {
        size: { formula: 'min(age, 1.5)' },
        color: { param: 'depths' },
        blend: 'add',
        intensity: 3,
        flicker: { amount: 0.25, rate: 3 },
      },
    },
    ripple: {
      life: 2,
      space: 'local',
      step: ['position.z = -2 * progress ** 2'],
      look: {
        mesh: { type: 'ring', inner: 0.55, feather: 1 },
        facing: [0, 0, 1],
        size: { formula: '6.6 - 6 * progress' },
        color: { formula: 'mix(params.rim, params.depths, progress)' },
        opacity: { formula: '0.4 * sin(PI * progress)' },
        erosion: { amount: 0.55, across: 6, along: 4, softness: 0.4 },
        spin: { param: 'swirl', times: [80, 160] },
        blend: 'add',
      },
    },
    arm: {
      life: [1.3, 2],
      space: 'local',
      variables: { angle: [0, 6.283], radius: 3 },
      birth: ['position = radius * vec3(cos(angle), sin(angle), 0)'],
      step: [
        'angle += params.swirl * (1.5 + 4 * progress) * dt',
        'radius = 3 - 2.9 * progress',
        'position = vec3(radius * vec2(cos(angle), sin(angle)), -2 * progress ** 2)',
      ],
      look: {
        sprite: 'none',
        size: [0.04, 0.16],
        color: { formula: 'mix(params.rim, params.depths, min(1, 1.5 * progress))' },
        opacity: { formula: 'min(4 * progress, 8 - 8 * progress)' },
        trail: { duration: 0.55, points: 12, width: { formula: 'sin(PI * sqrt(progress))' } },
        blend: 'add',
        intensity: 1.6,
      },
    },
    flame: {
      life: [0.5, 0.9],
      space: 'local',
      forces: [
        { type: 'vortex', axis: [0, 0, 1], swirl: { param: 'swirl', times: 12 } },
        { type: 'drag', rate: 4 },
      ],
      look: {
        sprite: 'smoke',
        size: [0.7, 1.4],
        stretch: 0.45,
        color: { param: 'rim' },
        opacity: { formula: 'min(5 * progress, 0.7)' },
        ramp: ['#66f', '#dbf', 'white'],
        erosion: { along: 2 },
        blend: 'add',
        intensity: 2,
      },
    },
    band: {
      life: 1,
      space: 'local',
      look: {
        mesh: { type: 'ring', inner: 0.9, feather: 1 },
        facing: [0, 0, 1],
        turn: [[-4, 4], 0, [-4, 4]],
        size: [6.1, 6.5],
        color: { formula: 'mix(params.rim, rgb(1), 0.2)' },
        erosion: { amount: { formula: '1 - 0.55 * sin(PI * progress)' }, across: 5, along: 3 },
        spin: { param: 'swirl', times: [100, 220] },
        blend: 'add',
        intensity: 2,
      },
    },
    spark: {
      life: [0.4, 1.1],
      forces: [
        { type: 'vortex', axis: [0, 0, 1], swirl: { param: 'swirl', times: 11 } },
        { type: 'drag', rate: 3 },
      ],
      look: {
        size: [0.03, 0.07],
        stretch: 0.05,
        color: { formula: 'mix(rgb(1), params.rim, sqrt(progress))' },
        opacity: { formula: '1 - progress' },
        blend: 'add',
        intensity: 5,
      },
    },
  },
};
