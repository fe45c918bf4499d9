// Compiled programs give the same bits in every browser as in Node, compiled or interpreted.
import { createWorld } from '../../dist/index.js';
import { expectNear, openPage, openStage, show, single } from './stage/support.js';

const effect = {
  version: 1,
  start: 'source',
  params: { grip: 0.2 },
  particles: {
    source: { emit: [{ particle: 'mote', count: 50, speed: [1, 2] }] },
    mote: {
      life: 6,
      variables: { fuse: [0.2, 0.4] },
      birth: ['position = 3 * vec3(cos(index), random(), sin(index))'],
      step: ['fuse = fuse - dt'],
      dieWhen: 'fuse < -0.7',
      forces: [
        {
          type: 'field',
          acceleration: { formula: 'sin(position.yzx) - params.grip * position + curl(position)' },
        },
      ],
      look: {
        size: { formula: '0.2 + 0.1 * sin(6 * age)' },
        color: { formula: 'hsl(200 + 20 * speed, 1, 0.6)' },
      },
    },
  },
};

async function run(createWorld, effect) {
  const world = await createWorld({ seed: 5 });
  world.play(effect);
  for (let step = 0; step < 60; step++) world.step(1 / 60);
  const particles = JSON.stringify(world.read());
  world.dispose();
  return particles;
}

// A policy does not bind code that the test driver evaluates, so the page's own script does the work.
const script = (refusing) => `
  import { createWorld } from '/dist/index.js';
  const modules = { asked: 0, compiled: 0 };
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, args) {
      modules.asked++;
      if (${refusing}) throw new RangeError('Too large for the main thread');
      const module = new Module(...args);
      modules.compiled++;
      return module;
    },
  });
  globalThis.outcome = (${run})(createWorld, ${JSON.stringify(effect)}).then((particles) => ({ particles, ...modules }));`;

test.each([false, true])(
  'formulas run as in Node under a strict policy (compiling refused: %s)',
  async (refusing) => {
    const page = await openPage({
      csp: "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'",
      body: '<script type="module" src="/main.js"></script>',
      files: { '/main.js': script(refusing) },
    });
    const { particles, asked, compiled } = await page.evaluate(() => globalThis.outcome);
    const expected = await run(createWorld, effect);
    expect(JSON.parse(expected).length).toBeGreaterThan(10);
    expect(particles).toBe(expected);
    expect(asked).toBeGreaterThan(0);
    expect(compiled).toBe(refusing ? 0 : asked);
  },
);

test('a piece of a curve that lasts a thousandth of a life shows', async () => {
  const page = await openStage();
  const blip = (usual, brief) => ({
    overLife: [
      [0.1, usual],
      [0.1001, brief],
      [0.1009, brief],
      [0.101, usual],
    ],
  });
  const flash = single({ sprite: 'square', size: blip(20, 100), color: blip('blue', 'red') }, { life: 50 });
  for (const [seconds, width, color] of [
    [4.975, 20, [0, 0, 255]],
    [5.025, 100, [255, 0, 0]],
    [5.075, 20, [0, 0, 255]],
  ]) {
    const picture = await show(page, flash, { seconds });
    expectNear(picture.bounds().width, width, 1);
    expectNear(picture.at(100, 80), color);
  }
});

test('loading on a stage compiles the kernels of the first frame, and leaves the world as it was', async () => {
  const page = await openStage();
  const seen = await page.evaluate(async (effect) => {
    const { stage } = globalThis;
    let modules = 0;
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
      construct: (Module, args) => (modules++, new Module(...args)),
    });
    await stage.world.load(effect);
    const loaded = { modules, count: stage.world.count, time: stage.world.time };
    stage.play(effect);
    stage.advance(1 / 60);
    return { loaded, modules, count: stage.world.count };
  }, effect);
  expect(seen.modules).toBeGreaterThan(0);
  expect(seen.loaded).toEqual({ modules: seen.modules, count: 0, time: 0 });
  expect(seen.count).toBeGreaterThanOrEqual(50);
});
