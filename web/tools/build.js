// Builds the package. `--quick` skips link-time optimisation and types. `--scalar` and `--profile`
// build a variant into build/dist-scalar or build/dist-profile, and leave dist/ alone.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensurePackages } from './setup/packages.js';
import { announce, main, root } from './shell.js';
import { buildWasm } from './wasm.js';

await main(async () => {
  const flag = /** @type {const} */ ({ type: 'boolean' });
  const { values } = parseArgs({ options: { quick: flag, scalar: flag, profile: flag } });
  const variant = values.scalar ? 'scalar' : values.profile ? 'profile' : values.quick ? 'quick' : 'release';
  const outdir = join(root, values.scalar || values.profile ? `build/dist-${variant}` : 'dist');

  ensurePackages();
  // These import npm packages, so they load only once those are installed.
  const { bundle } = await import('./bundle.js');
  const { printSizes } = await import('./sizes.js');

  const wasmFolder = buildWasm(variant);
  announce('Bundling');
  rmSync(outdir, { recursive: true, force: true });
  await bundle(wasmFolder, outdir, variant === 'release');
  await (await import('./standalone.js')).compilePresets(outdir);
  if (outdir.endsWith('dist')) {
    cpSync(join(root, 'web/src/effect/schema.json'), join(outdir, 'schema.json'));
  }
  if (variant === 'release') await (await import('./types.js')).bundleTypes(outdir);
  if (variant !== 'quick') printSizes(wasmFolder, outdir);
});
