// Those that the smaller script-tag file leaves out.
export { attractor } from './attractor.js';
export { beam } from './beam.js';
export { bubbles } from './bubbles.js';
export { constellation } from './constellation.js';
export { explosion } from './explosion.js';
export { portal } from './portal.js';
export { slash } from './slash.js';
export { tornado } from './tornado.js';
