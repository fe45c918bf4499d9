// What stands where, for any host. The space is right-handed.
import * as effects from './effects.js';

export const night = '#17234a';
export const fog = { near: 12, far: 46 };
export const eye = { position: [0, 3, 11], target: [0, 2.2, 0], fov: 42 };
export const moon = { position: [-9, 14, 7], color: '#8fa8ff' };
export const lanternColor = '#8fffd0';
export const lanternAt = (time) => [3 * Math.sin(0.6 * time + 1), 3.8, 2.4 * Math.cos(0.6 * time + 1)];

/** @param {number} count @param {(k: number) => object} make */
const times = (count, make) => Array.from({ length: count }, (_, k) => make(k));
const around = (angle, distance, y) => [distance * Math.sin(angle), y, distance * Math.cos(angle)];

const firewood = times(5, (k) => ({
  radii: [0.14, 0.11],
  height: 1.5,
  position: around(1.26 * k, 0.42, 0.36),
  rotation: [-1.05, 1.26 * k],
}));

const seats = [2.5, 4].map((angle) => ({
  radii: [0.3, 0.27],
  height: 2.4,
  position: around(angle, 3, 0.26),
  rotation: [Math.PI / 2, angle + Math.PI / 2],
}));

const kerb = times(13, (k) => ({
  radii: [0.3, 0.15],
  height: 0.22 + 0.05 * (k % 3),
  position: around((2 * Math.PI * k) / 13, 1.25, 0.1),
  rotation: [0.25, 2 * k],
}));

/** Three tiers to a tree. */
const firs = times(40, (k) => {
  const [angle, distance] = [1.85 + ((k * 0.618) % 1) * 2.6, 9 + 0.55 * k];
  const height = 5 + ((k * 0.37) % 1) * 4;
  return times(3, (tier) => ({
    radii: [(0.25 - 0.06 * tier) * height, 0],
    height: (0.55 - 0.07 * tier) * height,
    position: around(angle, distance, (0.28 + 0.255 * tier) * height),
    rotation: [0, k + tier],
  }));
}).flat();

/** By colour. Each is a tapered trunk: its bottom and top radius, its height, and where it stands. */
export const solids = { '#4a3526': [...firewood, ...seats], '#77736e': kerb, '#2f5a3c': firs };

/** A trunk too. Its cloth lets light through, so the fireflies behind it must be drawn first. */
export const tent = {
  radii: [1.9, 0],
  height: 3,
  position: [4.6, 1.5, -1.2],
  rotation: [0, 0.3],
  color: '#e8b070',
  opacity: 0.85,
};

export const plays = [
  [effects.campfire, {}],
  [effects.geyser, { position: [-4.6, 0, -0.5], scale: 0.8 }],
  [effects.fireflies, { position: [4.6, 1.8, -4] }],
  [effects.fireflies, { position: [3.8, 1.3, 1.6] }],
];
