import { literal } from './literal.js';

/**
 * Lines of code that play a preset again and again, with the visitor's values, as its page does.
 * @param {string} name
 * @param {number} seconds
 * @param {object} params
 * @param {string} [more] Other options of the play.
 */
export const replayLines = (name, seconds, params, more = '') => [
  `const params = ${literal(params)};`,
  'let last = fx;',
  'setInterval(() => {',
  '  last.clear();',
  `  last = stage.play(${name}, { params${more && `, ${more}`} });`,
  `}, ${Math.round(1000 * seconds)});`,
];
