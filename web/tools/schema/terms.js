// The names and functions of formulas, read from the manual's tables so that they are stated once.

/**
 * What is in code type in the first column of a section's first table, each with the second column.
 * @param {string} manual @param {string} heading
 */
function termsUnder(manual, heading) {
  const [table = ''] = /(^\|.*\n)+/m.exec(manual.slice(manual.indexOf(`\n## ${heading}\n`))) ?? [];
  return table.split('\n').flatMap((row) => {
    const [, terms = '', meaning = ''] = row.split('|');
    const plain = meaning.replace(/[`*]|\[|\]\(.*?\)/g, '').trim();
    return [...terms.matchAll(/`(.*?)`/g)].map(([, term]) => [term, plain]);
  });
}

/** The text of the playground's terms.ts. @param {string} manual docs/formula-reference.md */
export function toTerms(manual) {
  const names = Object.fromEntries(termsUnder(manual, 'Names'));
  const calls = termsUnder(manual, 'Functions').map(([call]) => call);
  return `// Generated from docs/formula-reference.md by \`npm run schema\`. Do not edit.
export const names = ${JSON.stringify(names)};

export const calls = ${JSON.stringify(calls)};`;
}
