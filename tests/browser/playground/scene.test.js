import { linkTo, openPlayground, withDot } from './driver.js';

const isRed = ([r, g]) => r > 100 && r > 3 * g;
const loadsThree = ({ page }) => page.requests.some((path) => path.includes('lit-scene'));

function effectWith(dot, shape) {
  const effect = withDot(dot);
  effect.particles.source.emit = [{ particle: 'dot', count: 1, shape }];
  return { ...effect, view: { center: [0, 1, 0], size: [8, 8, 0] } };
}
const open = (effect) => openPlayground(linkTo(JSON.stringify(effect)));

test('three.js loads when the scene is asked for, and its floor stops what has a world collider', async () => {
  const falling = { forces: [{ type: 'gravity' }], colliders: [{ type: 'world', bounce: 0 }] };
  const look = { sprite: 'disc', color: 'red', size: 0.6 };
  const ui = await open(effectWith({ ...falling, look, dieWhen: 'position.y < -3.01' }));
  await ui.scrubTo(200);
  expect([loadsThree(ui), await ui.count()]).toEqual([false, 0]);
  await ui.press('Scene');
  const seen = await ui.picture();
  expect([loadsThree(ui), await ui.count(), await ui.textOf('.notices')]).toEqual([true, 1, '']);
  expect(seen.bounds(isRed).y).toBeGreaterThan(0.6 * seen.height);

  await ui.scrubTo(10);
  await ui.scrubTo(200);
  expect((await ui.picture()).difference(seen, 0)).toBe(0);
  await ui.press('Scene');
  expect([await ui.count(), (await ui.page.$$('.stage canvas')).length]).toEqual([0, 1]);
});

test("a game's mesh has a stand-in that casts a shadow, and a particle lights the floor", async () => {
  const shape = { type: 'sphere', offset: [0, -2, 0] };
  const ui = await open(effectWith({}, shape));
  await ui.press('Scene');
  const bare = await ui.picture();
  const isBelowIt = (y) => y > 0.5 * bare.height;
  await ui.typeJson(
    JSON.stringify(effectWith({ look: { mesh: { host: 'rock' }, size: 1.5, color: 'lime' } }, shape)),
  );
  const isShaded = ([r, g], x, y) => isBelowIt(y) && g < r + 12 && r < 0.7 * bare.at(x, y)[0];
  expect((await ui.picture()).count(isShaded)).toBeGreaterThan(100);
  expect(await ui.textOf('.notices')).toBe('');

  const lamp = { size: 0.05, color: 'red', pointLight: { intensity: 30 } };
  await ui.typeJson(JSON.stringify(effectWith({ look: lamp }, shape)));
  expect((await ui.picture()).count(([r], x, y) => r > bare.at(x, y)[0] + 30)).toBeGreaterThan(1000);
});

test('the scene outlasts a reload and goes into a link, with its zoom', async () => {
  const ui = await open(effectWith({ look: { sprite: 'square', color: 'red', size: 2 } }));
  const plain = await ui.picture();
  await ui.press('Scene');
  const lit = await ui.picture();
  for (const side of ['left', 'top', 'right', 'bottom'])
    expect(Math.abs(lit.bounds(isRed)[side] - plain.bounds(isRed)[side])).toBeLessThanOrEqual(1);
  expect(lit.difference(plain)).toBeGreaterThan(10_000);

  await ui.page.focus('.stage');
  for (const key of ['+', '+', 'ArrowUp']) await ui.page.keyboard.press(key);
  await ui.settle();
  const seen = await ui.picture();
  expect(seen.bounds(isRed).width).toBeGreaterThan(1.1 * lit.bounds(isRed).width);
  const link = await ui.copyFrom('Share', 'Link');
  await ui.reload();
  expect((await ui.picture()).difference(seen)).toBe(0);
  await ui.visit(new URL(link).hash);
  expect(await ui.isOn('Scene')).toBe(true);
  expect((await ui.picture()).difference(seen)).toBe(0);
  await ui.press('Embed');
  expect(await ui.textOf('dialog [role="alert"]')).toMatch(/lights and floor/);
});

test('an effect that fills the view fills the scene', async () => {
  const effect = withDot({ look: { sprite: 'square', color: 'red', size: 0.2 } });
  effect.particles.source.emit = [{ particle: 'dot', count: 600, shape: { type: 'view' } }];
  const ui = await open(effect);
  await ui.press('Scene');
  const picture = await ui.picture();
  const { width, top } = picture.bounds(isRed);
  expect([picture.width - width < 6, top < 6]).toEqual([true, true]);
  expect(picture.count(isRed)).toBeGreaterThan(8000);
});
