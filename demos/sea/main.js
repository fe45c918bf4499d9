import { startClimb } from '../shared/climb.js';
import { CountedPlay } from '../shared/counted-play.js';
import { sea } from './effect.js';

const counts = [2, 5, 10, 20, 35, 50, 75, 100, 150, 200, 300, 400].map((n) => n * 1000);

await startClimb({
  ...{ noun: 'drops', counts, firstCount: 10_000, stillAt: 1 },
  // Sixty frames a second, with a little room for a late one.
  pace: { quick: 17.5, slow: 19 },
  stage: { backend: 'webgpu', capacity: counts.at(-1) + 1 },
  effects: [sea],
  create: (stage) => new CountedPlay(stage, { effect: sea, fillTime: 1.5, step: 1 / 60, restarts: true }),
});
