import { play } from '../in-node.js';
import { cppWith } from '../sources.js';

export default {
  async 'From JSON to pixels'(block) {
    const { fx, after } = await play(block);
    expect(
      after(1.5)
        .batches()
        .map(({ particle, count }) => [particle, count]),
    ).toEqual([['star', 200]]);
    after(2);
    expect(fx.done).toBe(true);
  },
  'Adding a force': ({ code }) => expect(cppWith('struct SpeedLimit {')).toContain(code),
};
