// The engine runs out of memory for real: its heap is refused growth, as on a small device.
import { effectOf, effort, emitting, fingerprint, open, openAlone, run, thrown, times } from './support.js';

const { grow } = WebAssembly.Memory.prototype;
function refuseGrowthPast(megabytes) {
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > megabytes * 2 ** 20) throw new RangeError('No more memory');
    return grow.call(this, pages);
  };
}
afterEach(() => refuseGrowthPast(Infinity));

/** Whether a call ran out of memory. Any other error, such as a trap, fails the test. */
function runsOut(call) {
  try {
    call();
    return false;
  } catch (error) {
    if (error.code !== 'out-of-memory') throw error;
    return true;
  }
}

const heavy = { life: [0.05, 3], look: { sort: true, trail: { points: 32 } } };
const size = [64, 64, 8].reduce((inner, count) => ({ pick: Array(count).fill(inner) }), 1);
const large = (rate) => emitting({ rate }, { look: { size } });
const hogs = {
  'a flood': (world) => world.play(emitting({ rate: 1e8 }, { life: [0.05, 3], look: {} })),
  'long trails': (world) => world.play(emitting({ rate: 1e8 }, heavy)),
  'a prewarm': (world) => world.play(emitting({ rate: 1e8 }, heavy), { prewarm: 0.05 }),
  'a chain reaction': (world) =>
    world.play(
      effectOf({ atom: { life: [0.02, 0.2], generations: 99, emit: [{ particle: 'atom', rate: 9999 }] } }),
    ),
  'large effects': (world) => times(99, (i) => world.play(large(i))),
};
const sizes = times(effort, (i) => [5 + 3 * i, 24 + 7 * i]).flat();

describe.each(sizes)('in %d MB', (megabytes) => {
  test.each(Object.keys(hogs))('%s gives an error to catch, and the world goes on', async (name) => {
    const world = await openAlone({ capacity: 4e6 });
    const bystander = world.play(thrown({}, [1, 0, 0]));
    world.step(0.05);
    refuseGrowthPast(megabytes);

    const snapshots = [];
    let failures = 0;
    for (let round = 0; round < 8; round++) {
      const calls = [
        () => failures || hogs[name](world),
        () => world.step(0.05),
        () => world.batches(),
        () => world.read({}),
        () => world.counts(),
        () => round % 2 && snapshots.push(world.snapshot()),
      ];
      failures += calls.filter(runsOut).length;
      expect(world.stats.born - world.stats.died).toBe(world.count);
    }
    expect(failures).toBeGreaterThan(0);
    expect([world.time, bystander.count]).toBeNear([0.45, 5]);

    snapshots.forEach((snapshot) => snapshot.dispose());
    world.clear();
    world.play(thrown({}, [1, 0, 0]));
    expect(run(world, 1).read()[4].position).toBeNear([1, 0, 0]);
  });
});

describe('effects that no longer play give their memory up', () => {
  /** A world whose heap holds such an effect, and has no room left for even a snapshot. */
  async function crowded(effect) {
    const world = await openAlone();
    const play = world.play(effect);
    const mesh = {
      type: 'triangles',
      positions: times(3, (x) => [x, x * x, 0]),
      indices: times(99_999, (k) => k % 3),
    };
    world.play(effectOf({ dot: { look: { mesh } } })).clear();
    refuseGrowthPast(0);
    const snapshots = [];
    while (!runsOut(() => snapshots.push(world.snapshot())));
    return { world, play };
  }
  const small = thrown({}, [1, 0, 0]);

  test('to a new effect', async () => {
    const { world } = await crowded(small);
    expect(world.play(emitting({ count: 7 }, { life: 1 })).count).toBeGreaterThan(0);
  });

  test('to more plays of a known effect', async () => {
    const { world, play } = await crowded(small);
    times(500, () => world.play(small));
    expect(world.count).toBe(501 * play.count);
  });

  test('to a play whose first births did not fit', async () => {
    const effect = emitting({ count: 5000 }, { life: 9 });
    const { world, play } = await crowded(effect);
    world.play(effect, { prewarm: 0.1 });
    expect(world.count).toBe(5000 + play.count);
  });

  test('to the births after those that did not fit', async () => {
    const { world, play } = await crowded(emitting({ rate: 1e-3 }, { life: 9 }));
    expect(runsOut(() => play.emit(5000))).toBe(true);
    const before = world.count;
    play.emit(5000);
    expect(world.count).toBe(before + 5000);
  });
});

// With more effort, this goes all the way to WebAssembly's own limit.
test('a snapshot or a restore that does not fit changes nothing', async () => {
  const [world, twin] = [await openAlone(), await open()];
  [world, twin].forEach((w) => w.play(emitting({ rate: 3e4, speed: 1 }, { life: [0.1, 2] })));
  const snapshots = [run(world, 1).snapshot()];
  if (effort === 1) refuseGrowthPast(40);
  while (!runsOut(() => snapshots.push(world.snapshot())));
  expect(runsOut(() => world.restore(snapshots[0]))).toBe(true);
  snapshots.forEach((snapshot) => snapshot.dispose());
  refuseGrowthPast(Infinity);
  expect(fingerprint(run(world, 0.5))).toBe(fingerprint(run(twin, 1.5)));
});
