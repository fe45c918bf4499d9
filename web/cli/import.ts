import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import stringify from 'json-stringify-pretty-compact';
import { importEffect, type ImportOptions } from 'sparkfield/import';
import type { Flags } from './main.js';
import { picturesBeside } from './pictures.js';
import { escapeControls, nameOf, readInput, refuse, report, UsageError } from './streams.js';

function optionsOf(flags: Flags): ImportOptions {
  const pixelsPerUnit = Number(flags['pixels-per-unit'] ?? 50);
  if (!(pixelsPerUnit >= 0.01 && pixelsPerUnit <= 10_000)) {
    throw new UsageError('--pixels-per-unit takes a number from 0.01 to 10000');
  }
  const tsParticlesVersion = ([2, 3, 4] as const).find((version) => flags.tsparticles === String(version));
  if (flags.tsparticles !== undefined && !tsParticlesVersion)
    throw new UsageError('--tsparticles takes 2, 3 or 4');
  return { pixelsPerUnit, tsParticlesVersion, colorScheme: flags.dark ? 'dark' : 'light' };
}

async function convert(file: string, flags: Flags) {
  const options = optionsOf(flags);
  const source = await readInput(file);
  const pictures: Record<string, Uint8Array> = {};
  for (const path of flags.picture ?? []) pictures[basename(path)] = await readInput(path);
  // A first import tells which pictures the file wants.
  const first = await importEffect(source, { ...options, pictures });
  const wanted = first.warnings.flatMap(({ picture }) => picture ?? []);
  if (!wanted.length || file === '-') return first;
  return importEffect(source, {
    ...options,
    pictures: { ...(await picturesBeside(file, wanted)), ...pictures },
  });
}

export async function importFile(file: string, flags: Flags): Promise<boolean> {
  const { output = '-', force, strict } = flags;
  try {
    const { effect, warnings } = await convert(file, flags);
    for (const { path, message } of warnings) report(nameOf(file), `warning: ${path}: ${message}`);
    if (strict && warnings.length) return false;
    const text = `${escapeControls(stringify(effect, { maxLength: 110 }))}\n`;
    if (output === '-') process.stdout.write(text);
    else await writeFile(output, text, { flag: force ? 'w' : 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') return refuse(file, error);
    report(output, 'it exists already. --force overwrites it.');
    return false;
  }
}
