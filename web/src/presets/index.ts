// Ready-made effects. Each is plain data, and a bundler keeps only those that are imported.
export { confetti } from './confetti.js';
export { fire } from './fire.js';
export { fireworks, shell } from './fireworks.js';
export { fountain } from './fountain.js';
export { lightning } from './lightning.js';
export { rain } from './rain.js';
export { smoke } from './smoke.js';
export { snow } from './snow.js';
export { sparks } from './sparks.js';
export { trail } from './trail.js';
export { vortex } from './vortex.js';
export { word } from './word.js';
export * from './full-only.js';
