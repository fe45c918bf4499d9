import { play } from '../in-node.js';

export default {
  // At its middle, a ring shows only while it is young.
  async 'Paint each pixel'(pond) {
    const rings = (await play(pond)).after(2).read();
    const atMiddle = ({ age }) => Math.max(0, 1 - (12 * 0.9 + 1) * (age / 2));
    expect(rings.map(({ color }) => color[3])).toEqual(
      rings.map((ring) => expect.closeTo(atMiddle(ring), 1.9)),
    );
    expect(rings.some(({ color }) => color[3] > 0)).toBe(true);
  },

  // The motes go round clockwise.
  async Images(field) {
    const motes = (await play(field)).after(1).read();
    const clockwise = motes.filter(({ position: [x, y], velocity: [vx, vy] }) => x * vy - y * vx < 0);
    expect(clockwise.length / motes.length).toBeGreaterThan(0.95);
    expect(motes.at(-1).color).toEqual([1, 215 / 255, 0, 1].map((part) => expect.closeTo(part, 2)));
  },

  // tests/browser/stage/pixels.all.test.js has its pictures.
  async Distortion(sign) {
    const types = (await play(sign)).after(0.1).read();
    expect(types.map(({ particle, color }) => [particle, color[3]])).toEqual([
      ['sign', 1],
      ['haze', 0],
    ]);
  },
};
