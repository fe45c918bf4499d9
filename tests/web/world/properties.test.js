// Random valid effects under random calls. With more effort, each run also takes a new seed.
import fc from 'fast-check';
import { effect, number, place } from './arbitrary-effect.js';
import { effort, fingerprint, isAllFinite, open } from './support.js';

const scale = number(1e-4, 1e4);
const call = (name, ...values) => fc.tuple(fc.constant(name), fc.nat(9), ...values);
const time = fc.oneof(
  call(
    'step',
    number(0, 3).map((x) => x / 10),
  ),
  call(
    'advance',
    number(0, 3).map((x) => x / 40),
  ),
);
const change = fc.oneof(
  call('play', fc.record({ position: place, rotation: place, scale, prewarm: fc.constantFrom(0, 0, 0.1) })),
  call('moveTo', place),
  call('teleport', place),
  call('rotation', place),
  call('scale', scale),
  call('set', fc.record({ n: number(-1e12, 1e12), v: place, c: fc.constantFrom('teal', '#fff8') })),
  call('emit', fc.option(number(0, 1e12), { nil: undefined })),
  call('stop'),
  call('clear'),
  call('wind', place),
  call('density', number(0, 1)),
  call('timeScale', number(0, 2)),
);
const story = fc.record({
  effects: fc.tuple(effect, effect),
  calls: fc.array(fc.oneof(time, change), { minLength: 10, maxLength: 30 }),
  capacity: fc.constantFrom(1, 7, 60, 60, 300),
  seed: fc.nat(),
});

/** Plays both effects, and gives a function that makes one call. */
function begin(world, effects, plays = effects.map((each) => world.play(each))) {
  const make = ([name, which, value]) => {
    const fx = plays[which % plays.length];
    if (name === 'play') return plays.push(world.play(effects[which % 2], value));
    const target = name in fx ? fx : world;
    return typeof target[name] === 'function' ? target[name](value) : (target[name] = value);
  };
  return { plays, make };
}

function holds(runs, check) {
  const options = {
    numRuns: runs * effort,
    ...(effort === 1 && { seed: 1 }),
    interruptAfterTimeLimit: 50_000 * effort,
  };
  const property = fc.asyncProperty(story, async (drawn) => {
    const world = await open({ capacity: drawn.capacity, seed: drawn.seed });
    await check(world, drawn);
    world.dispose();
  });
  return fc.assert(property, { ...options, markInterruptAsFailure: true });
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

test(
  'values stay finite, counts add up, and clearing leaves nothing',
  async () => {
    let lively = 0;
    await holds(60, async (world, { effects, calls, capacity }) => {
      const { plays, make } = begin(world, effects);
      for (const next of calls) {
        make(next);
        const { count, stats } = world;
        const totals = [
          stats.born - stats.died,
          sum(plays.map((fx) => fx.count)),
          sum(Object.values(world.counts())),
        ];
        expect([totals, count <= capacity, isAllFinite(world)]).toEqual([[count, count, count], true, true]);
        // Only a trail keeps a play going that has no particles.
        const hasTrails = JSON.stringify(effects).includes('"trail"');
        const goOn = plays.map((fx) => fx.count > 0 || (hasTrails && !fx.done));
        expect([plays.map((fx) => !fx.done), world.playing]).toEqual([goOn, sum(goOn)]);
      }
      lively += world.stats.born > 20;
      if (capacity % 2) world.clear();
      else plays.forEach((fx) => fx.clear());
      await Promise.all(plays.map((fx) => fx.finished));
      world.step(0.1);
      expect([world.count, world.playing, world.batches(), world.counts()]).toEqual([0, 0, [], {}]);
    });
    expect(lively).toBeGreaterThan(30 * effort);
  },
  60_000 * effort,
);

test(
  'the same calls after a restore give the same bits',
  () =>
    holds(30, (world, { effects, calls }) => {
      const { plays, make } = begin(world, effects);
      calls.slice(0, 5).forEach(make);
      const [snapshot, known] = [world.snapshot(), plays.length];
      const future = () => calls.slice(5).map((next) => [make(next), fingerprint(world)][1]);
      const expected = future();
      world.restore(snapshot);
      plays.length = known;
      expect(future()).toEqual(expected);
    }),
  60_000 * effort,
);
