// Compares dist/, as it stands, with the release. With no names it runs every comparison.
//   node tests/bench/release.js [NAME...]
import { main, ToolError } from '../../web/tools/shell.js';
import { COMPARISONS } from './release/comparisons.js';
import { targetTable } from './report.js';

await main(async () => {
  const known = Object.keys(COMPARISONS);
  const names = process.argv.length > 2 ? process.argv.slice(2) : known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new ToolError(`Unknown name "${unknown}". There are: ${known.join(', ')}.`);

  const rows = [];
  try {
    for (const name of names) rows.push(...(await COMPARISONS[name]()));
  } finally {
    console.log(targetTable('Against the release', rows).join('\n\n'));
  }
});
