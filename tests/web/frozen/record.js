// `node tests/web/frozen/record.js` records the behaviour of each frozen file that has no record yet.
import { existsSync, writeFileSync } from 'node:fs';
import { deviation, expectedFile, mean, measure, names, parseFrozen, testSeeds } from './behaviour.js';

const seeds = 100;
/** Fewer particles than this give statistics that are mostly luck, unless they are all alike. */
const fewest = 30;
const short = (value) => +(+value.toFixed(3)).toPrecision(4);

for (const name of names.filter((name) => !existsSync(expectedFile(name)))) {
  const figures = await measure(parseFrozen(name), 1000, seeds);
  const groups = {};
  for (const [key, values] of Object.entries(figures)) {
    const [group, figure] = key.split(': ');
    const counts = figures[`${group}: count`];
    const steady = values.length === seeds && (Math.min(...counts) >= fewest || deviation(values) < 1e-4);
    if (figure !== 'count' && !steady) continue;
    // Six standard errors for another random stream, and a little for another integrator.
    const luck = 6 * deviation(values) * Math.sqrt(1 / testSeeds + 1 / seeds);
    const slack = figure === 'count' ? 0.5 : 0.01;
    const tolerance = luck + 0.02 * Math.abs(mean(values)) + slack;
    (groups[group] ??= []).push(`${figure} ${short(mean(values))} ±${+tolerance.toPrecision(2)}`);
  }
  const lines = Object.entries(groups).map(([group, list]) => `${group}: ${list.join(', ')}\n`);
  writeFileSync(expectedFile(name), lines.join(''));
}
