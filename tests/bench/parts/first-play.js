// What each preset's first play costs a new engine.
import { inProcess } from '../child.js';
import { measuredOn, table } from '../markdown.js';
import { loadEntry } from '../sparkfield/load.js';

/** @type {import('../run.js').Part} */
export async function measure({ dist, repeat }) {
  // The quickest round, since a stall only ever adds, and the slowest of many presets would be sure to find one.
  const time = (name) =>
    Math.min(...Array.from({ length: repeat }, () => inProcess('sparkfield/first-play.js', [dist, name])));
  const presets = Object.keys(await loadEntry(dist, 'presets.js'))
    .map((name) => [`\`${name}\``, time(name)])
    .sort(([, a], [, b]) => a - b);
  const rows = [
    ['Quickest', ...presets[0]],
    ['Median', ...presets[presets.length >> 1]],
    ['Slowest', ...presets.at(-1)],
  ];
  return [table([`Of ${presets.length}`, 'Preset', 'First play and frame, ms'], rows), measuredOn()];
}
