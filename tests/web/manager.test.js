import { SparkfieldError } from 'sparkfield';
import { createManager } from 'sparkfield/manager';

const options = {
  components: ['life', 'value'],
  tags: ['print'],
  derived: { plain: { with: ['life'], without: ['value'] } },
};

let manager;
beforeEach(async () => (manager = await createManager(options)));
afterEach(() => manager.dispose());

function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
}

function apply(remaps, arrays) {
  for (const remap of remaps) {
    const array = arrays[remap.component];
    if (remap.type === 'resize') array.length = remap.length;
    else array.copyWithin(remap.to, remap.from, remap.from + remap.count);
  }
}

test('it links the components of a particle, and counts tags', () => {
  manager.add(['life', 'value'], 2);
  manager.add(['life', 'print']);
  expect(['life', 'value', 'print', 'plain'].map((name) => manager.count(name))).toEqual([3, 2, 1, 1]);
  expect(manager.count()).toBe(3);
  expect(manager.component('print', 0, 'life')).toBe(2);
  expect(manager.component('plain', 0, 'print')).toBe(0);
  expect(manager.component('print', 0, 'value')).toBeUndefined();
});

test('siblings gives a whole join, in an array that later calls leave alone', () => {
  expect([...manager.siblings('life', 'value')]).toEqual([]);
  manager.add(['life']);
  manager.add(['life', 'value'], 2);
  const joined = manager.siblings('life', 'value');
  expect([...manager.siblings('value', 'life')]).toEqual([1, 2]);
  manager.remove('life', 0);
  manager.arrange();
  expect([...manager.siblings('value', 'life')]).toEqual([0, 1]);
  expect(joined[Symbol.toStringTag]).toBe('Uint16Array');
  expect([...joined]).toEqual([65_535, 0, 1]);
});

test('runs that slide together take one move', () => {
  for (let kind = 0; kind < 65_535; kind++) manager.add(['life'], 1, kind);
  manager.remove('life', 0);
  expect(manager.arrange()).toEqual([
    { type: 'move', component: 'life', from: 1, to: 0, count: 65_534 },
    { type: 'resize', component: 'life', length: 65_534 },
  ]);
});

test('removal waits for arrange, whose remaps leave out tags', () => {
  manager.add(['life', 'print'], 3);
  manager.remove('print', 0);
  manager.remove('life', 0);
  expect(manager.count('life')).toBe(3);
  expect(manager.arrange()).toEqual([
    { type: 'move', component: 'life', from: 2, to: 0, count: 1 },
    { type: 'resize', component: 'life', length: 2 },
  ]);
  expect(manager.count('print')).toBe(2);
  expect(manager.arrange()).toEqual([]);
});

test('it holds 65,535 particles, and adds all or none', () => {
  expect(manager.add(['life'], 65_534)).toBe(true);
  expect(manager.add(['value'], 2)).toBe(false);
  expect(manager.add(['value'], 2 ** 32 - 1)).toBe(false);
  expect(manager.add(['life', 'value'])).toBe(true);
  expect(manager.component('value', 0, 'life')).toBe(65_534);
});

test('a long list of remaps keeps every particle whole', () => {
  const arrays = { life: [], value: [] };
  for (let id = 0; id < 6000; id++) {
    const names = id % 3 ? ['life', 'value'] : ['life'];
    manager.add(names, 1, id % 5);
    for (const name of names) arrays[name].push(id);
  }
  const survivors = arrays.life.filter((id) => id % 7);
  for (let i = 0; i < 6000; i += 7) manager.remove('life', i);

  const remaps = manager.arrange();
  expect(remaps.length).toBeGreaterThan(1024); // Several of the binding's tables of 256.
  apply(remaps, arrays);
  expect(arrays.life.toSorted((a, b) => a - b)).toEqual(survivors);
  const values = arrays.life.map((_, i) => arrays.value[manager.component('life', i, 'value')]);
  expect(values).toEqual(arrays.life.map((id) => (id % 3 ? id : undefined)));
});

