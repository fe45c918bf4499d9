// The particles are the measure of a guide: the engine draws them with its own camera.
import { linkTo, openPlayground } from './driver.js';

const isRed = ([r, g]) => r > 128 && g < 60;
const look = { size: 0.1, sprite: 'disc', color: 'red' };

const effectWith = (shape, dot = {}, fields = {}) => ({
  version: 1,
  start: 'source',
  view: { size: [10, 10, 0] },
  ...fields,
  particles: { source: { emit: [{ particle: 'dot', count: 1500, shape }] }, dot: { look, ...dot } },
});

/** A world unit is 40 pixels. */
const flat = { view: { size: [10, 10, 0], pixelsPerUnit: 40, orthographic: true } };

async function open(effect, preview = {}, options = {}) {
  const settings = new URLSearchParams({ preview: JSON.stringify({ guides: true, ...preview }) });
  const ui = await openPlayground(`${linkTo(JSON.stringify(effect))}&${settings}`, {
    viewport: { width: 1200, height: 600 },
    ...options,
  });
  const handle = (label) => ui.page.waitForSelector(`.handle[aria-label="${label}"]`);
  const corner = await (await ui.page.$('.stage')).boundingBox();
  /** In the picture. */
  async function placeOf(label) {
    const { x, y, width, height } = await (await handle(label)).boundingBox();
    return { x: x + width / 2 - corner.x, y: y + height / 2 - corner.y };
  }
  return {
    ...ui,
    corner,
    placeOf,
    labels: () => ui.page.$$eval('.handle', (all) => all.map(({ ariaLabel }) => ariaLabel)),
    shape: async () => (await ui.effect()).particles.source.emit[0].shape,
    async pull(label, across, down) {
      const { x, y } = await placeOf(label);
      await ui.page.mouse.move(corner.x + x, corner.y + y);
      await ui.page.mouse.down();
      await ui.page.mouse.move(corner.x + x + across, corner.y + y + down, { steps: 3 });
      await ui.page.mouse.up();
      await ui.settle();
    },
    async nudge(label, ...keys) {
      await (await handle(label)).focus();
      for (const key of keys) await ui.page.keyboard.press(key);
      await ui.settle();
    },
  };
}

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test.each([
  ['from the front', {}, 2],
  ['orbited and zoomed', { camera: { yaw: 70, pitch: 20 }, moved: { distance: 9 } }, 0],
  [
    'flat, from above',
    { camera: { type: 'orthographic', yaw: 20, pitch: 65 }, moved: { pixelsPerUnit: 70 } },
    1,
  ],
  ['in the lit scene', { scene: true, camera: { yaw: -25, pitch: 15 }, moved: { distance: 12 } }, 2],
])('%s, a shape goes where it is dragged, along two axes, as one step of undo', async (_, preview, still) => {
  const effect = effectWith({ type: 'sphere', offset: [1, 0.5, 0.25] });
  const ui = await open(effect, preview);
  const from = await ui.placeOf('source emitter 1 offset');
  expect(apart((await ui.picture()).bounds(isRed), from)).toBeLessThan(1.5);
  await ui.pull('source emitter 1 offset', -90, 50);
  expect(apart((await ui.picture()).bounds(isRed), { x: from.x - 90, y: from.y + 50 })).toBeLessThan(2);
  const { offset } = await ui.shape();
  expect(offset.map((x, i) => x === [1, 0.5, 0.25][i])).toEqual([0, 1, 2].map((i) => i === still));
  await ui.chord('Control', 'z');
  expect(await ui.effect()).toEqual(effect);
});

test('the outline of each shape holds its particles and no more', async () => {
  const turned = { offset: [0.5, -0.5, 0.3], rotation: [20, 35, 50] };
  const shapes = [
    { type: 'sphere', radius: 2, surface: true },
    { type: 'box', size: [4, 1, 0] },
    { type: 'ring', radius: 2, arc: 200, plane: 'yz' },
    { type: 'disc', radius: 2, arc: 120, plane: 'xy', surface: true },
    { type: 'line', length: 4 },
    { type: 'path', path: 'hook', surface: true },
  ];
  const paths = { hook: { path: 'M0 0 L4 0 L0 7 Z', size: 4 } };
  const ui = await open(effectWith(shapes[0]), { camera: { yaw: 25, pitch: 15 } });
  for (const shape of shapes) {
    await ui.typeJson(JSON.stringify(effectWith({ ...shape, ...turned }, {}, { paths })));
    expect((await ui.shape()).type).toBe(shape.type);
    const seen = (await ui.picture()).bounds(isRed);
    const drawn = await ui.page.$eval('.guides path.shape', (path) => {
      const { x, y, width, height } = path.getBBox();
      return { left: x, top: y, right: x + width, bottom: y + height };
    });
    const gaps = Object.entries(drawn).map(([side, at]) => Math.abs(at - seen[side]));
    expect([shape.type, gaps.filter((gap) => gap > 7)]).toEqual([shape.type, []]);
  }
});

