import { linkTo, openPlayground, small, withDot } from './driver.js';

const open = (effect) => openPlayground(linkTo(JSON.stringify(effect)));
const lookOf = async (ui) => (await ui.effect()).particles.dot.look;

/** In the page: adds each absent field under `selector`, and those in it, and gives what was refused. */
async function addEach(selector) {
  async function settled() {
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (document.querySelector('.transport').ariaBusy === 'true');
  }
  const tried = {};
  async function within(holder) {
    const rows = document.querySelectorAll(`${holder} > .body > .row.unset`);
    for (const field of [...rows].map(({ dataset }) => dataset.field)) {
      const row = `${holder} > .body > [data-field="${field}"]`;
      document.querySelector(`${row} button`).click();
      await settled();
      tried[field] = document.querySelector('.problem, .failure')?.textContent ?? '';
      await within(`${row} > .field`);
      document.querySelector('[aria-label="Undo"]').click();
      await settled();
    }
  }
  await within(selector);
  return tried;
}

test('every part of a look, and every mesh, blend and facing, starts out valid', async () => {
  const ui = await open(withDot({ life: 10, look: { sprite: { text: 'A' } } }));
  await ui.scrubTo(5);
  const tried = await ui.page.evaluate(addEach, '[data-path="particles.dot.look"]');
  await ui.press('Add mesh');
  for (const [label, forms] of Object.entries({
    'Blend form': ['Number', 'Over life', 'Built in'],
    'Facing form': ['Vector', 'Built in', 'Parameter', 'Built in', 'Formula'],
    'Mesh form': ['Ball', 'Ring', 'Cylinder', 'Cone', 'Triangles'],
  })) {
    for (const form of forms) {
      await ui.choose(label, form);
      tried[`${label} ${form}`] = await ui.textOf('.notices');
    }
  }
  Object.assign(tried, await ui.page.evaluate(addEach, '[data-path="particles.dot.look.mesh"]'));
  expect(Object.keys(tried)).toEqual(
    expect.arrayContaining(['links', 'pointer', 'ramp', 'ribbon', 'tile', 'floor', 'uvs']),
  );
  expect(Object.entries(tried).filter(([, fault]) => fault)).toEqual([]);
});

test('a mesh becomes a pick and back, and images and lists of numbers start out valid', async () => {
  const mesh = { type: 'ring', inner: 0.3 };
  const ui = await open({
    ...withDot({ life: 10, look: { mesh } }),
    params: { a: 1 },
    images: { b: { text: 'b' } },
  });
  await ui.choose('Mesh form', 'Pick');
  expect((await lookOf(ui)).mesh).toEqual({ pick: [mesh] });
  await ui.choose('Mesh form', 'Ring');
  expect((await lookOf(ui)).mesh).toEqual(mesh);

  await ui.selectType('Effect');
  await ui.choose('a form', 'List of numbers');
  await ui.choose('b form', 'Grid of colours');
  const { params, images } = await ui.effect();
  expect([params.a, images.b, await ui.textOf('.notices')]).toEqual([
    { numbers: [1] },
    { colors: [['gold', 'crimson']] },
    '',
  ]);
});

test('picks of colours and sprites become lists that a page can set, and come back', async () => {
  const look = { color: { pick: ['red', 'lime', 'blue'] }, sprite: { pick: ['star', { text: 'A' }] } };
  const ui = await open(withDot({ life: 10, look }));
  await ui.choose('Color form', 'Parameter');
  await ui.choose('Sprite form', 'Parameter');
  expect((await ui.effect()).params).toEqual({
    color: { colors: look.color.pick },
    sprite: { sprites: look.sprite.pick },
  });
  await ui.choose('Color form', 'Pick');
  expect((await lookOf(ui)).color).toEqual(look.color);

  await ui.selectType('Effect');
  for (let left = 2; left; left--) await ui.press('Delete entry 1', 'params.sprite');
  await ui.choose('color form', 'Colour');
  expect([(await ui.effect()).params, await ui.textOf('.notices')]).toEqual([
    { color: 'red', sprite: { sprites: [] } },
    '',
  ]);
  await ui.choose('Presets', 'Confetti'); // Its last type is drawn only once its list has sprites.
  expect(await ui.textOf('[aria-selected="true"] .name')).toBe('strip');
});

test("a large mesh is left to the JSON, and a game's texture has a stand-in", async () => {
  const positions = Array.from({ length: 300 }, (_, i) => [i % 2, i % 3, 0]);
  const look = { mesh: { type: 'triangles', positions }, sprite: { texture: 'atlas' }, flipbook: {} };
  const ui = await open(withDot({ life: 10, look }));
  expect(await ui.textOf('[data-field="positions"]')).toContain('300 entries');
  expect(await ui.textOf('.notices')).toMatch(/^Only a game can lend the textures atlas\. .*stands in\.$/);
  expect((await ui.picture()).count(([r]) => r > 60)).toBeGreaterThan(20);
  expect(await lookOf(ui)).toEqual(look);
});

test('an effect that fills the view fills the preview, at any size', async () => {
  const effect = withDot({ edges: 'wrap', look: { size: 0.3, sprite: 'square' } });
  effect.particles.source = { emit: [{ particle: 'dot', keep: 600, shape: { type: 'view' } }] };
  const ui = await open(effect);
  expect(await ui.textOf('[aria-selected="true"] .origin')).toBe('kept');
  for (const viewport of [null, { width: 900, height: 400 }]) {
    if (viewport) await ui.page.setViewport(viewport);
    await ui.scrubTo(30);
    const picture = await ui.picture();
    const { width, height } = picture;
    const share = (test) =>
      picture.count(([r], x, y) => r > 128 && test(x, y)) / picture.count(([r]) => r > 128);
    expect(share((x) => Math.abs(x - width / 2) > 0.4 * width)).toBeCloseTo(0.2, 1);
    expect(share((_, y) => Math.abs(y - height / 2) > 0.4 * height)).toBeCloseTo(0.2, 1);
  }
});

test('an effect reads the pointer while it plays, and scrubbing replays what the pointer did', async () => {
  const dot = { ...small.particles.dot, dieWhen: 'hasPointer && pointer.x > 0' };
  const ui = await open(withDot(dot));
  await ui.scrubTo(20);
  const before = await ui.count();
  const { x, y, width, height } = await (await ui.page.$('.stage')).boundingBox();
  await ui.page.mouse.move(x + 0.75 * width, y + height / 2);
  await ui.page.focus('.stage');
  await ui.page.keyboard.press('Space');
  await ui.page.waitForFunction(() => document.querySelector('[aria-label="Time"]').value > 30);
  await ui.page.keyboard.press('Space');
  await ui.page.mouse.move(0, 0);
  await ui.scrubTo(20);
  expect([await ui.count(), before > 15]).toEqual([before, true]);
  await ui.scrubTo(30);
  expect(await ui.count()).toBeLessThan(3);
});

test('an effect with an include opens, and an emitter can be pointed at that', async () => {
  const includes = { inner: { effect: withDot({ life: 1, look: { color: 'blue' } }) } };
  const ui = await open({ ...small, includes });
  await ui.selectType('source');
  await ui.choose('Particle', 'inner');
  await ui.selectType('inner');
  await ui.scrubTo(10);
  const effect = await ui.effect();
  expect([effect.includes, effect.particles.source.emit[0].particle]).toEqual([includes, 'inner']);
  expect(await ui.page.$('.problem, .failure')).toBeNull();
});
