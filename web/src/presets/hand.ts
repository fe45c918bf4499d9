// How the pointer stirs the presets that fill a tank.
import type { Effect } from '../effect/index.js';

type Type = Effect['particles'][string];

/** The pointer's velocity is `hand`. A jump, as when a finger comes down, is no movement. */
export const hand = { formula: 'vec3(0)' };
export const seen = { formula: 'pointer' };
export const feelHand = 'hand = distance(pointer, seen) < 4 ? (pointer - seen) / dt : vec3(0)';
export const seePointer = 'seen = pointer';

/** What is near goes along with a moving pointer, and is lifted by a pressed one. */
export const handForce: NonNullable<Type['forces']>[number] = {
  type: 'field',
  acceleration: {
    formula: `smoothstep(1, 0.4, 12 * distance(position, pointer) / (params.reach * sqrt(viewSize.x * viewSize.y)))
      * (pointerDown ? 45 * (pointer - position) + 7 * (hand - velocity) : min(14, 3 * length(hand)) * (hand - velocity))`,
  },
};
