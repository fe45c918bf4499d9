import { startClimb } from '../shared/climb.js';
import { fillTime, lights, stars } from './effects.js';
import { counts, firstCount, Galaxy } from './galaxy.js';
import { stirrer } from './stirrer.js';

const stir = stirrer(/** @type {HTMLElement} */ (document.getElementById('stage')));

await startClimb({
  ...{ noun: 'stars', counts, firstCount, stillAt: fillTime },
  stage: {
    capacity: 1.05 * counts.at(-1),
    bloom: { strength: 0.7, threshold: 0.05 },
    camera: { pitch: 42, fov: 32 },
  },
  effects: [stars, lights],
  create: (stage) => new Galaxy(stage),
  onFrame(galaxy, stage, seconds) {
    galaxy.turn(seconds);
    galaxy.set(stir(stage, seconds));
  },
});
