import { startClimb } from '../shared/climb.js';
import { CountedPlay } from '../shared/counted-play.js';
import { fillTime, sky } from './effect.js';

await startClimb({
  noun: 'sparks',
  counts: [25, 50, 100, 200, 500, 1000].map((n) => n * 1000),
  firstCount: 200_000,
  stillAt: fillTime,
  stage: { backend: 'webgpu', capacity: 1_200_000, bloom: { strength: 0.6, threshold: 0.1 } },
  effects: [sky],
  create: (stage) => new CountedPlay(stage, { effect: sky, fillTime, step: 1 / 20, restarts: false }),
});
