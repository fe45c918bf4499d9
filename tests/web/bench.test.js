// The benchmark's scenes and checks, with no timing.
import { createWorld } from 'sparkfield';
import * as presets from 'sparkfield/presets';
import * as fieldLoop from '../bench/loops/field.js';
import { gpuReport, report } from '../bench/report.js';
import { Results } from '../bench/results.js';
import * as scenes from '../bench/sparkfield/scenes.js';

/** Runs a small scene to its steady state. `spoil` may change each effect, its play's options and the world. */
async function settled(name, spoil = () => {}) {
  async function createSpoiltWorld(options) {
    const world = await createWorld(options);
    const play = world.play.bind(world);
    world.play = (effect, playOptions) => {
      const copy = JSON.parse(JSON.stringify(effect));
      spoil(copy.particles, playOptions);
      return play(copy, playOptions);
    };
    return world;
  }
  const sim = await scenes[name]({ createWorld: createSpoiltWorld, presets }, 12_000);
  for (let i = 0; i < sim.settle; i++) sim.frame();
  worlds.push(sim.world);
  return sim;
}

const worlds = [];
afterEach(() => worlds.splice(0).forEach((world) => world.dispose()));

test.each([
  'fountain',
  'field',
  'fireworks',
  'kinds',
  'plays',
  'spikes',
  'alpha',
  'advance',
  'forces',
  'vortexPreset',
  'fireworksPreset',
])('%s passes its check', async (name) => {
  const sim = await settled(name);
  expect(sim.check).not.toThrow();
});

test.each([
  ['fountain', 'no drag', ({ drop }) => drop.forces.pop(), /mean y|spread/],
  ['fountain', 'a tenth fewer particles', ({ source }) => (source.emit[0].rate *= 0.9), /count/],
  ['fountain', 'a constant size', ({ drop }) => (drop.look.size = 0.5), /a colour/],
  ['fountain', 'no colour curve', ({ drop }) => delete drop.look.color, /mean r/],
  ['fireworks', 'slower sparks', ({ rocket }) => (rocket.emit[0].speed = [3, 7]), /spread/],
  [
    'kinds',
    "one kind under another's forces",
    (types) => (types.kind0.forces = types.kind4.forces),
    /mean y/,
  ],
  ['plays', 'one colour for all', (_, options) => delete options.params, /mean r/],
  ['plays', 'one place for all', (_, options) => delete options.position, /play's count/],
  ['forces', 'no attractor', ({ mote }) => mote.forces.splice(1, 1), /an acceleration/],
  ['forces', 'no drag', ({ mote }) => mote.forces.pop(), /an acceleration/],
  ['spikes', 'survivors', ({ drop }) => (drop.life = 0.7), /between pulses/],
])('%s fails with %s', async (name, _, spoil, message) => {
  const sim = await settled(name, spoil);
  expect(sim.check).toThrow(message);
});

test('the JavaScript loop follows the field', () => {
  expect(fieldLoop.field().check).not.toThrow();
});

test('a scene that stands still fails', async () => {
  const sim = await settled('fountain');
  sim.world.timeScale = 0;
  expect(sim.check).toThrow(/moved/);
});

test('the report judges ratios of medians, and leaves out what was not measured', () => {
  const results = new Results();
  const add = (subject, scene, ...times) =>
    times.forEach((ns) => results.add(subject, scene, { ns, ms: 1, meanMs: 1, live: 1 }));
  add('sparkfield', 'fountain', 2, 90, 1);
  add('loop', 'fountain', 6);
  add('quarks', 'fountain', 900);
  add('babylon', 'fountain', 150);
  add('sparkfield', 'kinds', 4.2);
  const rows = report(results, {})
    .replace(/ +/g, ' ')
    .split('\n')
    .filter((line) => /pass|miss/.test(line));
  expect(rows).toEqual([
    '| Fountain | Speed, over the tuned JavaScript loop | 3x | at least 2.5x | pass |',
    '| Fountain | Speed, over the fastest peer (Babylon.js) | 75x | at least 100x | **miss** |',
    "| 64 kinds | Cost a particle, over the fountain's | 2.1x | at most 2x | **miss** |",
  ]);
});

test("the GPU's report holds each scene against Babylon.js's fountain of its size, and the release", () => {
  const row = (scene, live, name, ms, bytesWithNoBirths) => {
    return {
      scene,
      live,
      name,
      frames: [ms, ms, 99],
      idleMs: 1,
      stepMs: 1,
      passesMs: 1,
      bytes: 1000,
      bytesWithNoBirths,
    };
  };
  const rows = [
    row('fountain', 6e4, 'babylon', 100),
    row('fountain', 1e6, 'babylon', 2),
    row('fountain', 1e6, 'release', 100),
    row('whirl', 1e6, 'release', 5),
    row('whirl', 1e6, 'gpu', 1, 900),
  ];
  const judged = gpuReport({ rows })
    .replace(/ +/g, ' ')
    .split('\n')
    .filter((line) => /pass|miss/.test(line));
  expect(judged).toEqual([
    "| Whirl of 1,000,000 | Main thread, over Babylon.js's fountain | 0.5x | at most 1x | pass |",
    '| Whirl of 1,000,000 | Main thread, over the release | 0.2x | at most 0.1x | **miss** |',
    '| Whirl of 1,000,000 | Bytes uploaded with no births, over with them | 0.9x | at most 0.01x | **miss** |',
  ]);
});
