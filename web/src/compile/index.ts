// Compiles an effect ahead of time, into a file that plays with no engine.
import { checkBoolean, checkChoice, checkObject, refuse } from '../check.js';
import { checkEffect } from '../effect/index.js';
import type { EffectInput } from '../world/effect-input.js';
import { codeOf } from './code.js';
import { declarationsOf } from './declarations.js';
import { checkStandalone } from './refusals.js';
import { compileVariants } from './variants.js';

export interface CompileOptions {
  /** An ES module whose default export plays the effect, or a script for a tag. Default `'module'`. */
  format?: 'module' | 'script' | undefined;
  /** The global function that a script defines. Default `'effect'`. */
  name?: string | undefined;
  /**
   * A module imports its player from `sparkfield/standalone`, so that several share one. It must then be compiled
   * by the release that it runs with. Default false: it holds the player, and needs nothing.
   */
  sharePlayer?: boolean | undefined;
}

export interface CompiledModule {
  /** The text of the JavaScript file. */
  code: string;
  /** The text of its `.d.ts` file. */
  types: string;
}

/** Rejects as `play` would throw, or with `needs-engine` and the path of a field that only the engine can play. */
export async function compileEffect<Version extends number = 1>(
  effect: EffectInput<Version>,
  options: CompileOptions = {},
): Promise<CompiledModule> {
  const {
    format = 'module',
    name,
    sharePlayer = false,
  } = checkObject(options, 'options', ['format', 'name', 'sharePlayer']);
  const isScript = checkChoice(format, 'format', ['module', 'script']) === 'script';
  if (name !== undefined && !isScript) refuse('name', 'none, since a module has a default export', name);
  if (name !== undefined && !(typeof name === 'string' && /^[A-Za-z_$][\w$]*$/.test(name)))
    refuse('name', 'the name of a variable, such as "confetti"', name);
  if (checkBoolean(sharePlayer, 'sharePlayer') && isScript)
    refuse('sharePlayer', 'false, since a script imports nothing', sharePlayer);

  const checked = checkEffect(effect);
  checkStandalone(checked);
  const compiled = await compileVariants(checked);
  const global = isScript ? (name ?? 'effect') : undefined;
  const playerAt = sharePlayer ? 'sparkfield/standalone' : undefined;
  return {
    code: codeOf(compiled, global, playerAt),
    types: declarationsOf(checked, compiled.params, global, playerAt),
  };
}
