// The README and the manual, as text and as blocks of code.
import { readdirSync, readFileSync } from 'node:fs';

export const read = (path) => readFileSync(path, 'utf8');
export const found = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match);

export const manual = readdirSync('docs').flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : []));
export const pages = ['README.md', ...manual];

/**
 * @typedef {object} Block
 * @property {string} heading The one that it stands under.
 * @property {number} line Of its opening fence.
 * @property {string} language
 * @property {string} code
 * @property {string} [body] The HTML that the site gives it.
 */

/** @returns {Block[]} */
export function blocksOf(page) {
  const text = read(page);
  const pattern =
    /^#+ (?<title>.*)|^<!-- run(?:: (?<body>.*))? -->|^```(?<language>\w*)\n(?<code>[^]*?)^```/gm;
  const blocks = [];
  let heading, mark;
  for (const { groups, index } of text.matchAll(pattern)) {
    const { title, language, code } = groups;
    if (title) heading = title;
    else if (!code) mark = groups;
    else {
      const line = text.slice(0, index).split('\n').length;
      blocks.push({ heading, line, language, code, body: mark?.body });
      mark = undefined;
    }
  }
  return blocks;
}
