import { attractor } from 'sparkfield/presets';
import { linkTo, openPlayground, small, withDot } from './driver.js';

const thread = 'particles.thread';
const notices = (ui) => ui.textOf('.notices');

test('an effect made of formulas opens whole, takes edits, and plays on through a mistake', async () => {
  const ui = await openPlayground('#preset=attractor');
  expect(await ui.effect()).toEqual(attractor);
  const before = await ui.picture();

  const edited = structuredClone(attractor);
  const type = edited.particles.thread;
  await ui.enter('Formula', (type.look.color.otherwise.formula = 'rgb(0, 1, 0)'), `${thread}.look.color`);
  await ui.enter('Entry 2', (type.step[1] = 'flow = -5 * p.yzx'), `${thread}.step`);
  await ui.enter('Entry 1', (type.birth[0] = 'position.x = 4 * random()'), `${thread}.birth`);
  await ui.enter('Die when', (type.dieWhen = 'age > 1.5'));
  await ui.enter('flow x', (type.variables.flow[0] = 2));
  expect(await ui.effect()).toEqual(edited);
  expect(Math.abs((await ui.count()) - 450)).toBeLessThan(5);
  const good = await ui.picture();
  expect(good.difference(before)).toBeGreaterThan(100);

  await ui.enter('Die when', '1 < agee');
  expect(await notices(ui)).toContain(`${thread}.dieWhen: column 5: there is no name "agee"`);
  expect((await ui.picture()).difference(good)).toBe(0);
  expect(await ui.effect()).toEqual(edited);
  await ui.enter('Die when', '1 < age');
  expect(await notices(ui)).toBe('');
  expect(Math.abs((await ui.count()) - 300)).toBeLessThan(5);
});

test('a vector keeps its numbers through the formula form, and any formula can become a vector', async () => {
  const effect = structuredClone(small);
  effect.particles.dot.forces = [{ type: 'field', acceleration: [1, -2, 3] }];
  const ui = await openPlayground(linkTo(JSON.stringify(effect)));
  const asVector = async () => {
    await ui.choose('Acceleration form', 'Vector');
    return (await ui.effect()).particles.dot.forces[0].acceleration;
  };
  await ui.selectType('dot');
  await ui.choose('Acceleration form', 'Formula');
  expect(await asVector()).toEqual([1, -2, 3]);
  await ui.choose('Acceleration form', 'Formula');
  await ui.enter('Formula', '-position');
  expect(await asVector()).toEqual([0, 0, 0]);
});

test('renaming a parameter follows it into formulas', async () => {
  const effect = structuredClone({ ...small, name: 'params.a', params: { a: 1, ab: 2 } });
  const withFormulas = (a) => ({
    life: { formula: `${a} + params.ab` },
    step: [`position.x = ${a}`],
    dieWhen: `age > ${a}`,
  });
  effect.particles.dot = withFormulas('params.a');
  const ui = await openPlayground(linkTo(JSON.stringify(effect)));
  await ui.page.click('[role="treeitem"]');
  await ui.enter('Name of a', 'top speed');
  expect(await ui.effect()).toMatchObject({
    name: 'params.a',
    particles: { dot: withFormulas('params["top speed"]') },
  });
  await ui.enter('Name of top speed', 'b');
  expect((await ui.effect()).particles.dot).toEqual(withFormulas('params.b'));
  expect(await notices(ui)).toBe('');
});

test('a new assignment or condition starts as one that compiles', async () => {
  const ui = await openPlayground(linkTo(JSON.stringify(small)));
  await ui.press('Add entry', 'particles.dot.birth');
  await ui.press('Add entry', 'particles.dot.step');
  await ui.press('Add die when');
  expect(Object.keys((await ui.effect()).particles.dot)).toEqual(
    expect.arrayContaining(['birth', 'step', 'dieWhen']),
  );
  expect(await notices(ui)).toBe('');
});

test('names are completed, and a mistake is marked in its field and in the JSON', async () => {
  const dot = { life: 10, variables: { fuse: 1 }, look: { size: { formula: '1' } } };
  const ui = await openPlayground(linkTo(JSON.stringify({ ...withDot(dot), params: { 'top speed': 2 } })));
  const { keyboard } = ui.page;
  await ui.type('Formula', '0');
  for (const [start, offer, rest] of [
    [' + smo', 'smoothstep(low, high, x)', '0, 1, 2)'],
    [' * prog', 'progress', ''],
    [' * fu', 'fusevariable', ''],
    [' * params.', 'params.top speed', ' + age'],
  ]) {
    await keyboard.type(start);
    await ui.page.waitForFunction(
      (offer) =>
        document.querySelector('.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) li')
          ?.textContent === offer,
      {},
      offer,
    );
    await ui.page.click('.cm-tooltip-autocomplete li');
    await keyboard.type(rest);
  }
  await keyboard.press('Enter');
  await ui.settle();
  expect((await ui.effect()).particles.dot.look.size.formula).toBe(
    '0 + smoothstep(0, 1, 2) * progress * fuse * params["top speed"] + age',
  );
  expect(await notices(ui)).toBe('');

  await ui.enter('Formula', 'params["top speed"] * zork + 1');
  expect(await ui.textOf('.formula p')).toMatch(/^there is no name "zork"/);
  for (const place of ['.formula', '.code'])
    expect(await ui.textOf(`${place} .cm-lintRange-error`)).toBe('zork');
  await ui.chord('Control', 'z');
  await ui.settle();
  expect(await ui.page.$('.cm-lintRange-error')).toBeNull();
});
