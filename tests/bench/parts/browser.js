// The main thread's cost of whole frames in Chromium.
import { measureInChromium } from '../chromium.js';
import { measuredOn, table } from '../markdown.js';
import { SCENES } from '../subjects.js';

/** Few, because a software renderer takes long over each. */
const FRAMES = Object.entries({ fountain: 15, kinds: 9, plays: 9, million: 3 });

/** @type {import('../run.js').Part} */
export async function measure({ dist }) {
  const { version, results } = await measureInChromium(dist, 'sparkfield/in-page.js', FRAMES);
  const rows = results.map(({ live, stepMs, drawMs, frameMs, drawCalls, uploadedBytes }, i) => [
    SCENES[FRAMES[i][0]],
    ...[live, stepMs, drawMs, frameMs, drawCalls, uploadedBytes / live],
  ]);
  const times = ['Step ms', 'Pack, upload and GL calls, ms', 'Whole frame ms'];
  return [
    table(['Scene', 'Live', ...times, 'Draw calls', 'Bytes uploaded a particle'], rows),
    measuredOn(`${version}, drawing on ${results[0].renderer}`),
  ];
}
