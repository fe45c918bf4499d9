// The benchmark's scenes and checks, with no timing.
import { createWorld } from 'sparkfield';
import * as presets from 'sparkfield/presets';
import * as fieldLoop from '../bench/loops/field.js';
import { frameTables } from '../bench/parts/frames.js';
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
  'level',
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
  ['level', 'no collisions', ({ drop }) => delete drop.colliders, /least height/],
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

test('the tables give ratios of medians, and leave out what was not measured', () => {
  const results = new Results();
  const add = (subject, scene, ...times) =>
    times.forEach((ns) => results.add(subject, scene, { ns, ms: 1, meanMs: 1, live: 1 }));
  add('sparkfield', 'fountain', 2, 90, 1);
  add('loop', 'fountain', 6);
  add('babylon', 'fountain', 150);
  add('quarks', 'fountain', 900);
  add('sparkfield', 'kinds', 4.2);
  const [engines, scenes, facts] = frameTables(results).map((table) => table.split('\n').slice(2));
  expect(engines).toEqual([
    '| Fountain | Sparkfield | 1 | 1 | 1 | 2 | 1 to 90 (3) | 1 |',
    '| Fountain | Tuned JavaScript loop | 1 | 1 | 1 | 6 | (1) | 3 |',
    expect.stringMatching(/^\| Fountain \| Babylon.js [\d.]+ \| .* \| 75 \|$/),
    expect.stringMatching(/^\| Fountain \| three.quarks [\d.]+ \| .* \| 450 \|$/),
  ]);
  expect(scenes).toEqual([
    '| Fountain | 1 | 1 | 1 | 2 | 1 to 90 (3) | 1 |',
    '| 64 kinds | 1 | 1 | 1 | 4.2 | (1) | 2.1 |',
  ]);
  expect(facts).toEqual([]);
  expect(results.fastestPeer('fountain')).toBe('babylon');
});

test('processes that took turns are compared turn by turn', () => {
  const results = new Results();
  results.add('sparkfield', 'fountain', { ns: 2, round: 0, turns: [1, 2, 8] });
  results.add('loop', 'fountain', { ns: 20, round: 0, turns: [3, 20, 24] });
  expect(results.ratio(['loop', 'fountain'], ['sparkfield', 'fountain'])).toBe(3);
});
