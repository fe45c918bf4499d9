// The effect of a dissolve. It is a function of one parameter, so it runs backwards as well.
import type { Effect } from '../../effect/index.js';
import { overlayCamera } from '../../stage/overlay.js';

/** The share of the progress in which the wipe crosses the element. In the rest, the last dust flies. */
export const wipeShare = 0.5;
/** In CSS pixels. The wipe starts and ends this far outside the element, for its shadow. */
export const margin = 48;

const smallestGrain = 2;
const mostGrains = 40000;
/** In CSS pixels. Grains overlap, or their soft edges would show as a grid. */
const overlap = 1.5;

/** Square grains that each show their part of a picture, which is so many CSS pixels large. */
export function dustOf(image: string, width: number, height: number): Effect {
  const grain = Math.max(smallestGrain, Math.sqrt((width * height) / mostGrains));
  const [columns, rows] = [width, height].map((side) =>
    Math.min(mostGrains / 4, Math.ceil(side / grain)),
  ) as [number, number];
  const unit = overlayCamera.pixelsPerUnit;
  const place = [
    // They lie still for a while after the wipe has passed, and so hide its straight edge.
    'away = clamp((params.progress - bared - 0.02 - 0.14 * wait) / 0.34, 0, 1)',
    'position = home + away ** 1.5 * (vec3(1.3, 0.9, 0) + 0.7 * curl(home * 0.9 + vec3(0, 0, 0.8 * away)) + 1.2 * scatter)',
  ];
  return {
    version: 1,
    start: 'card',
    params: { progress: 0, cells: [columns, rows, 1], size: [width / unit, height / unit, 0] },
    images: { card: { image } },
    particles: {
      card: { emit: [{ particle: 'grain', count: columns * rows }] },
      grain: {
        space: 'local',
        variables: {
          middle: {
            formula:
              '(vec2(index % params.cells.x, floor((index + 0.5) / params.cells.x)) + 0.5) / params.cells.xy',
          },
          home: { formula: 'vec3(middle - 0.5, 0) * params.size' },
          reach: { formula: `1 / params.cells.xy + ${overlap / unit} / params.size.xy` },
          // The progress at which the wipe comes to it.
          bared: {
            formula: `${wipeShare} * ((middle.x - reach.x) * params.size.x + ${margin / unit}) / (params.size.x + ${(2 * margin) / unit})`,
          },
          wait: { formula: 'clamp(0.35 + 0.5 * noise(1.6 * home) + 0.5 * (random() - 0.5), 0, 1)' },
          scatter: { formula: 'vec3(random() - 0.5, random() - 0.5, 0)' },
          away: 0,
        },
        birth: place,
        step: place,
        look: {
          sprite: 'square',
          size: { formula: '1 - 0.6 * sqrt(away)' },
          width: { formula: 'reach.x * params.size.x' },
          height: { formula: 'reach.y * params.size.y' },
          color: { formula: 'sample(images.card, clamp(middle + (uv - 0.5) * reach, 0, 1))' },
          opacity: { formula: 'params.progress > bared ? 1 - away ** 2 : 0' },
        },
      },
    },
  };
}
