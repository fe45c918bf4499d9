// The manager used alone, beside the plainest one that works. Run as a script, it prints its table.
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { main, root, ToolError } from '../../web/tools/shell.js';
import { buildNative, costRatio, runInTurns } from './native/programs.js';
import { targetTable } from './report.js';
import { median } from './statistics.js';

const WAYS = [
  { way: 'batches', scene: 'The manager, with adds in batches', most: 1.5 },
  { way: 'singly', scene: 'The manager, with mixed adds one by one', most: 4 },
];

/** @returns {Promise<import('./targets.js').Comparison[]>} */
export async function compareManagers() {
  const program = buildNative('manager', 'current', root);
  const rows = [];
  for (const { way, scene, most } of WAYS) {
    const [ours, plain] = await runInTurns(['sparkfield', 'plain'].map((name) => [program, name, way]));
    if (!isDeepStrictEqual(ours.state, plain.state))
      throw new ToolError(`Wrong output: ${JSON.stringify(ours.state)}, not ${JSON.stringify(plain.state)}.`);
    const [ns, least] = [ours, plain].map(({ turns }) => median(turns).toFixed(2));
    console.error(`manager ${way}: ${ns} ns a particle, and ${least} on the plain one`);
    rows.push({
      scene,
      measure: "Cost, over a plain manager's",
      value: costRatio(ours, plain),
      unit: 'x',
      most,
    });
  }
  return rows;
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  await main(async () => console.log(targetTable('The manager', await compareManagers()).join('\n\n')));
