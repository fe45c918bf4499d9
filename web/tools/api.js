// Describes everything public in dist/, so that a change to it shows in a diff.
//   node web/tools/api.js            rewrites tests/web/api-report.txt
//   node web/tools/api.js --print    prints the report
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import { fullScriptName, scriptName } from './bundle.js';
import { entries, manifest, standalonePresets } from './entries.js';
import { main, root, ToolError } from './shell.js';

const dist = join(root, 'dist');
/** @param {string} file */
const read = (file) => readFileSync(join(dist, file), 'utf8');
/** @param {string} file */
const load = (file) => import(pathToFileURL(join(dist, file)).href);
/** @param {string} file */
const statementsOf = (file) => ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest, true).statements;

/** @param {string} name */
function exportsOf(name) {
  return statementsOf(`${name}.d.ts`)
    .filter(ts.isExportDeclaration)
    .flatMap(({ exportClause }) =>
      exportClause && ts.isNamedExports(exportClause) ? [...exportClause.elements] : [],
    )
    .map((element) => element.name.text)
    .sort();
}

/** Sorted by name and without comments, so that neither chunking nor wording changes the report. */
function declarations() {
  const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
  /** @param {string} text */
  const key = (text) => text.replace(/^(declare )?(\w+ )?/, '');
  return readdirSync(dist, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.d.ts') && dirname(file) !== 'standalone')
    .flatMap((file) => [...statementsOf(file)])
    .filter((node) => !ts.isImportDeclaration(node) && !ts.isExportDeclaration(node))
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
    .sort((a, b) => (key(a) < key(b) ? -1 : 1));
}

/** Runs a script-tag file with just enough of a page to define its element. @param {string} file */
function scriptTag(file) {
  /** @type {string[]} */
  const elements = [];
  /** @type {Record<string, any>} */
  const page = {
    TextDecoder,
    TextEncoder,
    HTMLElement: class {},
    customElements: {
      get() {},
      define: (/** @type {string} */ tag, /** @type {any} */ { observedAttributes }) =>
        elements.push(...observedAttributes.map((/** @type {string} */ name) => `<${tag} ${name}>`)),
    },
  };
  runInNewContext(read(file), page);
  const { presets } = page.Sparkfield;
  const names = [...Object.keys(page.Sparkfield), ...Object.keys(presets).map((name) => `presets.${name}`)];
  return [...names.map((name) => `Sparkfield.${name}`).sort(), ...elements.sort()];
}

/** The element fires its player's events. Their names are in no public type. */
function events() {
  const source = readFileSync(join(root, 'web/src/page/player/index.ts'), 'utf8');
  const names = /type PlayerEvent = ([^;]+);/.exec(source)?.[1]?.match(/\w+/g);
  if (!names) throw new ToolError('PlayerEvent has moved: web/tools/api.js must follow.');
  return names;
}

async function presets() {
  /** @param {any} param @returns {string} */
  const kindOf = (param) => {
    if (Array.isArray(param)) return 'vector';
    if (param.colors || param.sprites) return `list of ${param.colors ? 'colours' : 'sprites'}`;
    if (typeof param === 'object') return kindOf(param.default);
    return typeof param === 'string' ? 'colour' : 'number';
  };
  return Object.entries(await load('presets.js')).map(([name, { params = {} }]) => {
    const list = Object.entries(params).map(([param, value]) => `${param}: ${kindOf(value)}`);
    return `${name}(${list.sort().join(', ')})`;
  });
}

/** A saved file depends on the defaults and bounds too, which the types do not show. */
function formatRules() {
  const schema = JSON.parse(read('schema.json'));
  /** @param {string} key @param {unknown} value */
  const brief = (key, value) => (['description', 'title', 'type'].includes(key) ? undefined : value);
  return Object.entries({ Effect: schema, ...schema.definitions })
    .flatMap(([owner, { properties = {} }]) =>
      Object.entries(properties).map(([field, rule]) => `${owner}.${field} ${JSON.stringify(rule, brief)}`),
    )
    .map((line) => line.replace(/"|#\/definitions\//g, ''))
    .filter((line) => !line.endsWith(' {}'))
    .sort();
}

await main(async () => {
  if (!existsSync(join(dist, 'index.d.ts'))) throw new ToolError('dist/ has no types. Run `npm run build`.');
  const inScript = scriptTag(scriptName);
  const sections = {
    'Package paths': Object.keys(manifest.exports),
    ...Object.fromEntries(entries.map(({ specifier, name }) => [`Exports of ${specifier}`, exportsOf(name)])),
    'Script tag and element attributes': inScript,
    'Only in the full script-tag file': scriptTag(fullScriptName).filter((line) => !inScript.includes(line)),
    'Element events': events(),
    'Presets and their parameters': await presets(),
    'Presets that are ready made in sparkfield/standalone': standalonePresets(),
    'Declarations, with the error codes': declarations(),
    'Defaults and bounds of the format': formatRules(),
  };
  const report = [
    '# The public API. `npm run api` rewrites this from dist/. Between releases it may only grow.\n',
    ...Object.entries(sections).map(([title, lines]) => `## ${title}\n${lines.join('\n')}\n`),
  ].join('\n');
  if (process.argv.includes('--print')) process.stdout.write(report);
  else writeFileSync(join(root, 'tests/web/api-report.txt'), report);
});
