import { parseEffect, SparkfieldError } from 'sparkfield';
import { errorOf, sample, withField } from './samples.js';

const effect = withField('name', 'Étoiles, "à" la // carte 🎆');
const clean = JSON.stringify(effect, null, 2);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const failure = (source) => errorOf(() => parseEffect(source));

test.each([
  ['text', clean],
  ['bytes', Buffer.from(clean)],
  ['an ArrayBuffer', new TextEncoder().encode(clean).buffer],
  ['a byte-order mark in text', `\ufeff${clean}`],
  ['a byte-order mark in bytes', Buffer.from(`\ufeff${clean}`)],
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['CR, with a comment', `// note\r${clean.replaceAll('\n', '\r')}`],
  ['UTF-16 LE', utf16(`\ufeff${clean}`)],
  ['UTF-16 BE', utf16(`\ufeff${clean}`).swap16()],
  ['UTF-16 LE with no mark', utf16(clean)],
  ['UTF-16 BE with no mark', utf16(clean).swap16()],
  ['comments', `/* a\n"b" */${clean.replace('1,', '1/**/, // "one"')}// end`],
  ['trailing commas', clean.replace(/\n\s*[}\]]/g, ',$&')],
  ['no-break spaces', clean.replaceAll('  ', '\u00a0\t')],
  ['decomposed accents', clean.normalize('NFD')],
])('reads a file with %s', (_, source) => {
  expect(parseEffect(source)).toEqual(effect);
});

test('a name matches however its accent was typed', () => {
  const parsed = parseEffect('{"version":1,"start":"e\u0301","particles":{"\u00e9":{}}}');
  expect(parsed.start).toBe('é');
});

test.each([
  ['', 1, 1, /the file is empty/],
  ['{\n  "a": 1\n  "b": 2\n}', 3, 3, /expected "," or "}"/],
  ['{\r\n  version: 1 }', 2, 3, /double quotes/],
  ['{ “version”: 1 }', 1, 3, /straight double quotes/],
  [`{ "a": 'b' }`, 1, 8, /double quotes/],
  ['{ "a": .5 }', 1, 8, /such as 0\.5/],
  ['{ "a": NaN }', 1, 8, /got "NaN"/],
  ['{ "a": [1,,2] }', 1, 11, /got ","/],
  ['{ "a": "b\n}', 1, 8, /not closed/],
  ['{ "a": "C:\\pictures" }', 1, 8, /backslash/],
  ['{ "a": 1,\n "a": 2 }', 2, 2, /"a" is given twice/],
  ['{} {}', 1, 4, /expected the end/],
  ['{ /* open', 1, 3, /got "\/"/],
  ['<!doctype html>', 1, 1, /got "<!doctype"/],
  [Buffer.from('{\n"é": 1}', 'latin1'), 2, 2, /save the file as UTF-8/],
])('names the place and the cause in %j', (source, line, column, message) => {
  expect(failure(source)).toMatchObject({
    code: 'invalid-json',
    line,
    column,
    message: expect.stringMatching(message),
  });
});

test.each([
  ['"life": 0.5', '"life": "0.5"', 'particles.star.life', /without quotes/],
  ['"life": 0.5', '"life": 1e999', 'particles.star.life', /got Infinity/],
  ['"sort": true', '"sort": "true"', 'particles.star.look.sort', /without quotes/],
  ['"sort"', '"Sort"', 'particles.star.look.Sort', /did you mean "sort"/],
  ['"overLife"', '"over_life"', 'particles.star.look.size.over_life', /did you mean "overLife"/],
  ['"type": "plane"', '"type": "PLANE"', 'particles.star.colliders[0].type', /did you mean "plane"/],
  ['"version": 1', '"version": "1"', 'version', /without quotes/],
  ['"life": 0.5', '"__proto__": {}', 'particles.star.__proto__', /reserved/],
])('points at the field when %s is written %s', (right, wrong, path, message) => {
  const error = failure(clean.replace(right, wrong));
  expect(error).toMatchObject({ code: 'invalid-effect', path, message: expect.stringMatching(message) });
  const line = clean.split('\n')[error.line - 1];
  expect(line.slice(error.column - 1).startsWith(right)).toBe(true);
});

test('a missing field is reported at its parent', () => {
  const error = failure('{"version":1,"start":"a","particles":{\n"a":{"forces":[\n  {"type":"wind"}]}}}');
  expect(error).toMatchObject({ path: 'particles.a.forces[0].velocity', line: 3, column: 3 });
});

test.each([
  ['too long', ' '.repeat(2 ** 24 + 1)],
  ['too deep', '['.repeat(1e6)],
  ['too full', `[${'0,'.repeat(1e6)}0]`],
])('refuses a file that is %s', (_, source) => {
  expect(failure(source).code).toBe('limit-exceeded');
});

test('a formula may have 4,096 characters, and no more', () => {
  const withLength = (length) =>
    JSON.stringify(withField('particles.star.life', { formula: '1'.padEnd(length) }));
  expect(failure(withLength(4096))).toBeUndefined();
  expect(failure(withLength(4097))).toMatchObject({
    code: 'limit-exceeded',
    path: 'particles.star.life.formula',
  });
});

test('reads a long data URL and long runs of comments', () => {
  const image = `data:,${'\\/A'.repeat(1e6)}`;
  const text = JSON.stringify(withField('particles.star.look.sprite', { image: 'URL' })).replace(
    'URL',
    image,
  );
  expect(parseEffect('/**/ '.repeat(2e5) + text).particles.star.look.sprite.image).toHaveLength(2e6 + 6);
});

test.each([undefined, null, 5, sample()])('refuses %p, which is no file', (source) => {
  expect(failure(source)).toMatchObject({ code: 'invalid-argument', path: 'source' });
});

test('every truncation is refused with a place', () => {
  const bytes = Buffer.from(JSON.stringify(effect));
  for (let length = 0; length < bytes.length; length++) {
    const error = failure(bytes.subarray(0, length));
    expect(error).toBeInstanceOf(SparkfieldError);
    expect([error.code, error.line]).toEqual(['invalid-json', 1]);
  }
});
