// Neighbours, pixels, images and lists of numbers, from their controls to the picture.
import { linkTo, openPlayground, small, withDot } from './driver.js';

const open = (effect) => openPlayground(linkTo(JSON.stringify(effect)));

test('sums are completed where they can stand, and one with no neighbours is marked until it has some', async () => {
  const dot = { life: 9, variables: { heat: 1 }, step: ['heat = 1'], look: { size: { formula: '1' } } };
  const ui = await open(withDot(dot));
  expect(await ui.offers('Entry 1', 'heat = mea')).toContain('mean');
  expect(await ui.offers('Entry 1', 'heat = sum(other.')).toEqual(
    ['age', 'distance', 'heat', 'is.dot', 'offset', 'position', 'velocity'].map((name) => `other.${name}`),
  );
  await ui.enter('Entry 1', 'heat = sum(other.distance)');
  expect(await ui.textOf('.formula p')).toMatch(/neighbors/);
  await ui.press('Add neighbors');
  expect(await ui.textOf('.notices')).toBe('');
  await ui.enter('Entry 1', 'heat = sum(other.hat)');
  expect(await ui.textOf('.formula .cm-lintRange-error')).toMatch(/hat|other/);
  expect(await ui.offers('Formula', 's')).not.toContain('sum');
});

test("a pixel's names are offered only where there are pixels", async () => {
  const formula = { formula: '1' };
  const ui = await open(withDot({ life: 9, look: { size: formula, opacity: formula } }));
  expect(await ui.offers('Formula', 'p', 'particles.dot.look.opacity')).toContain('pixelPosition');
  await ui.enter('Formula', 'uv.x', 'particles.dot.look.opacity');
  expect(await ui.textOf('.notices')).toBe('');
  expect(await ui.offers('Formula', 'p', 'particles.dot.look.size')).not.toContain('pixelPosition');
  await ui.enter('Formula', '2 * uv.x', 'particles.dot.look.size');
  expect(await ui.textOf('.formula .cm-lintRange-error')).toBe('uv');
});

test('an image and a list of numbers are added, sized, and read by formulas', async () => {
  const look = { sprite: 'square', size: { formula: '1' }, color: { formula: 'rgb(1, 0, 0)' } };
  const ui = await open(withDot({ life: 9, look }));
  await ui.selectType('Effect');
  await ui.press('Add to images');
  expect(await ui.textOf('.notices')).toBe('');
  await ui.choose('picture form', 'Grid of colours');
  await ui.enter('Columns', 1);
  await ui.enter('Rows', 2);
  await ui.press('Add to params');
  await ui.choose('value form', 'List of numbers');
  await ui.enter('Length', 3);
  await ui.enter('Number 2', 0.5);
  const { images, params } = await ui.effect();
  expect([images.picture, params.value]).toEqual([
    { colors: [['gold'], ['gold']] },
    { numbers: [1, 1, 0.5] },
  ]);

  await ui.selectType('dot');
  expect(await ui.offers('Formula', 'sample(images.', 'particles.dot.look.color')).toEqual([
    'images.picture',
  ]);
  await ui.enter('Formula', 'sample(images.picture, uv)', 'particles.dot.look.color');
  await ui.offers('Formula', 'params.', 'particles.dot.look.size');
  await ui.page.click('.cm-tooltip-autocomplete li');
  await ui.page.keyboard.type('2]\n');
  await ui.settle();
  expect((await ui.effect()).particles.dot.look.size.formula).toBe('params.value[2]');
  expect((await ui.picture()).count(([r, g, b]) => r > 240 && g > 200 && b < 30)).toBeGreaterThan(1000);
});

test("a path's new name reaches shapes, colliders and formulas, but no sprite's outline", async () => {
  const outline = 'M0 0 L4 0 L0 4 Z';
  const effectWith = (path) => ({
    ...small,
    paths: { [path]: { path: outline } },
    particles: {
      source: { emit: [{ particle: 'dot', rate: 9, shape: { type: 'path', path } }] },
      dot: {
        birth: [`position = along(paths.${path}, 0.5)`],
        colliders: [{ type: 'path', path }],
        look: { sprite: { path: outline } },
      },
    },
  });
  const ui = await open(effectWith('wall'));
  await ui.selectType('Effect');
  await ui.enter('Name of wall', 'fence');
  expect(await ui.effect()).toEqual(effectWith('fence'));
  await ui.press('Add to paths');
  await ui.selectType('dot');
  await ui.choose('Path', 'diamond', 'particles.dot.colliders');
  expect([(await ui.effect()).particles.dot.colliders[0].path, await ui.textOf('.notices')]).toEqual([
    'diamond',
    '',
  ]);
});
