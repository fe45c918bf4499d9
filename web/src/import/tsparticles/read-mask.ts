// Chooses among a `canvasMask`, a `polygon` mask and `poisson`.
import { code } from '../code.js';
import type { Pictures } from '../pictures/index.js';
import type { Settings } from '../settings.js';
import { canvasMask } from './canvas-mask.js';
import type { Mask } from './mask.js';
import { polygonMask } from './polygon-mask.js';
import { type Scene, shapeAt } from './scene.js';

/** Steps by the powers of the plastic number keep their distance, however many are taken. */
function evenSpread(poisson: Settings): Mask | undefined {
  if (!poisson.enabled()) return undefined;
  if (poisson.at('radius').number())
    poisson.at('radius').warn('Particles are spread evenly over the whole view.');
  poisson.ignore('retries', 'dimensions');
  const spot = code`fract(index * vec3(0.754878, 0.56984, 0) + vec3(random(), random(), 0)) - 0.5`;
  return { shape: shapeAt(code`viewCenter + viewSize * (${spot})`) };
}

export async function readMask(file: Settings, scene: Scene, pictures: Pictures): Promise<Mask | undefined> {
  const masks = [
    await canvasMask(file, scene.pixel, pictures),
    polygonMask(file, scene, pictures),
    evenSpread(file.at('poisson')),
  ];
  return masks.find(Boolean);
}
