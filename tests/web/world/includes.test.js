// Effects within effects.
import { parseEffect } from 'sparkfield';
import * as presets from 'sparkfield/presets';
import { effectOf, emitting, mean, only, open, refusal, run } from './support.js';

const puff = emitting(
  { count: 2, direction: [0, 1, 0], speed: { param: 'speed' } },
  { life: 5, look: { color: { param: 'color' }, size: { formula: 'params.speed + time' } } },
  { speed: 1, color: 'red' },
);
const including = (includes, emit, params) => ({ ...effectOf({ top: { emit } }, params), includes });
const once = (particle, offset = [0, 0, 0], rest) => ({
  particle,
  count: 1,
  shape: { type: 'sphere', offset },
  ...rest,
});

test('each inclusion has its own parameters, scale, place, turn and time', async () => {
  const world = await open();
  const effect = including(
    {
      plain: { effect: puff },
      big: { effect: puff, scale: 2, params: { color: 'blue', speed: { param: 'power' } } },
    },
    [
      once('plain'),
      {
        particle: 'big',
        count: 1,
        delay: 0.5,
        shape: { type: 'sphere', offset: [10, 0, 0], rotation: [0, 0, 90] },
      },
    ],
    { power: 3 },
  );
  const fx = world.play(effect, { position: [0, 0, 7], params: { 'plain.color': 'lime' } });
  const all = run(world, 1).read({ look: true });
  const [[plain], [big]] = [only('plain.dot', all), only('big.dot', all)];
  expect([plain.position, plain.color, plain.size]).toBeNear([[0, 1, 7], [0, 1, 0, 1], 2], 0.02);
  expect([big.position, big.color, big.size]).toBeNear([[7, 0, 7], [0, 0, 1, 1], 7], 0.02);
  expect({ ...fx.params }).toEqual({
    power: 3,
    'plain.speed': 1,
    'plain.color': 'lime',
    'big.color': '#0000ff',
  });
  fx.set({ power: 1 });
  expect(only('big.dot', run(world, 0.5).read({ look: true }))[0].size).toBeCloseTo(4, 1);
  expect(run(world, 5).playing).toBe(0);
});

test('their formulas may have names with any letters', async () => {
  const world = await open();
  const effect = emitting(
    { count: 1 },
    {
      variables: { éparams: [5, 0, 0] },
      look: { size: { formula: 'params.größe + params.$más + éparams.x' } },
    },
    { größe: 1, $más: 2 },
  );
  world.play(including({ it: { effect } }, [once('it')]));
  expect(only('it.dot', run(world, 0.1).read({ look: true }))[0].size).toBeCloseTo(8);
});

test('they nest, and local particles go with the play only from an emitter that does', async () => {
  const world = await open();
  const flame = emitting({ count: 1 }, { space: 'local' });
  const torch = including({ flame: { effect: flame, scale: 2 } }, [once('flame', [0, 1, 0])]);
  const effect = including({ held: { effect: torch, scale: 3 }, dropped: { effect: torch } }, [
    once('held', [1, 0, 0]),
    once('stone'),
  ]);
  effect.particles.stone = { emit: [once('dropped', [0, 0, 1])] };
  const fx = world.play(effect);
  run(world, 0.1);
  fx.position = [50, 0, 0];
  const all = run(world, 0.1).read({ look: true });
  expect(all.map(({ particle }) => particle)).toEqual(['held.flame.dot', 'dropped.flame.dot']);
  expect(all.map(({ position, size }) => [position, size])).toBeNear([[51, 3, 0], 1.2, [0, 1, 1], 0.4]);
});

test('one that emits its own start type has as many generations as it has alone', async () => {
  const world = await open();
  const twig = effectOf({
    twig: { life: 0.4, generations: 3, emit: [{ particle: 'twig', on: 'death', count: 2 }] },
  });
  world.play(including({ tree: { effect: twig } }, [once('tree')]));
  expect(run(world, 3).stats.born).toBe(1 + 1 + 2 + 4);
});

