// Code is cached by structure: an effect's numbers are not part of it.
import { effectOf, emitting, open, run, times } from '../world/support.js';
import { countModules } from './support.js';

const tuned = (k, drag = 0.5 * k) =>
  emitting(
    { rate: 50 * k, speed: [k, 3 * k], spread: 20 * k, shape: { type: 'sphere', radius: k } },
    {
      life: [k, 2 * k],
      variables: { fuse: [k, 4] },
      step: [`fuse -= ${k} * dt`],
      forces: [
        { type: 'drag', rate: drag },
        { type: 'vortex', swirl: { param: 'power' }, pull: k },
        { type: 'field', acceleration: { formula: `${k} * sin(position.yzx) + fuse * params.power` } },
      ],
      look: {
        size: {
          overLife: [
            [0, [k, 3]],
            [0.3 * k, 1],
            [1, 2],
          ],
        },
      },
    },
    { power: k },
  );

function show(world, effect) {
  const fx = world.play(effect);
  run(world, 0.1).batches();
  return fx;
}

test('other numbers compile nothing, even where some happen to be equal, but an exact 0 does', async () => {
  const [world, compiled] = [await open(), countModules()];
  show(world, tuned(1.3));
  expect(compiled()).toBeGreaterThan(2);
  for (const k of [0.7, 1, 2, 3]) show(world, tuned(k));
  expect(compiled()).toBe(0);
  show(world, tuned(1.3, 0));
  expect(compiled()).toBeGreaterThan(0);
});

test('setting a parameter compiles nothing, even to 0', async () => {
  const [world, compiled] = [await open(), countModules()];
  const fx = show(world, tuned(1.3));
  compiled();
  for (const power of [5, 0, 1, -2]) {
    fx.set({ power });
    run(world, 0.1).batches();
  }
  expect(compiled()).toBe(0);
});

test('64 kinds that differ in their numbers share their kernels', async () => {
  const kinds = (count) =>
    effectOf(
      Object.fromEntries(
        times(count, (k) => [
          `kind${k}`,
          {
            ...tuned(1 + k / 50).particles.dot,
            generations: 1000,
            emit: [{ particle: `kind${(k + 1) % count}`, count: 1 }],
          },
        ]),
      ),
      { power: 1 },
    );
  const compiled = countModules();
  const kernelsFor = async (count) => {
    const world = await open();
    show(world, kinds(count));
    expect(Object.values(run(world, 0.9, 0.01).counts()).filter(Boolean).length).toBe(count);
    world.dispose();
    return compiled();
  };
  expect(await kernelsFor(64)).toBe(await kernelsFor(2));
});

test('worlds share code, and it is freed with the last effect that uses it', async () => {
  const compiled = countModules();
  const worlds = [await open(), await open(), await open(), await open()];
  show(worlds[0], tuned(1));
  const kernels = compiled();
  show(worlds[1], tuned(2));
  worlds[0].dispose();
  show(worlds[2], tuned(3));
  expect(compiled()).toBe(0);
  worlds[1].dispose();
  worlds[2].dispose();
  show(worlds[3], tuned(1));
  expect(compiled()).toBe(kernels);
});

/** Each has a structure of its own, spelt by the digits of its number. Its size is that number. */
function unique(number) {
  const formula = [...number.toString(2)].reduce(
    (sum, digit) => `(${sum} * 2 ${+digit ? '+ 1' : ''})`,
    '0 * position.x',
  );
  return effectOf({ dot: { life: 0.5, step: [`position.y = ${formula}`], look: {} } });
}

test('a world that plays one effect after another lets go of their code', async () => {
  const [world, compiled] = [await open(), countModules()];
  for (let k = 1; k <= 200; k++) {
    world.play(unique(k));
    world.step(1);
  }
  compiled();
  world.play(unique(1));
  world.step(1);
  expect(compiled()).toBeGreaterThan(0);
});

test('past 1,024 structures, programs are interpreted', async () => {
  const compiled = countModules();
  for (const [half, world] of [await open(), await open()].entries()) {
    const numbers = times(560, (k) => 1 + k + 560 * half);
    numbers.forEach((number) => world.play(unique(number)));
    world.step(0.1);
    expect(world.read().map(({ position }) => position[1])).toEqual(numbers);
  }
  expect(compiled()).toBe(1024);
});
