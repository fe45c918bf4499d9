// The manager used alone, beside the plainest one that works.
import { isDeepStrictEqual } from 'node:util';
import { ToolError } from '../../../web/tools/shell.js';
import { measuredOn, table } from '../markdown.js';
import { buildNative, compilerVersion, runInTurns } from '../native/programs.js';
import { median } from '../statistics.js';

const WAYS = { batches: 'In batches', singly: 'Mixed, one by one' };

/** @type {import('../run.js').Part} */
export async function measure() {
  const program = buildNative('manager');
  const rows = [];
  for (const [way, title] of Object.entries(WAYS)) {
    const [ours, plain] = await runInTurns(['sparkfield', 'plain'].map((name) => [program, name, way]));
    if (!isDeepStrictEqual(ours.state, plain.state))
      throw new ToolError(`Wrong output: ${JSON.stringify(ours.state)}, not ${JSON.stringify(plain.state)}.`);
    const ratio = median(ours.turns.map((cost, turn) => cost / plain.turns[turn]));
    rows.push([title, median(ours.turns), median(plain.turns), ratio]);
  }
  const heading = ['Adds', 'The manager, ns a particle', 'The plain one', 'Ratio'];
  return [table(heading, rows), measuredOn(compilerVersion())];
}