test('`life` ends one that is endless', async () => {
  const world = await open();
  const fx = world.play(including({ fire: { effect: presets.fire, life: 0.5 } }, [once('fire')]));
  expect(run(world, 0.4).count).toBeGreaterThan(20);
  run(world, 8);
  expect(fx.done).toBe(true);
});

const withNoPopulation = Object.entries(presets).filter(
  ([, effect]) => !JSON.stringify(effect).includes('"keep"'),
);
const steady = [
  'sparks',
  'fire',
  'explosion',
  'fountain',
  'tornado',
  'portal',
  'beam',
  'smoke',
  'word',
  'slash',
  'hologram',
];

test.each(withNoPopulation)('the preset %s can be included', async (name, effect) => {
  const [alone, within] = [await open(), await open()];
  alone.play(effect, { position: [30, 5, 0], rotation: [0, 0, 40], scale: 2 });
  within.play(
    including({ it: { effect, scale: 2 } }, [
      { particle: 'it', count: 1, shape: { type: 'sphere', offset: [30, 5, 0], rotation: [0, 0, 40] } },
    ]),
  );
  const [a, b] = [alone, within].map((world) => run(world, 0.4).read());
  expect(b.every(({ position }) => position.every(Number.isFinite))).toBe(true);
  if (!steady.includes(name)) return;
  const middle = (all) => [0, 1, 2].map((axis) => mean(all.map(({ position }) => position[axis])));
  expect(Math.abs(b.length / a.length - 1)).toBeLessThan(0.2);
  expect(middle(b)).toBeNear(middle(a), 1.5);
});

test('a file names them in a library', async () => {
  const library = { puff, twice: including({ puff: { effect: 'puff' } }, [once('puff'), once('puff')]) };
  const text = JSON.stringify(
    including({ inner: { effect: 'twice', params: { 'puff.speed': 4 } } }, [once('inner')]),
  );
  const world = await open();
  world.play(parseEffect(text, { library }));
  expect(
    run(world, 1)
      .read()
      .map(({ position }) => position[1]),
  ).toBeNear([4, 4, 4, 4], 1e-3);
  expect(() => parseEffect(text)).toThrow(/includes.inner.effect: an effect by name needs a library/);
  expect(() => parseEffect(text, { library: { twin: puff } })).toThrow(/no effect named "twice"/);
});

test('an effect that includes itself is refused, and the world plays on', async () => {
  const naming = (name) => including({ next: { effect: name } }, [once('next')]);
  const library = { a: naming('b'), b: naming('a') };
  expect(() => parseEffect(JSON.stringify(naming('a')), { library })).toThrow(
    '"a" includes "b" includes "a" without end',
  );
  const world = await open();
  world.play(puff);
  const itself = naming('');
  itself.includes.next.effect = itself;
  expect(refusal(() => world.play(itself))).toBe('invalid-effect includes.next.effect');
  let doubling = puff;
  for (let k = 0; k < 12; k++)
    doubling = including({ a: { effect: doubling }, b: { effect: doubling } }, [once('a'), once('b')]);
  expect(refusal(() => world.play(doubling))).toMatch(/^limit-exceeded/);
  expect(run(world, 1).read()).toHaveLength(2);
});

test.each([
  [{ params: { sped: 1 } }, 'includes.it.params.sped', /did you mean "speed"/],
  [{ params: { speed: 'red' } }, 'includes.it.params.speed', /expected a number, got a colour/],
  [{ params: { speed: { param: 'none' } } }, 'includes.it.params.speed', /this effect has no parameter/],
  [
    { effect: emitting({ count: -1 }) },
    'includes.it.effect.particles.source.emit[0].count',
    /a number from 0/,
  ],
  [{ effect: emitting({ keep: 5 }) }, 'includes.it.effect.particles.source.emit[0].keep', /population/],
])('%j is refused at its place', async (include, path, message) => {
  const world = await open();
  const play = () => world.play(including({ it: { effect: puff, ...include } }, [once('it')]));
  expect(refusal(play)).toBe(`invalid-effect ${path}`);
  expect(play).toThrow(message);
});
