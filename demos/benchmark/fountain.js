const life = [1.3, 1.9];

/**
 * A fountain in three tiers that keeps about `count` particles alive. The more there are, the smaller
 * and fainter each is, so that the picture and the pixels to fill stay much the same.
 * @param {number} count
 * @returns {import('sparkfield').Effect}
 */
export function fountain(count) {
  const rate = (2 * count) / (life[0] + life[1]);
  const thinning = Math.cbrt(10_000 / count);
  const tier = (share, emission) => ({ particle: 'drop', rate: share * rate, ...emission });
  return {
    version: 1,
    start: 'source',
    view: { center: [0, 2.4, 0], size: [16, 11, 4] },
    particles: {
      source: {
        emit: [
          tier(0.25, { shape: { type: 'cone', angle: 13 }, speed: [13.2, 14.2] }),
          tier(0.35, {
            shape: { type: 'cone', angle: 25, radius: 0.2, surface: true },
            speed: [11.2, 11.8],
            spread: 2,
          }),
          tier(0.4, {
            shape: { type: 'cone', angle: 43, radius: 0.5, surface: true },
            speed: [9.2, 9.6],
            spread: 2,
          }),
        ],
      },
      drop: {
        life,
        forces: [{ type: 'gravity' }, { type: 'drag', rate: 0.5 }],
        look: {
          size: 0.12 * thinning,
          opacity: thinning,
          color: {
            overLife: [
              [0, '#7fe9ff20'],
              [0.2, '#38b6ffc0'],
              [0.5, '#7a5cff'],
              [0.8, '#ff4f9a'],
              [1, '#ff8a3d00'],
            ],
          },
          blend: 'add',
        },
      },
    },
  };
}
