import { play } from '../in-node.js';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const apart = (a, b) => Math.hypot(...a.position.map((x, axis) => x - b.position[axis]));
/** The mean of `f` over the pairs that are nearer than `within`. */
const amongNear = (all, within, f) =>
  mean(all.flatMap((a) => all.filter((b) => a !== b && apart(a, b) < within).map((b) => f(a, b))));

export default {
  async 'A flock'(sea) {
    const fish = (await play(sea)).after(5).read();
    const heading = ({ velocity: [x, y] }) => Math.atan2(y, x);
    expect(amongNear(fish, 0.5, (a, b) => Math.cos(heading(a) - heading(b)))).toBeGreaterThan(0.8);
    expect(fish.every(({ position }) => position[2] === 0)).toBe(true);
  },

  async 'A pile'(purse) {
    const coins = (await play(purse)).after(12).read();
    const heights = coins.map(({ position }) => position[1]);
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(1.5);
    expect(coins.filter(({ velocity }) => velocity.some(Boolean))).toEqual([]);
  },

  // 1,600 drops, each a hundredth of a unit in area, stand one unit deep in a view that is 16 wide.
  async 'A liquid'(tap) {
    const heights = (await play(tap))
      .after(16)
      .read()
      .map(({ position }) => position[1]);
    expect(2 * (mean(heights) + 4.5)).toBeCloseTo(1, 0.7);
  },

  async 'Sums in formulas'(town) {
    const fireflies = (await play(town)).after(10).read();
    const unlike = (a, b) => Math.abs(a.color[3] - b.color[3]);
    expect(amongNear(fireflies, 0.3, unlike)).toBeLessThan(
      amongNear(fireflies.slice(0, 200), 99, unlike) / 2,
    );
  },
};
