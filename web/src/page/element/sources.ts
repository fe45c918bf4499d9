// The two places that an element's markup can take an effect from.
import { refuse } from '../../check.js';
import { type Effect, parseEffect } from '../../effect/index.js';
import type { ImageSprite } from '../../effect/types.js';
import { SparkfieldError } from '../../errors.js';

export type Presets = Readonly<Record<string, Effect>>;

export async function findPreset(name: string, load: () => Promise<Presets>): Promise<Effect> {
  const presets = await load();
  const names = Object.keys(presets);

  return names.includes(name) ? presets[name]! : refuse('effect', `one of ${names.join(', ')}`, name);
}

/** In a look, or in the declaration of a parameter or an image. */
function imagesIn(part: unknown): ImageSprite[] {
  if (typeof part !== 'object' || !part) return [];
  return 'image' in part ? [part as ImageSprite] : Object.values(part).flatMap(imagesIn);
}

/** As a sprite's picture is asked for, so that the browser keeps the answer for that. */
function loads(src: string): Promise<boolean> {
  return Object.assign(new Image(), { crossOrigin: 'anonymous', src })
    .decode()
    .then(
      () => true,
      () => false,
    );
}

/** A picture is looked for beside its file, as in CSS, and failing that beside the page. */
async function findImage(sprite: ImageSprite, file: string): Promise<void> {
  let beside: string;
  try {
    beside = new URL(sprite.image, file).href;
    if (beside === new URL(sprite.image, document.baseURI).href) return;
  } catch {
    return; // Nothing is beside a data or blob URL.
  }
  if ((await loads(beside)) || !(await loads(sprite.image))) sprite.image = beside;
}

async function fetchFile(url: string): Promise<[bytes: ArrayBuffer, finalUrl: string]> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return [await response.arrayBuffer(), response.url];
  } catch (cause) {
    const message = `src: ${url} did not load (${String(cause)}). Check the address, its CORS headers and connect-src.`;
    throw new SparkfieldError('load-failed', message, { path: 'src', cause });
  }
}

export async function fetchEffect(url: string): Promise<Effect> {
  const [bytes, finalUrl] = await fetchFile(url);
  const effect = parseEffect(bytes);
  const looks = Object.values(effect.particles).map(({ look }) => look);
  const images = imagesIn([looks, Object.values(effect.params ?? {}), Object.values(effect.images ?? {})]);
  await Promise.all(images.map((sprite) => findImage(sprite, finalUrl)));
  return effect;
}
