// The order of the test files. Jest starts with the slowest, but on a first run it can only guess by their sizes.
import Sequencer from '@jest/test-sequencer';

/** @typedef {import('@jest/test-result').Test} Test */

/** @param {Test} test */
const isInNode = (test) => test.context.config.displayName.name === 'web';

export default class extends Sequencer {
  /** Node's files are quick, so with those last no worker waits long for another. @param {Test[]} tests */
  async sort(tests) {
    const sorted = await super.sort(tests);
    if (sorted.every(({ duration }) => duration !== undefined)) return sorted;
    return [...sorted.filter((test) => !isInNode(test)), ...sorted.filter(isInNode)];
  }
}
