// The player as a module of its own holds it, if its effect has no pictures.
export { define as default } from './define.js';
