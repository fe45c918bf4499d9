import { run } from '../in-node.js';
import { expectFiles } from '../sources.js';

export default {
  async 'Your own components and systems'(module, printed) {
    expectFiles('circuit', module, printed);
    const { lines } = await run(module);
    expect(lines).toEqual(printed.code.trim().split('\n'));
    expect(lines).not.toContain('x 8, y 0'); // Where a spark would be that the system did not turn.
  },
};
