// Loads the effect schema with its comments attached. They are comments so that no build ships them.
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { root } from '../shell.js';

/** On a field's schema: its description. */
export const about = Symbol.for('about');
/** On an exported schema: its `name` and `description`. */
export const definition = Symbol.for('definition');

const marks = `
const __about = (text, schema) => ({ ...schema, [Symbol.for('about')]: text });
const __define = (name, description, schema) =>
  schema.kind === 'schema' ? { ...schema, [Symbol.for('definition')]: { name, description } } : schema;
`;

/** @param {ts.Node} node */
function commentOn(node) {
  const comment = ts.getJSDocCommentsAndTags(node).filter(ts.isJSDoc).at(-1)?.comment;
  return comment && JSON.stringify(ts.getTextOfJSDocComment(comment)?.replace(/\s+/g, ' '));
}

/** Wraps each commented field and constant in a call that records the comment. @param {string} path */
function annotate(path) {
  let text = readFileSync(path, 'utf8');
  /** @type {[number, string][]} */
  const inserts = [];
  /** @param {ts.Node} node @param {string} opening */
  const wrap = (node, opening) => inserts.push([node.getStart(), opening], [node.end, ')']);

  /** @param {ts.Node} node */
  function visit(node) {
    if (ts.isPropertyAssignment(node) && commentOn(node)) {
      wrap(node.initializer, `__about(${commentOn(node)}, `);
    } else if (ts.isShorthandPropertyAssignment(node) && commentOn(node)) {
      inserts.push([node.end, `: __about(${commentOn(node)}, ${node.name.text})`]);
    } else if (ts.isVariableDeclaration(node) && node.initializer && commentOn(node)) {
      wrap(node.initializer, `__define('${node.name.getText()}', ${commentOn(node)}, `);
    }
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));

  for (const [at, insert] of inserts.sort((a, b) => b[0] - a[0])) {
    text = text.slice(0, at) + insert + text.slice(at);
  }
  return text;
}

/** @returns {Promise<import('./json-schema.js').Source>} The valibot schema of a whole effect. */
export async function loadSchema() {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ['web/src/effect/schema/effect.ts'],
    bundle: true,
    format: 'esm',
    write: false,
    banner: { js: marks },
    plugins: [
      {
        name: 'descriptions',
        setup: (bundler) =>
          bundler.onLoad({ filter: /effect.schema.[\w-]+\.ts$/ }, ({ path }) => ({
            contents: annotate(path),
            loader: 'ts',
          })),
      },
    ],
  });
  const code = Buffer.from(outputFiles[0]?.contents ?? []).toString('base64');
  return (await import(`data:text/javascript;base64,${code}`)).effect;
}
