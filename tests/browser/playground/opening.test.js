import { linkTo, openPlayground, small } from './driver.js';

const link = linkTo(JSON.stringify(small));

test('a reload and a link keep the zoom', async () => {
  const ui = await openPlayground(link);
  const usual = await ui.picture();
  await ui.page.focus('.stage');
  for (let press = 0; press < 5; press++) await ui.page.keyboard.press('+');
  await ui.settle();
  const zoomed = await ui.picture();
  expect(zoomed.difference(usual)).toBeGreaterThan(500);
  const shared = await ui.copyFrom('Share', 'Link');
  await ui.reload();
  expect((await ui.picture()).difference(zoomed)).toBe(0);
  await ui.visit(new URL(shared).hash);
  expect((await ui.picture()).difference(zoomed)).toBe(0);
});

test('a changed copy of a link is told from its original', async () => {
  const ui = await openPlayground(link);
  await ui.selectType('dot');
  await ui.enter('Size', 0.2);
  await ui.visit(link);
  expect(await ui.library()).toEqual(['From a link', 'From a link (changed)']);
});

test('a short effect opens on a still that shows it', async () => {
  const brief = {
    source: { emit: [{ particle: 'dot', count: 30, speed: 2 }] },
    dot: { life: 0.5, look: {} },
  };
  const ui = await openPlayground(linkTo(JSON.stringify({ ...small, particles: brief })));
  expect(await ui.count()).toBe(30);
});

test('it starts at an address with a doubled slash', async () => {
  const ui = await openPlayground(link);
  await ui.page.evaluate(() => {
    document.querySelector('[rel=icon]').href = 'data:,'; // This server has no such path.
    history.replaceState(null, '', `${location.origin}/${location.pathname}`);
  });
  await ui.selectType('dot');
  await ui.enter('Size', 0.2);
  expect(await ui.page.evaluate(() => [location.pathname.slice(0, 2), !!history.state.key])).toEqual([
    '//',
    true,
  ]);
});

test('a message covers neither the count nor the switches', async () => {
  const ui = await openPlayground('#preset=nothing', { viewport: { width: 800, height: 600 } });
  await ui.told(/no preset/);
  const [toast, ...others] = await Promise.all(
    ['.toast', '.readout', '.view-options'].map(async (it) => (await ui.page.$(it)).boundingBox()),
  );
  expect(others.filter(({ y, height }) => y + height > toast.y)).toEqual([]);
});
