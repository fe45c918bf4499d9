// Prints the nanoseconds that each of the manager's calls takes from JavaScript, in one build.
//   node tests/bench/sparkfield/manager-calls.js DIST
import { expectNear } from '../verify.js';
import { loadEntry } from './load.js';

const { createManager } = await loadEntry(process.argv[2], 'manager.js');
const manager = await createManager({ components: ['life', 'value'], tags: ['tag'] });
const COUNT = 30_000;
const kinds = [['life'], ['life', 'value', 'tag']];

/** Each makes COUNT calls, and works out the number of particles from their answers. Kinds alternate by the hundred. */
const calls = {
  add() {
    let sum = 0;
    for (let i = 0; i < COUNT; i++) sum += manager.add(kinds[(i / 100) & 1]);
    return sum;
  },
  count() {
    let sum = 0;
    for (let i = 0; i < COUNT; i++) sum += manager.count('life');
    return sum / COUNT;
  },
  component() {
    let sum = 0;
    for (let i = 0; i < COUNT; i++) sum += manager.component('life', i, 'value') !== undefined;
    return 2 * sum;
  },
  remove() {
    for (let i = 0; i < COUNT; i++) manager.remove('life', i);
    return manager.count();
  },
};

const quickest = {};
for (let round = 0; round < 30; round++) {
  for (const [name, repeat] of Object.entries(calls)) {
    const start = performance.now();
    expectNear(`the count from ${name}`, repeat(), COUNT, 0);
    quickest[name] = Math.min(quickest[name] ?? Infinity, ((performance.now() - start) * 1e6) / COUNT);
  }
  manager.arrange();
}
console.log(JSON.stringify(quickest));
