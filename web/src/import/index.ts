import { checkNumber, checkObject, refuse } from '../check.js';
import { checkEffect, type Effect } from '../effect/index.js';
import { SparkfieldError } from '../errors.js';
import { formatOf } from './detect.js';
import { importQuarks } from './import-quarks.js';
import type { Context, Mapping } from './mapping.js';
import { fromPex, fromPlist } from './particle-designer/index.js';
import { fromParticlesJs } from './particles-js/index.js';
import { Pictures } from './pictures/index.js';
import { fromPixi, fromPixiEditor } from './pixi/index.js';
import { readSource } from './read-source.js';
import { ReadLog } from './settings.js';
import { tidy } from './tidy.js';
import { fromTsParticles } from './tsparticles/index.js';
import type { Imported, ImportFormat, ImportOptions } from './types.js';

export type { Imported, ImportFormat, ImportOptions, ImportWarning } from './types.js';

const mappings: Record<Exclude<ImportFormat, 'sparkfield'>, Mapping> = {
  pixi: fromPixi,
  'pixi-editor': fromPixiEditor,
  plist: fromPlist,
  pex: fromPex,
  'particles.js': fromParticlesJs,
  tsparticles: fromTsParticles,
  quarks: async (file, context) => (await importQuarks()).fromQuarks(file, context),
};

function contextOf(options: ImportOptions): Context {
  const known = ['pixelsPerUnit', 'pictures', 'tsParticlesVersion', 'colorScheme'];
  const {
    pixelsPerUnit = 50,
    pictures = {},
    tsParticlesVersion,
    colorScheme,
  } = checkObject(options, 'options', known);
  if (![undefined, 2, 3, 4].includes(tsParticlesVersion))
    refuse('tsParticlesVersion', '2, 3 or 4', tsParticlesVersion);
  if (![undefined, 'light', 'dark'].includes(colorScheme))
    refuse('colorScheme', '"light" or "dark"', colorScheme);
  return {
    pixel: 1 / checkNumber(pixelsPerUnit, 'pixelsPerUnit', 0.01, 10_000),
    pictures: new Pictures(pictures),
    tsParticlesVersion,
    colorScheme,
  };
}

/**
 * Turns an effect made for Pixi's particle emitter, Particle Designer, particles.js, tsParticles or
 * three.quarks into a Sparkfield effect. It tells the format by the content, and fetches nothing that the file names.
 *
 * @param source A file's bytes or text, or the object that it holds.
 * @throws {SparkfieldError} If it is no effect, is cut short or passes a limit.
 */
export async function importEffect(
  source: string | Uint8Array | ArrayBuffer | object,
  options: ImportOptions = {},
): Promise<Imported> {
  const context = contextOf(options);
  const { syntax, data } = readSource(source);
  const format = formatOf(syntax, data);
  if (format === 'sparkfield') {
    checkEffect(data);
    return { effect: data as Effect, format, warnings: [] };
  }

  const log = new ReadLog(data, syntax !== 'json');
  const { followsColorScheme, ...fields } = await mappings[format](log.root, context);
  const effect = tidy({ version: 1, ...fields });
  try {
    checkEffect(effect);
  } catch (cause) {
    const problem = `The file asks for more than an effect can hold. ${(cause as Error).message}`;
    throw new SparkfieldError('limit-exceeded', problem, { cause });
  }
  return { effect, format, warnings: log.close(), ...(followsColorScheme && { followsColorScheme }) };
}