test('sizes, radii and angles are dragged, within their limits', async () => {
  const colliders = [
    { type: 'box', center: [-3, -3, 0], size: [2, 2, 2] },
    { type: 'plane', center: [2, -5, 0] },
  ];
  const ui = await open(effectWith({ type: 'cone', radius: 1, angle: 0 }, { colliders }, flat));
  await ui.pull('source emitter 1 angle', 80, 0);
  await ui.pull('source emitter 1 radius', 20, 9);
  await ui.pull('dot collider 1 width', 40, 0);
  await ui.pull('dot collider 1 height', 0, 70);
  await ui.pull('dot collider 2 normal', 60, 0);
  expect(await ui.labels()).not.toContain('dot collider 1 depth');
  expect(await ui.shape()).toEqual({ type: 'cone', radius: 1.5, angle: 45 });
  expect((await ui.effect()).particles.dot.colliders).toEqual([
    { ...colliders[0], size: [4, 0, 2] },
    { ...colliders[1], normal: [0.6, 0.8, 0] },
  ]);
  expect(await ui.textOf('.notices')).toBe('');
});

test('arrow keys move a handle the way that they point, from behind too, and leave the camera', async () => {
  const effect = effectWith(undefined, { colliders: [{ type: 'sphere', center: [2, 2, 0] }] }, flat);
  const ui = await open(effect, { camera: { yaw: 180 } });
  const before = await ui.placeOf('dot collider 1 center');
  await ui.nudge('source emitter 1 offset', 'ArrowRight', 'ArrowRight', 'ArrowDown');
  await ui.nudge('dot collider 1 radius');
  await ui.chord('Shift', 'ArrowUp');
  expect(await ui.shape()).toEqual({ type: 'sphere', offset: [-0.2, -0.1, 0] });
  expect((await ui.effect()).particles.dot.colliders[0].radius).toBe(2);
  expect(await ui.placeOf('dot collider 1 center')).toEqual(before);
});

test('a finger drags a handle, and two zoom', async () => {
  const viewport = { width: 375, height: 700, hasTouch: true, isMobile: true };
  const ui = await open(effectWith({ type: 'sphere', radius: 1 }, {}, flat), {}, { viewport });
  const touch = (x, y) => ui.page.touchscreen.touchStart(ui.corner.x + x, ui.corner.y + y);
  const { x, y } = await ui.placeOf('source emitter 1 radius');
  const finger = await touch(x, y);
  await finger.move(ui.corner.x + x + 40, ui.corner.y + y);
  await finger.end();
  await ui.settle();
  expect((await ui.shape()).radius).toBe(2);

  const [first, second] = [await touch(40, 20), await touch(100, 20)];
  await first.move(ui.corner.x + 70, ui.corner.y + 20);
  for (const each of [first, second]) await each.end();
  await ui.settle();
  expect(apart(await ui.placeOf('source emitter 1 radius'), { x, y })).toBeLessThan(1);
});

test('a neighbour radius lies about a particle, and its drag changes who is felt', async () => {
  const shape = {
    type: 'points',
    points: [
      [1, 1, 0],
      [3, 1, 0],
    ],
  };
  const effect = effectWith(
    shape,
    { neighbors: {}, variables: { near: 0 }, step: ['near = sum(1)'], dieWhen: 'near > 0' },
    flat,
  );
  effect.particles.source.emit[0].count = 2;
  const ui = await open(effect);
  const middle = await ui.placeOf('source emitter 1 offset');
  expect(
    apart(await ui.placeOf('dot neighbors radius'), { x: middle.x + 80, y: middle.y - 40 }),
  ).toBeLessThan(1);
  expect(await ui.count()).toBe(2);
  await ui.pull('dot neighbors radius', 60, 0);
  expect([(await ui.effect()).particles.dot.neighbors, await ui.count()]).toEqual([{ radius: 2.5 }, 0]);
});

test("a drag sets a parameter, at an include's place and scale, and leaves ranges and formulas alone", async () => {
  const colliders = [
    { type: 'sphere', center: [0, -9, 0], radius: [1, 2] },
    { type: 'sphere', center: { formula: 'vec3(9)' } },
  ];
  const inner = effectWith(
    { type: 'sphere', radius: { param: 'size', times: 2 } },
    { colliders },
    { params: { size: 9 } },
  );
  const ui = await open({
    version: 1,
    start: 'outer',
    ...flat,
    params: { big: { default: 1, min: 0, max: 4 } },
    includes: { part: { effect: inner, scale: 0.5, params: { size: { param: 'big' } } } },
    particles: {
      outer: { emit: [{ particle: 'part', count: 1, shape: { type: 'sphere', offset: [-2, 1, 0] } }] },
    },
  });
  await ui.selectType('dot');
  expect(await ui.labels()).toEqual([
    'source emitter 1 offset',
    'source emitter 1 radius',
    'dot collider 1 center',
  ]);
  expect(apart((await ui.picture()).bounds(isRed), await ui.placeOf('source emitter 1 offset'))).toBeLessThan(
    3,
  );
  await ui.pull('source emitter 1 radius', 20, 0);
  const { params, includes } = await ui.effect();
  expect([params.big.default, includes.part.effect]).toEqual([1.5, inner]);
});

test('guides are off at first, stay on over a reload, and wait while the JSON cannot be read', async () => {
  const ui = await open(effectWith({ type: 'line' }), { guides: false });
  expect(await ui.page.$('.guides')).toBeNull();
  await ui.press('Guides');
  await ui.reload();
  await ui.placeOf('source emitter 1 length');
  await ui.typeJson('{');
  expect(await ui.labels()).toEqual([]);
});
