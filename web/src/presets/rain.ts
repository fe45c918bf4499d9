import type { Effect } from '../effect/index.js';
import { measureView } from './weather.js';

/** Rain that splashes and ripples on the level, or else on the ground at y = 0, or with `fill` near the foot of the view. */
export const rain: Effect = {
  version: 1,
  start: 'sky',
  params: {
    rate: { default: 1500, min: 0, max: 4000 },
    wind: { default: 3.5, min: -8, max: 8 },
    color: '#c4dcff',
    fill: { default: 0, min: 0, max: 1 },
  },
  view: { center: [0, 3, 0], size: [14, 9, 0] },
  particles: {
    sky: {
      variables: { seen: [0, 0, 0], width: 32, top: [0, 12, -3] },
      step: [
        measureView,
        // The longer the fall, the further the wind takes a drop.
        'width = max(32, 1.4 * seen.x + 0.7 * seen.y)',
        'top = (params.fill > 0 ? viewCenter : vec3(0, 3, 0)) + vec3(0, max(9, seen.y / 2 + 4), -3)',
      ],
      emit: [
        {
          particle: 'drop',
          rate: { formula: 'params.rate * min(8, width / 32)' },
          shape: { type: 'box', size: [{ formula: 'width' }, 0, 18], offset: { formula: 'top' } },
          speed: -14,
        },
      ],
    },
    ripple: {
      life: [0.5, 0.9],
      look: {
        sprite: 'ring',
        facing: 'normal',
        size: {
          overLife: [
            [0, 0],
            [1, [0.5, 1.2]],
          ],
          ease: 'out',
        },
        color: { param: 'color', times: '#79c' },
        opacity: {
          overLife: [
            [0, 0.7],
            [1, 0],
          ],
        },
      },
    },
    drop: {
      life: { formula: 'clamp(viewSize.y / 10, 2, 10)' },
      forces: [{ type: 'wind', velocity: [{ param: 'wind' }, [-19, -14], 0], rate: 5 }],
      colliders: [
        {
          type: 'plane',
          center: [0, { formula: 'params.fill > 0 ? viewCenter.y - viewSize.y / 2 + 1.5 : 0' }, 0],
          kill: true,
          fallback: true,
        },
      ],
      look: {
        size: 0.06,
        // The bluer ones are what shows on a white page.
        color: { param: 'color', times: { pick: ['white', ['#47b', '#9bd'], '#57a'] } },
        opacity: [0.5, 1],
        stretch: 0.06,
      },
      emit: [
        {
          particle: 'ripple',
          on: 'collision',
          count: 1,
          probability: 0.35,
          alignToNormal: true,
          shape: { type: 'sphere', offset: [0, 0.02, 0] },
        },
        {
          particle: 'splash',
          on: 'collision',
          count: 5,
          alignToNormal: true,
          shape: { type: 'cone', angle: 40 },
          speed: [1, 3],
        },
      ],
    },
    splash: {
      life: [0.2, 0.4],
      forces: [{ type: 'gravity' }],
      look: {
        size: 0.07,
        color: { param: 'color', times: ['#58b', 'white'] },
        opacity: {
          overLife: [
            [0, 1],
            [1, 0],
          ],
          ease: 'in',
        },
        stretch: 0.02,
      },
    },
  },
};
