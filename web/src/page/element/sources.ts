// The two places that an element's markup can take an effect from.
import { refuse } from '../../check.js';
import { type Effect, parseEffect } from '../../effect/index.js';
import { SparkfieldError } from '../../errors.js';

export type Presets = Readonly<Record<string, Effect>>;

export async function findPreset(name: string, load: () => Promise<Presets>): Promise<Effect> {
  const presets = await load();
  const names = Object.keys(presets);

  return names.includes(name) ? presets[name]! : refuse('effect', `one of ${names.join(', ')}`, name);
}

export function fetchEffect(url: string): Promise<Effect> {
  return fetch(url)
    .then((response) => {
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      return response.arrayBuffer();
    })
    .then(parseEffect, (cause: unknown) => {
      const message = `src: ${url} did not load (${String(cause)}). Check the address, its CORS headers and connect-src.`;
      throw new SparkfieldError('load-failed', message, { path: 'src', cause });
    });
}
