// The script-tag file's packing of the wasm. tests/browser runs the packed engine itself.
import { gzipSync } from 'node:zlib';
import { readFileSync } from 'node:fs';
import { loadUnpacker, pack } from '../../web/tools/pack.js';

const { unpack } = await loadUnpacker();

test.each([
  ['nothing', Buffer.alloc(0)],
  ['one byte', Buffer.from([0xfd])],
  ['a run of zeros that ends in a surprise', Buffer.concat([Buffer.alloc(3000), Buffer.from([255, 1])])],
  ['a run of ones', Buffer.alloc(3000, 255)],
  ['text', readFileSync('LICENSE')],
  ['noise', gzipSync(readFileSync('docs/manager.md'))],
])('%s comes back unchanged', async (_, bytes) => {
  expect(Buffer.from(await unpack(await pack(bytes), bytes.length)).equals(bytes)).toBe(true);
});
