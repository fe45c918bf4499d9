// Holds the manual's text to the files that it quotes.
import { readdirSync } from 'node:fs';
import { read } from './pages.js';

/** Each block is the file of docs/examples with this name and its language. tests/package runs those. */
export function expectFiles(name, ...blocks) {
  for (const { language, code } of blocks) expect(code).toBe(read(`docs/examples/${name}.${language}`));
}

/** The text of the one C++ file that has a piece of text. */
export function cppWith(piece) {
  const sources = readdirSync('native', { recursive: true })
    .filter((file) => /\.[ch]pp$/.test(file))
    .map((file) => read(`native/${file}`))
    .filter((text) => text.includes(piece));
  if (sources.length !== 1)
    throw new Error(`${sources.length} files of native/ have this, not one:\n${piece}`);
  return sources[0];
}
