// What the global `Sparkfield` has in both script-tag files.
export { burst, createStage, createWorld, parseEffect, preload, SparkfieldError } from './index.js';
export { pointsFromImage, pointsFromText } from './points/index.js';
export * as presets from './presets/index.js';
