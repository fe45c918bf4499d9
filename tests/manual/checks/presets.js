import { confetti } from 'sparkfield/presets';
import { run } from '../in-node.js';

export default {
  async 'Changing one'(module) {
    const { world } = await run(module);
    expect(world.counts().paper).toBe(180);
    const pieces = world.read().filter(({ particle }) => Object.hasOwn(confetti.particles, particle));
    const colors = pieces.map(({ color }) => String(color.slice(0, 3).map((c) => Math.round(255 * c))));
    expect(pieces).toHaveLength(300);
    expect(new Set(colors)).toEqual(new Set(['255,215,0', '218,165,32']));
  },
};
