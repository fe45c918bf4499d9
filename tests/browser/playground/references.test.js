// A name that is changed or deleted leaves nothing behind that reads something else.
import { serve } from '../harness/server.js';
import { linkTo, openPlayground, small, withDot } from './driver.js';

const open = (effect) => openPlayground(linkTo(JSON.stringify(effect)));

test("a variable's new name reaches its type's formulas, and nothing that only looks like it", async () => {
  const effectWith = (speed, x, progress) => ({
    version: 1,
    start: 'source',
    params: { speed: 1 },
    particles: {
      source: { emit: [{ particle: 'dot', rate: { formula: '60 + speed' }, speed: 2 }] },
      ash: { life: 1 },
      dot: {
        life: 10,
        variables: { [speed]: 0.5, [x]: { formula: `2*${speed}` }, [progress]: 1 },
        birth: [`position.x = ${x} + position. x`],
        step: [`${speed} += 0 * params.speed * params["speed"]`],
        dieWhen: `${speed} > 9`,
        emit: [{ particle: 'ash', rate: { formula: speed } }],
        look: {
          size: { formula: `${speed} * ${progress}` },
          trail: { width: { formula: '0.1 * progress' } },
        },
      },
    },
  });
  const ui = await open(effectWith('speed', 'x', 'progress'));
  const seen = await ui.picture();
  await ui.enter('Name of speed', 'max');
  await ui.enter('Name of x', 'e2');
  await ui.enter('Name of progress', 'share');
  expect([await ui.effect(), await ui.textOf('.notices')]).toEqual([effectWith('max', 'e2', 'share'), '']);
  expect((await ui.picture()).difference(seen, 0)).toBe(0);

  await ui.enter('Die when', 'max (max, 1e2 * e2) > 1.e2');
  await ui.enter('Name of max', 'a');
  await ui.enter('Name of e2', 'b');
  expect((await ui.effect()).particles.dot.dieWhen).toBe('max (a, 1e2 * b) > 1.e2');
});

test('a variable is refused a name that formulas cannot spell, or that they read as a built-in', async () => {
  const effect = withDot({ variables: { fuse: 1 }, look: { size: { formula: 'fuse * age' } } });
  const ui = await open(effect);
  await ui.enter('Name of fuse', 'age');
  await ui.told(/hide the built-in "age" from dot\.look\.size\./);
  await ui.enter('Name of fuse', 'my fuse');
  await ui.told(/letters, digits and _/);
  expect(await ui.effect()).toEqual(effect);
  await ui.enter('Name of fuse', 'speed');
  expect((await ui.effect()).particles.dot.look.size.formula).toBe('speed * age');
});

test('a variable or a parameter is deleted only once nothing uses it', async () => {
  const effect = {
    ...withDot({
      life: 10,
      variables: { speed: 0.5 },
      dieWhen: 'age > params.fade',
      look: { size: { formula: 'speed' }, opacity: { param: 'fade' } },
    }),
    params: { fade: 1 },
  };
  const ui = await open(effect);
  await ui.press('Delete speed');
  await ui.told(/"speed" cannot be deleted while it is used by dot\.look\.size\./);
  await ui.selectType('Effect');
  await ui.press('Delete fade');
  await ui.told(/"fade" cannot .* dot\.dieWhen and dot\.look\.opacity\./);
  expect([await ui.effect(), await ui.textOf('.notices')]).toEqual([effect, '']);

  await ui.typeJson(
    JSON.stringify({ ...withDot({ ...small.particles.dot, variables: { speed: 1 } }), params: { fade: 1 } }),
  );
  await ui.press('Delete fade');
  await ui.selectType('dot');
  await ui.press('Delete speed');
  const { params, particles } = await ui.effect();
  expect([params, particles.dot.variables]).toEqual([{}, {}]);
});

test("an image's new name reaches formulas and normal maps, and one from another origin is not fetched unasked", async () => {
  const other = await serve({ folder: '' });
  const effectWith = (name) => ({
    ...withDot({
      life: 10,
      look: { color: { formula: `sample(images.${name}, uv)` }, light: { normalMap: name } },
    }),
    images: { [name]: { image: `${other.origin}/bumps.png` } },
  });
  try {
    const ui = await open(effectWith('bumps'));
    await ui.selectType('Effect');
    await ui.enter('Name of bumps', 'dents');
    expect(await ui.effect()).toEqual(effectWith('dents'));
    expect(await ui.textOf('.consent')).toContain(other.origin);
    expect(other.requests).toEqual([]);
  } finally {
    other.close();
  }
});

test('the new name of a type or of a variable reaches those who have it for a neighbour', async () => {
  const effectWith = (dot, heat) => ({
    version: 1,
    start: 'source',
    particles: {
      source: {
        neighbors: { of: [dot] },
        forces: [{ type: 'flock', flee: [dot] }],
        emit: [{ particle: dot, rate: 60 }],
        step: [`velocity.x = mean(other.is.${dot} ? other.${heat} : 0)`],
      },
      [dot]: { life: 1, variables: { [heat]: 1 }, look: {} },
    },
  });
  const ui = await open(effectWith('dot', 'heat'));
  await ui.enter('Name of heat', 'warmth');
  await ui.enter('Type name', 'ember');
  expect([await ui.effect(), await ui.textOf('.notices')]).toEqual([effectWith('ember', 'warmth'), '']);
});
