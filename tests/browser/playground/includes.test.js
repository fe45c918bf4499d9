import { serve } from '../harness/server.js';
import { linkTo, openPlayground, small, withDot } from './driver.js';

const open = (effect) => openPlayground(linkTo(JSON.stringify(effect)));
const isBlue = ([r, , b]) => b > 100 && r < 40;

/** It plays `include` once, and nothing else. */
const around = (name, include, fields) => ({
  version: 1,
  start: 'outer',
  ...fields,
  includes: { [name]: include },
  particles: { outer: { emit: [{ particle: name, count: 1 }] } },
});

test('a preset is included, tuned, tied to a parameter and deleted', async () => {
  const ui = await open(small);
  await ui.press('Include an effect');
  const population = await ui.page.$('dialog ::-p-xpath(.//button[span="Bubbles"])');
  expect(await population.evaluate(({ disabled }) => disabled)).toBe(true);
  await ui.press('Explosion');
  expect((await ui.tree()).slice(0, 4)).toEqual([
    [0, 'source'],
    [1, 'dot'],
    [1, 'explosion'],
    [2, 'charge'],
  ]);
  await ui.enter('debris', 7, 'includes.explosion.params.debris');
  await ui.choose('power form', 'Parameter', 'includes.explosion.params.power');
  await ui.scrubTo(10);
  await ui.selectType('rock');
  expect(await ui.textOf('[aria-selected="true"] .count')).toBe('7');
  const { params, includes } = await ui.effect();
  expect([params, includes.explosion.params]).toEqual([
    { power: 1 },
    { debris: 7, power: { param: 'power' } },
  ]);

  await ui.selectType('explosion');
  await ui.choose('power form', 'Number', 'includes.explosion.params.power');
  await ui.press('Reset debris');
  expect((await ui.effect()).includes.explosion.params).toEqual({ power: 1 });
  await ui.press('Delete include');
  expect([await ui.effect(), await ui.textOf('.notices')]).toEqual([{ ...small, params }, '']);
});

test("an included type has controls, which declare what they need in that type's effect", async () => {
  const ui = await open(around('part', { effect: small }));
  await ui.selectType('dot');
  await ui.enter('Color', 'blue');
  await ui.choose('Size form', 'Parameter');
  await ui.press('Add type');
  expect((await ui.picture()).count(isBlue)).toBeGreaterThan(500);
  const { params, particles, includes } = await ui.effect();
  const inner = includes.part.effect;
  expect([params, Object.keys(particles)]).toEqual([undefined, ['outer']]);
  expect([inner.params, Object.keys(inner.particles)]).toEqual([
    { size: 0.5 },
    ['source', 'dot', 'particle'],
  ]);
});

test('new names follow into and out of included effects, and leave the same names of other effects alone', async () => {
  function effectWith({ outer = 'size', inner = 'size', part = 'part', dot = 'dot', tint = 'tint' }) {
    const included = {
      version: 1,
      start: 'source',
      params: { [inner]: 1, [tint]: 0.5 },
      particles: {
        source: { emit: [{ particle: dot, rate: 60, speed: 2 }] },
        [dot]: { life: 9, look: { size: { formula: `params.${inner}` }, opacity: { param: tint } } },
      },
    };
    const include = { effect: included, params: { [inner]: { param: outer } } };
    const effect = around(part, include, { params: { [outer]: 0.3 } });
    effect.particles.outer.look = { size: { formula: `params["${part}.${tint}"]` } };
    return effect;
  }
  const ui = await open(effectWith({}));
  const seen = await ui.picture();
  await ui.selectType('Effect');
  await ui.press('Delete size');
  await ui.told(/used by part\.params\.size\./);
  await ui.enter('Name of size', 'big');
  expect(await ui.effect()).toEqual(effectWith({ outer: 'big' }));

  await ui.selectType('part');
  await ui.enter('Name of size', 'width');
  await ui.enter('Name of tint', 'alpha');
  expect((await ui.picture()).difference(seen, 0)).toBe(0);
  await ui.enter('Include name', 'outer');
  await ui.told(/taken/);
  await ui.enter('Include name', 'my part');
  await ui.told(/letters, digits/);
  await ui.enter('Include name', 'piece');
  await ui.press('Delete include');
  await ui.told(/"piece" cannot be deleted while it is used by outer\.look\.size\./);
  await ui.selectType('dot');
  await ui.enter('Type name', 'speck');
  await ui.selectType('outer');
  await ui.enter('Type name', 'piece');
  await ui.told(/taken/);
  expect([await ui.effect(), await ui.textOf('.notices')]).toEqual([
    effectWith({ outer: 'big', inner: 'width', part: 'piece', dot: 'speck', tint: 'alpha' }),
    '',
  ]);
});

test('a formula two includes deep completes its own names, and has its mistake marked in place', async () => {
  const inner = { ...withDot({ life: 9, look: { size: { formula: '1' } } }), params: { inside: 1 } };
  const ui = await open(around('a', { effect: around('b', { effect: inner }) }, { params: { outside: 1 } }));
  await ui.selectType('dot');
  expect(await ui.offers('Formula', 'params.')).toEqual(['params.inside']);
  await ui.enter('Formula', 'params.inside * zork');
  expect(await ui.textOf('.formula p')).toMatch(/^there is no name "zork"/);
  expect(await ui.textOf('.problem')).toMatch(
    /^includes\.a\.effect\.includes\.b\.effect\.particles\.dot\.look/,
  );
  for (const place of ['.formula', '.code'])
    expect(await ui.textOf(`${place} .cm-lintRange-error`)).toBe('zork');
});

test("an included effect's images are not fetched unasked, and its own components play", async () => {
  const other = await serve({ folder: '' });
  const dot = { life: 9, tags: ['hot'], look: { color: 'blue', sprite: { image: `${other.origin}/a.png` } } };
  const inner = {
    ...withDot(dot),
    params: { list: { sprites: [] } },
    images: { map: { image: `${other.origin}/b.png` } },
  };
  try {
    const params = { list: { sprites: [{ image: `${other.origin}/c.png` }] } };
    const ui = await open(around('part', { effect: inner, params }));
    expect(await ui.textOf('.notices')).toMatch(/^This effect has images from .*Load images$/);
    expect((await ui.picture()).count(isBlue)).toBeGreaterThan(50);
    expect(other.requests).toEqual([]);
  } finally {
    other.close();
  }
});

test('a preset that is included by name can be put in, and comments stay', async () => {
  const ui = await openPlayground(linkTo(`// Mine\n${JSON.stringify(around('part', { effect: 'fire' }))}`));
  await ui.press('Put in the presets');
  await ui.scrubTo(60);
  expect(await ui.count()).toBeGreaterThan(20);
  expect([(await ui.save()).text.slice(0, 7), await ui.textOf('.notices')]).toEqual(['// Mine', '']);
});
