// What stands where, for any host. The space is right-handed.
import * as effects from './effects.js';

export const night = '#070b18';
export const fog = { near: 12, far: 42 };
export const eye = { position: [0, 3.6, 12.5], target: [0, 2.3, 0], fov: 42 };
export const moon = { position: [-9, 14, 7], color: '#8fa8ff' };
export const lanternColor = '#8fffd0';
export const lanternAt = (time) => [3 * Math.sin(0.6 * time + 1), 3.8, 2.4 * Math.cos(0.6 * time + 1)];
export const pane = { position: [4.6, 1.5, 0.5], size: [2.6, 3], color: '#3070d0', opacity: 0.3 };

/** Each is a tapered trunk: its bottom and top radius, its height, and where it stands. */
export const logs = [0, 1, 2, 3, 4].map((k) => ({
  radii: [0.14, 0.11],
  height: 1.5,
  position: [0.42 * Math.sin(1.26 * k), 0.36, 0.42 * Math.cos(1.26 * k)],
  rotation: [-1.05, 1.26 * k],
}));

export const firs = Array.from({ length: 46 }, (_, k) => {
  const [angle, distance] = [1.75 + ((k * 0.618) % 1) * 2.8, 8 + 0.55 * k];
  const height = 6 + ((k * 0.37) % 1) * 4;
  return {
    radii: [0.22 * height, 0],
    height,
    position: [distance * Math.sin(angle), height / 2, distance * Math.cos(angle)],
    rotation: [0, k],
  };
});

export const plays = [
  [effects.campfire, {}],
  [effects.geyser, { position: [-4.6, 0, 0.5] }],
  [effects.wisp, { position: [5.3, 0.3, -1.2], params: { color: '#f63' } }],
  [effects.wisp, { position: [3.6, 0.3, 2], params: { color: '#f63' } }],
];
