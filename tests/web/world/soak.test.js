import * as presets from 'sparkfield/presets';
import {
  effectOf,
  effort,
  emitting,
  isAllFinite,
  length,
  mean,
  memoryBytes,
  minus,
  moving,
} from './support.js';
import { openAlone, packed, run, thrown, times } from './support.js';

const timeout = 600_000 * effort;

/** The turbulence along a line, and how far it changes in a sixtieth of a second. */
function probeNoise(world) {
  // Askew, so that it crosses the cells of the noise at every height.
  const shape = { type: 'line', length: 400, even: true, rotation: [0, 31, 47] };
  const sample = () => {
    world.clear();
    world.play(emitting({ count: 4000, shape }, { forces: [{ type: 'turbulence', speed: 3 }] }));
    world.step(1 / 60);
    return world.read().map((p) => p.velocity.map((v) => 60 * v));
  };
  const [now, next] = [sample(), sample()];
  return [
    mean(now.map(length)),
    mean(now.slice(1).map((a, i) => length(minus(a, now[i])))),
    mean(now.map((a, i) => length(minus(a, next[i])))),
  ];
}

test(
  '24 hours of a small loop: flat memory, a steady rate, and sharp noise and time',
  async () => {
    const dt = effort > 1 ? 1 / 60 : 0.3;
    const world = await openAlone();
    const noise = probeNoise(world);
    world.clear();
    const loop = effectOf({
      source: {
        emit: [
          { particle: 'mote', rate: 3.3, speed: 1 },
          { particle: 'mote', count: 2, every: 0.9 },
        ],
      },
      mote: { life: [1, 2], forces: [{ type: 'turbulence' }], look: { spin: 90 } },
    });
    world.play(loop);
    const start = world.time;
    const hours = times(24, () => {
      const { born } = world.stats;
      world.play(thrown({ life: 1 }));
      run(world, 3600, dt);
      return { births: world.stats.born - born - 6, bytes: memoryBytes(world), count: world.count };
    });
    expect(hours.map((hour) => hour.births)).toBeNear(Array(24).fill(3600 * (3.3 + 2 / 0.9)), 3);
    expect(hours.map((hour) => hour.count)).toBeNear(Array(24).fill(9), 6);
    expect(hours.at(-1).bytes).toBe(hours[0].bytes);
    expect([world.time - start, +isAllFinite(world)]).toBeNear([86_400, 1], 0.01);
    expect(probeNoise(world).map((figure, i) => figure / noise[i])).toBeNear([1, 1, 1], 0.1);

    // Frames and trails are still timed to well under a millisecond.
    world.clear();
    world.play(emitting({ count: 1, ...moving([1, 0, 0]) }, { look: { trail: { duration: 0.5 } } }));
    const tail = packed(run(world, 1))[0].trail[0].at(-4);
    world.advance(0.001);
    expect([tail, packed(world)[0].position[0][0]]).toBeNear([0.5, 1.001]);
  },
  timeout,
);

test.each(Object.keys(presets))(
  '%s stays finite, level and within its memory, and then ends',
  async (name) => {
    const world = await openAlone();
    let fx = world.play(presets[name]);
    let bytes = 0;
    const busiest = (seconds) => {
      const counts = times(seconds, () => {
        if (fx.done) fx = world.play(presets[name]);
        return times(15, () => {
          fx.moveTo([Math.sin(world.time), 0, 0]);
          world.step(1 / 15);
          return world.count;
        });
      });
      // First, so that both figures hold the buffers that it reads into.
      expect(isAllFinite(world)).toBe(true);
      if (world.batches().length) bytes = memoryBytes(world);
      return counts.flat().reduce((a, b) => Math.max(a, b));
    };
    const [early, earlyBytes] = [busiest(30 * effort), bytes];
    expect(busiest(30 * effort) / early).toBeNear(1, 0.5);
    // A new peak may still double a buffer.
    expect(bytes - earlyBytes).toBeLessThan(1e6);
    expect(world.stats.dropped).toBe(0);
    fx.stop();
    expect([run(world, 30, 0.25).count, fx.done]).toEqual([0, true]);
  },
  timeout,
);
