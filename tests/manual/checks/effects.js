import { play, run } from '../in-node.js';

export const endsWith = (count) => async (module) =>
  expect(Math.abs((await run(module)).world.count - count)).toBeLessThanOrEqual(1);

export default {
  async 'A first effect'(fireworks) {
    expect((await play(fireworks)).after(3).counts().star).toBeGreaterThanOrEqual(600);
  },

  Parameters: endsWith(301),

  Lists: endsWith(50),

  async Emitting(twigs) {
    const { after } = await play(twigs);
    expect(after(1.4).count).toBe(8);
    expect(after(0.6).count).toBe(0);
  },

  async 'Filling the view'(motes) {
    expect((await play(motes)).after(1).counts().mote).toBe(16 * 9);
  },
};
