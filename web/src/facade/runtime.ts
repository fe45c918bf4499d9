// What the main entry loads on its first call, as one file.
export { playBurst } from '../page/burst/index.js';
export { createStage } from '../stage/index.js';
export { createWorld } from '../world/index.js';
