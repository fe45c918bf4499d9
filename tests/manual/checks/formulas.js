import { play } from '../in-node.js';

export default {
  async 'Place each particle'(sunflower) {
    const seeds = (await play(sunflower)).after(1).read();
    const [distance, angle] = [5 * Math.sqrt(9 / 900), (9 * 137.508 * Math.PI) / 180];
    const ninth = [distance * Math.cos(angle), distance * Math.sin(angle), 0];
    expect(seeds).toHaveLength(900);
    expect(seeds[9].position).toEqual(ninth.map((value) => expect.closeTo(value, 3)));
  },

  // The wisps trace the field's lines, and follow the parameter.
  async 'Move them with a field'(field) {
    const { fx, after } = await play(field);
    const along = ({ position: [x, y], velocity: [vx, vy] }) => vx * Math.sin(y) + vy * Math.cos(x) > 0;
    const share = (wisps) => wisps.filter(along).length / wisps.length;
    expect(share(after(3).read())).toBeGreaterThan(0.95);
    fx.set({ swirl: -9 });
    expect(share(after(1).read())).toBeLessThan(0.05);
  },

  // The sparks turn by 60 degrees, and die at the circle.
  async 'Give them a memory'(memory) {
    const sparks = (await play(memory)).after(5).read();
    const headings = sparks.map(({ velocity: [x, y] }) => Math.round((Math.atan2(y, x) * 180) / Math.PI));
    expect(new Set(headings)).toEqual(new Set([-150, -90, -30, 30, 90, 150]));
    const farthest = Math.max(...sparks.map(({ position }) => Math.hypot(...position)));
    expect(farthest).toBeGreaterThan(4.5);
    expect(farthest).toBeLessThanOrEqual(5);
  },
};