test('managers do not share particles, and any string is a name', async () => {
  const other = await createManager({ components: ['__proto__', 'größe'] });
  other.add(['__proto__', 'größe', ...Array(1000).fill('größe')], 4);
  expect([other.count('__proto__'), other.count('größe'), manager.count()]).toEqual([4, 4, 0]);
  other.dispose();
});

test('all 128 names work', async () => {
  const components = Array.from({ length: 127 }, (_, i) => `c${i}`);
  const wide = await createManager({ components, derived: { all: { with: components } } });
  wide.add(['c126']);
  wide.add(components);
  expect(wide.component('all', 0, 'c126')).toBe(1);
  wide.dispose();
});

test.each([
  ['unknown-name', 'names[1]', (m) => m.add(['life', 'lief'])],
  ['unknown-name', 'name', (m) => m.count('toString')],
  ['unknown-name', 'sibling', (m) => m.component('life', 0, 7)],
  ['unknown-name', 'name', (m) => m.siblings('lief', 'value')],
  ['unknown-name', 'sibling', (m) => m.siblings('life')],
  ['invalid-argument', 'names', (m) => m.add('life')],
  ['invalid-argument', 'names', (m) => m.add([])],
  ['invalid-argument', 'names', (m) => m.add(['plain'])],
  ['invalid-argument', 'count', (m) => m.add(['life'], -1)],
  ['invalid-argument', 'count', (m) => m.add(['life'], 1.5)],
  ['invalid-argument', 'kind', (m) => m.add(['life'], 1, NaN)],
  ['invalid-argument', 'index', (m) => m.remove('life', 1)],
  ['invalid-argument', 'index', (m) => m.remove('life', 2 ** 32)],
  ['invalid-argument', 'index', (m) => m.remove('value', 0)],
  ['invalid-argument', 'index', (m) => m.remove('life', 0.5)],
  ['invalid-argument', 'index', (m) => m.remove('life', 0n)],
  ['invalid-argument', 'index', (m) => m.component('life', 1, 'value')],
  ['invalid-argument', 'index', (m) => m.component('life', -1, 'value')],
  ['invalid-argument', 'index', (m) => m.component('life', '0', 'value')],
])('a bad call throws %s at %s and changes nothing (%#)', (code, path, call) => {
  manager.add(['life']);
  const error = thrownBy(() => call(manager));
  expect(error).toBeInstanceOf(SparkfieldError);
  expect(error).toMatchObject({ code, path });
  expect(manager.arrange()).toEqual([]);
  expect(manager.count()).toBe(1);
});

test.each([
  ['invalid-argument', 'options', undefined],
  ['invalid-argument', 'options.component', { component: ['life'] }],
  ['invalid-argument', 'components', { components: 'life' }],
  ['invalid-argument', 'components[0]', { components: [''] }],
  ['invalid-argument', 'tags[0]', { components: ['life'], tags: ['life'] }],
  ['invalid-argument', 'derived.a.within', { derived: { a: { within: [] } } }],
  ['unknown-name', 'derived.a.with[0]', { derived: { a: { with: ['a'] } } }],
  ['limit-exceeded', 'tags[128]', { tags: Array.from({ length: 129 }, (_, i) => `t${i}`) }],
])('bad options reject with %s at %s', async (code, path, bad) => {
  await expect(createManager(bad)).rejects.toMatchObject({ name: 'SparkfieldError', code, path });
});

test('the dispose symbol frees it, also where the platform has none', () => {
  manager[Symbol.dispose ?? Symbol.for('Symbol.dispose')]();
  expect(thrownBy(() => manager.count())).toMatchObject({ code: 'disposed' });
  expect('undefined' in manager).toBe(false);
});

test('disposing twice is harmless, and any later use throws', () => {
  manager.dispose();
  manager.dispose();
  const uses = [(m) => m.add(['life']), (m) => m.count(), (m) => m.arrange(), (m) => m.remove('life', 0)];
  for (const use of uses) expect(thrownBy(() => use(manager))).toMatchObject({ code: 'disposed' });
});
