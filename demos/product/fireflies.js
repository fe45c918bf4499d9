/** Opacity that rises and falls twice, and starts and ends unseen. */
const pulse = [
  [0, 0],
  [0.2, 1],
  [0.45, 0.25],
  [0.7, 1],
  [1, 0],
];

const meadow = (particle, rate) => ({
  particle,
  rate,
  shape: { type: 'box', size: [20, 9, 6], offset: [1, -1, 0] },
});

const drift = [
  { type: 'turbulence', strength: 0.7, size: 2.5 },
  { type: 'gravity', acceleration: [0, 0.12, 0] },
  { type: 'drag', rate: 0.9 },
];

function light(size, opacity, look) {
  return {
    life: [5, 9],
    forces: drift,
    look: {
      size,
      color: { param: 'light' },
      opacity: { overLife: pulse, times: opacity },
      blend: 'add',
      ...look,
    },
  };
}

/** Slow points of light, with a few out of focus in front. */
export const fireflies = {
  version: 1,
  start: 'meadow',
  params: { light: '#ffb454' },
  view: { size: [16, 9, 0] },
  particles: {
    meadow: { emit: [meadow('firefly', 22), meadow('mote', 60), meadow('blur', 2.5)] },
    firefly: light([0.1, 0.26], [0.6, 1], { intensity: 2.2 }),
    mote: light([0.03, 0.07], [0.3, 0.9], { intensity: 1.5 }),
    blur: light([0.3, 0.7], [0.02, 0.07], { sprite: 'disc' }),
  },
};
