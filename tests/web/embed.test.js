import { execFileSync } from 'node:child_process';
import { burst } from 'sparkfield';
import { confetti } from 'sparkfield/presets';

test('on a server, the element and React entries import without touching the DOM or the wasm', () => {
  const program = `
    await import('react');
    const touched = [];
    for (const name of ['window', 'document', 'HTMLElement', 'CSSStyleSheet', 'WebAssembly']) {
      Object.defineProperty(globalThis, name, { get: () => void touched.push(name) });
    }
    const entries = [await import('sparkfield/element'), await import('sparkfield/react')];
    console.log(JSON.stringify([touched, ...entries.map(Object.keys)]));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' });
  expect(JSON.parse(output)).toEqual([[], [], ['SparkField', 'useSparkField']]);
});

test('burst says that it needs a page', async () => {
  await expect(burst(confetti)).rejects.toMatchObject({
    code: 'invalid-argument',
    message: expect.stringContaining('a page'),
  });
});
