export { checkEffect, type CheckedEffect } from './check-effect.js';
export { parseColor } from './color.js';
export { nearest } from './nearest.js';
export type { Effect, SpriteSource } from './types.js';
