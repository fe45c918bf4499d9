// Derives files from the effect schema in web/src/effect/schema.
//   node web/tools/schema.js <file>    writes the JSON Schema there
//   node web/tools/schema.js           rewrites the public types and the reference in docs/effects.md
//   node web/tools/schema.js --check   fails if either of those is out of date
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { toJsonSchema } from './schema/json-schema.js';
import { loadSchema } from './schema/load.js';
import { withReference } from './schema/reference.js';
import { toTypes } from './schema/types.js';
import { main, root, ToolError } from './shell.js';

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { check: { type: 'boolean' } },
    allowPositionals: true,
  });
  const schema = toJsonSchema(await loadSchema());
  if (positionals[0]) return writeFileSync(positionals[0], `${JSON.stringify(schema)}\n`);

  const prettier = await import('prettier');
  /** @type {Record<string, (old: string) => string>} */
  const derived = {
    'web/src/effect/types.ts': () => toTypes(schema),
    'docs/effects.md': (old) => withReference(old, schema),
  };
  for (const [file, derive] of Object.entries(derived)) {
    const filepath = join(root, file);
    const old = readFileSync(filepath, 'utf8');
    const text = await prettier.format(derive(old), {
      ...(await prettier.resolveConfig(filepath)),
      filepath,
    });
    if (text === old) continue;
    if (values.check) throw new ToolError(`${file} is out of date. Run \`npm run schema\`.`);
    writeFileSync(filepath, text);
  }
});
