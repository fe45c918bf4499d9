// Lengths are in units of 50 pixels, and y is up, as in every effect.

export const steam = {
  version: 1,
  start: 'chimney',
  particles: {
    chimney: {
      emit: [
        { particle: 'puff', count: 7, every: 0.13, direction: [0, 1, 0], spread: 14, speed: [1.8, 3.6] },
        { particle: 'ember', rate: 30, direction: [0, 1, 0], spread: 22, speed: [2, 5] },
      ],
    },
    puff: {
      life: [2, 3.6],
      forces: [
        { type: 'drag', rate: 2 },
        { type: 'gravity', acceleration: [-1, 0.7, 0] },
        { type: 'turbulence', strength: 1.2 },
      ],
      look: {
        sprite: 'smoke',
        size: {
          overLife: [
            [0, 0.4],
            [1, 2.4],
          ],
          ease: 'out',
        },
        color: {
          overLife: [
            [0, '#ffe2c4'],
            [0.15, '#e4c8e0'],
            [1, '#8070b0'],
          ],
        },
        opacity: {
          overLife: [
            [0, 0.7],
            [0.3, 0.3],
            [1, 0],
          ],
        },
        rotation: [0, 360],
        spin: [-25, 25],
      },
    },
    ember: {
      life: [0.5, 1.4],
      forces: [
        { type: 'drag', rate: 1.5 },
        { type: 'gravity', acceleration: [-1, -2, 0] },
      ],
      look: {
        size: [0.06, 0.13],
        color: {
          overLife: [
            [0, '#ffd080'],
            [1, '#ff400000'],
          ],
        },
        blend: 'add',
        intensity: 4,
      },
    },
  },
};

/** `coin` is a texture of Pixi's, which the page names when it makes the particles. */
export const coins = {
  version: 1,
  start: 'purse',
  particles: {
    purse: { emit: [{ particle: 'coin', count: 16, direction: [0, 1, 0], spread: 20, speed: [4, 9] }] },
    coin: {
      life: [2.2, 3],
      forces: [{ type: 'gravity', acceleration: [0, -16, 0] }],
      birth: ['velocity.z = 0'],
      colliders: [
        { type: 'world', layers: [0], bounce: [0.3, 0.5], friction: 0.4 },
        { type: 'world', layers: [1], kill: true },
      ],
      look: {
        sprite: { texture: 'coin' },
        size: {
          overLife: [
            [0.85, 0.46],
            [1, 0],
          ],
        },
        tumble: 400,
      },
      emit: [{ particle: 'glint', rate: 3 }],
    },
    glint: {
      life: 0.4,
      look: {
        sprite: 'star',
        size: {
          overLife: [
            [0, 0.22],
            [1, 0],
          ],
        },
        color: '#ffe9a0',
        spin: 200,
        blend: 'add',
      },
    },
  },
};

/** For a coin that ends in the wagon. */
export const prize = {
  version: 1,
  start: 'score',
  particles: {
    score: { emit: [{ particle: 'point', count: 1, direction: [0, 1, 0], spread: 20, speed: [3, 5] }] },
    point: {
      life: 1,
      forces: [{ type: 'drag', rate: 2 }],
      look: {
        sprite: { text: '+1' },
        size: 0.6,
        color: '#ffe9a0',
        opacity: { formula: '1 - progress ** 3' },
      },
    },
  },
};
