// Writes all that is derived from the C++ descriptions in native/effect. The files are committed, so
// that building the package needs no native compiler.
//   node web/tools/schema.js           rewrites them
//   node web/tools/schema.js --check   fails if any is out of date
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { readDescriptions } from './schema/descriptions.js';
import { fileLimits } from './schema/host-fields.js';
import { toJsonSchema } from './schema/json-schema.js';
import { withReference } from './schema/reference.js';
import { toSource, toTable } from './schema/table.js';
import { toTerms } from './schema/terms.js';
import { toTypes } from './schema/types.js';
import { main, root, ToolError } from './shell.js';

const NOTICE = '// Generated from native/effect and web/tools/schema by `npm run schema`. Do not edit.\n';

/** @param {Record<string, number>} limits */
const toConstants = (limits) =>
  Object.entries(limits)
    .map(([name, limit]) => `export const ${name} = ${limit};\n`)
    .join('');

await main(async () => {
  const { values } = parseArgs({ options: { check: { type: 'boolean' } } });
  const printed = readDescriptions();
  const table = toTable(printed);
  const schema = toJsonSchema(table);

  /** @type {Record<string, (old: string) => string>} */
  const derived = {
    'web/src/effect/format.ts': () => NOTICE + toSource(table),
    'web/src/effect/limits.ts': () => NOTICE + toConstants({ ...printed.limits, ...fileLimits }),
    'web/src/effect/types.ts': () => `${NOTICE}\n${toTypes(schema)}`,
    'web/src/effect/schema.json': () => JSON.stringify(schema),
    'demos/playground/model/terms.ts': () =>
      toTerms(readFileSync(join(root, 'docs/formula-reference.md'), 'utf8')),
    'docs/format.md': (old) => withReference(old, schema),
  };
  for (const [file, derive] of Object.entries(derived)) {
    const filepath = join(root, file);
    const old = readFileSync(filepath, 'utf8');
    const text = await format(derive(old), { ...(await resolveConfig(filepath)), filepath });
    if (text === old) continue;
    if (values.check) throw new ToolError(`${file} is out of date. Run \`npm run schema\`.`);
    writeFileSync(filepath, text);
  }
});
