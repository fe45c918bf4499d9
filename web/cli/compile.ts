import { readFile, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { parseEffect } from 'sparkfield';
import { compileEffect } from 'sparkfield/compile';
import type { Flags } from './main.js';
import { readInput, refuse, report, UsageError } from './streams.js';

/** `gold-rain.json` gives `goldRain`. */
function globalFor(file: string): string | undefined {
  const stem = basename(file).replace(/\..*/s, '');
  const name = stem.replace(/\W+(\w?)/g, (_, next: string) => next.toUpperCase());
  return /^[A-Za-z_]/.test(name) ? name : undefined;
}

/** What an earlier compiling wrote has the same first line, and is there to be replaced. */
async function isOtherFile(path: string, text: string): Promise<boolean> {
  const old = await readFile(path, 'utf8').catch(() => '');
  return !!old && !old.startsWith(text.slice(0, text.indexOf('\n')));
}

export async function compileFile(file: string, flags: Flags): Promise<boolean> {
  const { output = '-', force, script, name, 'share-player': sharePlayer } = flags;
  if (script ? sharePlayer : name !== undefined)
    throw new UsageError(script ? 'a --script cannot share the player' : '--name is for a --script');
  if (output !== '-' && !/\.m?js$/.test(output)) throw new UsageError('OUT must end in .js or .mjs');
  try {
    const options = script ? { format: 'script' as const, name: name ?? globalFor(file) } : { sharePlayer };
    const { code, types } = await compileEffect(parseEffect(await readInput(file)), options);
    if (output === '-') {
      process.stdout.write(code);
      return true;
    }
    const files = new Map([[output, code]]);
    if (!script) files.set(output.replace(/(m?)js$/, 'd.$1ts'), types);
    for (const [path, text] of files) {
      if (force || !(await isOtherFile(path, text))) continue;
      report(path, 'it exists already, and is no compiled effect. --force overwrites it.');
      return false;
    }
    for (const [path, text] of files) await writeFile(path, text);
    return true;
  } catch (error) {
    return refuse(file, error);
  }
}
