import type { PolygonSprite, SpriteOption } from './types.js';

export { checkEffect } from './check-effect.js';
export type { CheckedEffect } from './checked.js';
export { parseColor } from './color.js';
export { nearest } from './nearest.js';
export { parseEffect, type ParseOptions } from './parse-effect.js';
export type { Effect } from './types.js';

/** A sprite that is not built in. */
export type SpriteSource = Exclude<SpriteOption, string | PolygonSprite>;
