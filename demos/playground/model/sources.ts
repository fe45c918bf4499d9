// Where effects come from: presets, links and the last visit.
import { parse } from 'jsonc-parser';
import type { Effect } from 'sparkfield';
import * as presetModule from 'sparkfield/presets';
import { unpack } from '../../shared/link.js';
import { format, labelOf, own, plainText } from './json.js';
import { previewFrom } from './preview.js';
import { tell } from './store.js';
import { openCopy, opened, openLatest, openTemplate, reopen } from './work.js';

export const presets: Record<string, Effect> = { ...presetModule };

export const openPreset = (name: string, hash?: string) =>
  openTemplate(format(presets[name]), labelOf(name), hash);

/** Opens `#effect=...` or `#preset=name`. */
async function openFragment(hash: string): Promise<void> {
  const fields = new URLSearchParams(hash.slice(1));
  const [packed, name] = [fields.get('effect'), fields.get('preset')];
  if (name !== null)
    return own(presets, name) ? openPreset(name, hash) : tell(`There is no preset named "${name}".`);
  if (packed === null) return;
  const text = await unpack(packed).catch(() => undefined);
  if (text === undefined) return tell('This link is cut short, damaged or too large, so it was not opened.');
  const preview = previewFrom(parse(fields.get('preview') ?? ''));
  openCopy({ good: plainText(text), source: 'From a link', preview }, hash);
}

export async function openFromAddress(): Promise<void> {
  if (!reopen()) await openFragment(location.hash);
  if (!opened.value && !openLatest()) openPreset('fireworks');
}
