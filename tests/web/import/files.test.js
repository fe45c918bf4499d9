// Files as people save them, and files that are no effect.
import { importEffect } from 'sparkfield/import';
import { fire } from 'sparkfield/presets';
import { design, emitter, pex, pixi, plist, png, quarks } from './support.js';

const json = (data) => JSON.stringify(data, null, 2);
const spray = pixi({ moveSpeedStatic: { min: 50, max: 100 } });
const dots = {
  particles: { number: { value: 30 }, links: { enable: true }, move: { enable: true, speed: 3 } },
};
const files = {
  pixi: json(spray),
  tsparticles: json(dots),
  quarks: json(quarks([emitter('jet')])),
  plist: plist(design),
  pex: pex(design),
};

const savings = {
  'as bytes': (text) => new TextEncoder().encode(text).buffer,
  'with a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'in UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'after a blank line': (text) => `\n${text}`,
  'with a comment': (text) => text.replace('\n', text[0] === '<' ? '\n<!-- mine -->\n' : '\n// mine\n'),
  'with numbers in quotes': (text) => text.replace(/: ([\d.]+)/g, ': "$1"').replaceAll('real>', 'string>'),
};

describe.each(Object.entries(files))('%s', (format, text) => {
  test.each(Object.entries(savings))('reads alike %s', async (_, save) => {
    expect(await importEffect(save(text))).toEqual({ ...(await importEffect(text)), format });
  });

  test('is refused with its line when cut short', async () => {
    await expect(importEffect(text.slice(0, text.length / 2))).rejects.toMatchObject({
      name: 'SparkfieldError',
      line: expect.any(Number),
    });
  });
});

test('an object reads like its text, and is left as it was', async () => {
  expect(await importEffect(spray)).toEqual(await importEffect(files.pixi));
  expect(json(spray)).toBe(files.pixi);
});

test('an effect of ours passes through', async () => {
  expect(await importEffect(json(fire))).toEqual({ effect: fire, format: 'sparkfield', warnings: [] });
});

test.each([
  ['other JSON', '{ "name": "app", "version": "1.0.0" }', 'invalid-effect'],
  ['other XML', '<svg><circle r="1"/></svg>', 'invalid-effect'],
  ['a broken binary property list', Buffer.from('bplist00abc'), 'invalid-effect'],
  ['an empty file', '', 'invalid-json'],
  ['a file of over 16 MB', ' '.repeat(2 ** 24 + 1), 'limit-exceeded'],
  ['JSON that nests deep', '['.repeat(1e5), 'limit-exceeded'],
  ['XML that nests deep', '<a>'.repeat(4e4) + '</a>'.repeat(4e4), 'limit-exceeded'],
  ['a number', 3, 'invalid-argument'],
])('%s is refused', async (_, source, code) => {
  await expect(importEffect(source)).rejects.toMatchObject({ name: 'SparkfieldError', code });
});

describe('a small file that asks for much is refused', () => {
  const names = Array.from({ length: 6 }, (_, i) => `f${i}`);
  const refusal = (what) => ({ code: 'limit-exceeded', message: expect.stringContaining(what) });

  test('frames with a vast clear border, before any is made', async () => {
    const frame = { frame: { w: 2, h: 2 }, sourceSize: { w: 4096, h: 4096 } };
    const sheet = {
      frames: Object.fromEntries(names.map((name) => [name, frame])),
      meta: { image: 's.png' },
    };
    const pictures = { 's.json': Buffer.from(json(sheet)), 's.png': png(2, 2) };
    const before = process.memoryUsage().arrayBuffers;
    const file = pixi({ textureRandom: { textures: names } });
    await expect(importEffect(file, { pictures })).rejects.toMatchObject(refusal('pixels of frames'));
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(2 ** 24);
  });

  test('small pictures that must each be set in a vast one', async () => {
    const pictures = Object.fromEntries(names.map((name, i) => [name, i ? png(1, 1) : png(4096, 1)]));
    const file = pixi({ textureRandom: { textures: names } });
    await expect(importEffect(file, { pictures })).rejects.toMatchObject(refusal('pixels of frames'));
  });

  test('a list that is read again for each of many shapes', async () => {
    const shape = { type: Array(250).fill('image'), options: { image: { name: 'none' } } };
    const file = {
      preload: Array(20_000).fill({ name: 'other' }),
      particles: { number: { value: 1 }, shape },
    };
    await expect(importEffect(file)).rejects.toMatchObject(refusal('look-ups'));
  });
});

test("XML's own entities are not expanded", async () => {
  const text = `<!DOCTYPE plist [<!ENTITY a "aaaa">]>${plist({ ...design, configName: '&a;' }).split('?>')[1]}`;
  await expect(importEffect(text)).rejects.toMatchObject({ code: 'invalid-effect' });
});
