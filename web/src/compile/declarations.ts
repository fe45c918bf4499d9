// Writes the types of a standalone module.
import { types } from '#standalone';
import type { CheckedEffect } from '../effect/index.js';
import type { Param } from '../standalone/compiled.js';
import { banner, quote } from './code.js';

const typeNames: Record<Param['type'], string> = {
  number: 'number',
  vector: 'readonly [number, number, number]',
  numbers: 'ArrayLike<number>',
  color: 'string | readonly string[]',
  colors: 'string | readonly string[]',
  sprites: 'readonly StandaloneSprite[]',
};

function fieldOf(effect: CheckedEffect, { name, type, value }: Param): string[] {
  const { description } = effect.params[name] as { description?: string };
  const about = [description, type === 'number' && `Default ${String(value[0])}.`].filter(Boolean).join(' ');
  const comment = about ? [`  /** ${about.replace(/\s+/g, ' ').replaceAll('*/', '* /')} */`] : [];
  return [...comment, `  ${quote(name)}?: ${typeNames[type]};`];
}

/** Takes what `codeOf` does. */
export function declarationsOf(
  effect: CheckedEffect,
  params: readonly Param[],
  global?: string,
  playerAt?: string,
): string {
  const fields = params.flatMap((param) => (param.name[0] === '\n' ? [] : fieldOf(effect, param)));
  return [
    banner,
    playerAt
      ? `import type { StandaloneEffect, StandaloneSprite } from ${quote(playerAt)};\n`
      : types.slice(types.indexOf('/**')),
    fields.length
      ? `export interface Params {\n${fields.join('\n')}\n}`
      : 'export type Params = Record<string, never>;',
    '',
    global
      ? `declare global {\n  var ${global}: StandaloneEffect<Params>;\n}`
      : 'declare const effect: StandaloneEffect<Params>;\nexport default effect;',
    '',
  ].join('\n');
}
