// Those that the smaller script-tag file cannot play.
export { bubbles } from './bubbles.js';
export { constellation } from './constellation.js';
