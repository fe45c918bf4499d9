import Ajv from 'ajv';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parseEffect } from 'sparkfield';
import { errorOf, sample, schema, slots, valuesOf, withField } from './samples.js';

const validate = new Ajv({ strictTypes: true, strictTuples: true, inlineRefs: false }).compile(schema);
const verdicts = (effect) => [validate(effect), !errorOf(() => parseEffect(JSON.stringify(effect)))];

test('every field has a description', () => {
  const fields = [];
  JSON.stringify(schema, (key, value) => {
    if (key === 'properties') fields.push(...Object.entries(value));
    return value;
  });
  expect(fields.length).toBeGreaterThan(200);
  expect(fields.filter(([, field]) => !/\w.*\.$/.test(field.description))).toEqual([]);
});

test('it agrees with the runtime at and past the bounds of every field', () => {
  const disagreements = [];
  let checked = 0;
  for (const slot of slots()) {
    const { good, bad } = valuesOf(slot);
    for (const value of [...good, ...bad]) {
      const results = verdicts(slot.place(value));
      if (results.includes(!good.includes(value))) disagreements.push([slot.path, value, ...results]);
      checked++;
    }
  }
  expect(disagreements).toEqual([]);
  expect(checked).toBeGreaterThan(3000);
});

test.each([
  ['$schema', './schema.json', true],
  ['version', 2, false],
  ['start', undefined, false],
  ['particles.star.extra', 1, false],
  ['particles.12', {}, false],
  ['particles.étoile filante', {}, true],
  ['particles.star.life', { overLife: [[0, 1]] }, false],
  ['particles.star.look.size', { overLife: [] }, false],
  ['particles.star.look.size', { pick: [1], param: 'flow' }, false],
  ['particles.star.look.sprite', { path: 'circle.svg' }, false],
  ['particles.rocket.look.trail.width', [1, 2], false],
  ['particles.star.look.size', { formula: '0.2 + age', times: [1, 2] }, true],
  ['particles.star.look.size', [{ formula: 'age' }, 1], true],
  ['particles.star.look.size', { formula: '' }, false],
  ['particles.star.look.size', { formula: 1 }, false],
  ['particles.star.look.color', { formula: 'hsl(age, 1, 0.5)', times: 'red' }, true],
  ['particles.star.life', { formula: '1 + random()' }, true],
  ['particles.star.components', { heat: { formula: 'index' } }, true],
  ['particles.rocket.look.trail.width', { formula: '1 - progress' }, true],
  ['particles.rocket.look.trail.color', { formula: 'hsl(0, 0, 1)' }, true],
  ['particles.rocket.forces.0.acceleration', { formula: '-position' }, true],
  ['particles.rocket.forces.0.acceleration', [0, { formula: 'time' }, 0], true],
  ['particles.rocket.forces.0.acceleration', { formula: '-position', times: 2 }, false],
  ['particles.launcher.emit.0.rate', undefined, false],
  ['particles.launcher.emit.0.count', 1, false],
  ['particles.rocket.forces.0.rate', 1, false],
])('it agrees with the runtime on %s = %j', (path, value, valid) => {
  expect(verdicts(sample())).toEqual([true, true]);
  expect(verdicts(withField(path, value))).toEqual([valid, valid]);
});

test('all that is generated from the C++ descriptions is up to date', () => {
  const { status, stderr } = spawnSync(process.execPath, ['web/tools/schema.js', '--check'], {
    encoding: 'utf8',
  });
  expect(stderr).not.toMatch(/out of date|warning|error/);
  expect(status).toBe(0);
}, 120_000);

test('no description ships in the scripts or the wasm', () => {
  const scripts = readdirSync('dist', { recursive: true }).filter((file) => file.endsWith('.js'));
  const code = scripts.map((file) => readFileSync(`dist/${file}`, 'utf8')).join('');
  const halves = ['wasmHead', 'wasmTail'].map(
    (half) => new RegExp(`${half} = "([\\w+/=]{10000,})`).exec(code)[1],
  );
  const wasm = gunzipSync(Buffer.from(halves.join(''), 'base64')).toString('latin1');
  const descriptions = [];
  JSON.stringify(schema, (key, value) => {
    if (key === 'description' && typeof value === 'string') descriptions.push(value);
    return value;
  });
  for (const shipped of [code, wasm]) {
    expect(shipped.includes('killRadius')).toBe(true);
    expect(descriptions.filter((description) => shipped.includes(description))).toEqual([]);
  }
});
