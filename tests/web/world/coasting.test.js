// Kinds under linear forces put off their motion, unless a system takes them. That must never show.
import fc from 'fast-check';
import { curve, effectOf, effort, emitting, open, packed, run } from './support.js';

const ballistic = (forces) => ({ life: [0.3, 2], forces, look: { stretch: 1 } });
const types = {
  free: ballistic([]),
  falling: ballistic([{ type: 'gravity', acceleration: { param: 'pull' } }]),
  dragged: ballistic([{ type: 'gravity' }, { type: 'drag', rate: { param: 'drag' } }]),
  blown: ballistic([{ type: 'wind', velocity: [3, 0, 1], rate: 2 }]),
  fading: ballistic([{ type: 'drag', rate: curve(0, 3) }]),
};
const emit = Object.keys(types).map((particle) => ({ particle, rate: 20, speed: [1, 6] }));
const effect = effectOf({ source: { emit }, ...types }, { pull: [0, -5, 0], drag: 1 });

const vector = fc.tuple(...Array(3).fill(fc.integer({ min: -5, max: 5 })));
const params = fc.record({ pull: vector, drag: fc.constantFrom(0, 1, 30, 1e6) }, { requiredKeys: [] });
const call = (name, value = fc.constant()) => fc.tuple(fc.constant(name), fc.nat(5), value);
const calls = fc.array(
  fc.oneof(
    { arbitrary: call('step', fc.constantFrom(1 / 60, 0.1, 0.7)), weight: 3 },
    { arbitrary: call('advance', fc.constantFrom(0.004, 0.1)), weight: 4 },
    call('play', fc.record({ params, prewarm: fc.constantFrom(0, 0.05, 0.8) }, { requiredKeys: [] })),
    call('set', params),
    call('wind', vector),
    call('moveTo', vector),
    call('scale', fc.constantFrom(1, 2)),
    call('emit', fc.constant(3)),
    call('clear'),
  ),
  { minLength: 15, maxLength: 25 },
);

async function player(isWatched) {
  const world = await open();
  if (isWatched) world.addSystem({ with: [], run() {} });
  const plays = [world.play(effect)];
  return ([name, which, value]) => {
    const fx = plays[which % plays.length];
    const target = name in fx ? fx : world;
    if (name === 'play') plays.push(world.play(effect, value));
    else if (typeof target[name] === 'function') target[name](value);
    else target[name] = value;
    const drawn = packed(world).map((batch) => [batch.position, batch.velocity]);
    return [world.count, world.read().map((p) => [p.position, p.velocity]), drawn];
  };
}

test(
  'a world shows the same whether or not a system watches it',
  async () => {
    const property = fc.asyncProperty(calls, async (story) => {
      const [coasting, watched] = [await player(false), await player(true)];
      for (const next of story) expect(coasting(next)).toBeNear(watched(next), 1e-3);
    });
    await fc.assert(property, { numRuns: 25 * effort, ...(effort === 1 && { seed: 1 }) });
  },
  60_000 * effort,
);

test.each(['birth', 'beforeMotion', 'afterMotion'])(
  'a %s system that is added late sees true places',
  async (phase) => {
    const world = await open();
    world.play(emitting({ rate: 60, direction: [1, 0, 0], speed: 2 }, { forces: [{ type: 'gravity' }] }));
    run(world, 0.2);
    const errors = [];
    world.addSystem({
      phase,
      with: ['life'],
      run(p) {
        const [x, y] = p.vectors('position');
        p.numbers('age').forEach((age, i) => errors.push(x[i] - 2 * age, y[i] + 4.9 * age ** 2));
      },
    });
    const particles = run(world, 0.1).read();
    expect(errors).toBeNear(errors.map(() => 0));
    expect(particles.map((p) => p.position)).toBeNear(
      particles.map(({ age }) => [2 * age, -4.9 * age ** 2, 0]),
    );
  },
);
