// Installs conda-forge packages into the per-user cache, one prefix each.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, attempt, cache, which } from '../shell.js';

/**
 * Gives the prefix that holds some packages, installing them if need be; undefined if it cannot.
 * @param {string} name The folder in the cache.
 * @param {string[]} specs Such as `binaryen=121`.
 * @param {string} proof A file in the prefix that the packages provide.
 */
export function condaPrefix(name, specs, proof) {
  const prefix = join(cache, name);
  // A prefix cannot be built aside and moved, since its files hold their own paths. So a marker
  // stands beside it for as long as the install is unfinished.
  const unfinished = `${prefix}.unfinished`;
  if (existsSync(join(prefix, proof)) && !existsSync(unfinished)) return prefix;

  const conda = which('micromamba', 'mamba', 'conda');
  if (!conda) return undefined;
  announce(`Installing ${specs.join(', ')} from conda-forge into ${prefix}`);
  mkdirSync(cache, { recursive: true });
  writeFileSync(unfinished, '');
  rmSync(prefix, { recursive: true, force: true });
  if (!attempt(conda, ['create', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...specs])) {
    return undefined;
  }
  rmSync(unfinished);
  return prefix;
}
