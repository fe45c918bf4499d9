// What each of the manager's calls costs from JavaScript.
import { inProcess } from '../child.js';
import { measuredOn, table } from '../markdown.js';

/** @type {import('../run.js').Part} */
export function measure({ dist, repeat }) {
  const rounds = Array.from({ length: repeat }, () => inProcess('sparkfield/manager-calls.js', [dist]));
  const rows = Object.keys(rounds[0]).map((call) => [
    `\`manager.${call}\``,
    Math.min(...rounds.map((round) => round[call])),
  ]);
  return [table(['From JavaScript', 'ns a call'], rows), measuredOn()];
}
