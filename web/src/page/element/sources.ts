// The two places that an element's markup can take an effect from.
import { refuse } from '../../check.js';
import { decode } from '../../effect/decode.js';
import { type Effect, parseEffect } from '../../effect/index.js';
import { isRecord } from '../../effect/problems.js';
import { readJson } from '../../effect/read-json.js';
import type { ImageSprite } from '../../effect/types.js';
import { SparkfieldError } from '../../errors.js';
import type * as importer from '../../import/index.js';

type Presets = Readonly<Record<string, Effect>>;
type Importer = typeof importer;

/** What is loaded only when an element asks for it. */
export interface Loaders {
  presets(): Promise<Presets>;
  importer(file: Record<string, unknown>): Promise<Importer>;
}

export async function findPreset(name: string, loaders: Loaders): Promise<Effect> {
  const presets = await loaders.presets();
  const names = Object.keys(presets);

  return names.includes(name) ? presets[name]! : refuse('effect', `one of ${names.join(', ')}`, name);
}

/** In a look, or in the declaration of a parameter or an image. */
function imagesIn(part: unknown): ImageSprite[] {
  if (typeof part !== 'object' || !part) return [];
  return 'image' in part ? [part as ImageSprite] : Object.values(part).flatMap(imagesIn);
}

function imagesOf({ particles, params = {}, images = {}, includes = {} }: Effect): ImageSprite[] {
  const looks = Object.values(particles).map(({ look }) => look);
  const inner = Object.values(includes);
  const given = inner.flatMap((include) => Object.values(include.params ?? {}));
  return [
    ...imagesIn([looks, Object.values(params), Object.values(images), given]),
    ...inner.flatMap(({ effect }) => imagesOf(effect as Effect)),
  ];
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

/** The content of a file that was refused, if it is JSON that does not even try to be one of ours. */
function foreignData(bytes: ArrayBuffer, { code }: SparkfieldError): Record<string, unknown> | undefined {
  const [data] = code === 'invalid-effect' ? readJson(decode(new Uint8Array(bytes))) : [];
  return isRecord(data) && typeof data.version !== 'number' && !('start' in data) ? data : undefined;
}

/** A picture's bytes, from beside the file or else beside the page. */
async function fetchPicture(name: string, file: string): Promise<[string, ArrayBuffer][]> {
  for (const base of [file, document.baseURI]) {
    const [bytes] = await (async () => fetchFile(new URL(name, base).href))().catch(() => []);
    if (bytes) return [[name, bytes]];
  }
  return [];
}

export const darkScheme = () => matchMedia('(prefers-color-scheme: dark)');

/** For each effect whose file has themes that follow the colour scheme, how to import it in the present one. */
export const reimports = new WeakMap<Effect, () => Promise<Effect>>();

async function importFile(bytes: ArrayBuffer, url: string, importer: Importer): Promise<Effect> {
  const { importEffect } = importer;
  const colorScheme = darkScheme().matches ? 'dark' : 'light';
  // A first import tells which pictures the file wants.
  const first = await importEffect(bytes, { colorScheme });
  const wanted = new Set(first.warnings.flatMap(({ picture }) => picture || []));
  const found = (await Promise.all([...wanted].map((name) => fetchPicture(name, url)))).flat();
  const { effect, warnings } = found.length
    ? await importEffect(bytes, { colorScheme, pictures: Object.fromEntries(found) })
    : first;
  for (const { path, message } of warnings) console.warn('%s', `${url}: ${path}: ${message}`);
  if (first.followsColorScheme) reimports.set(effect, () => importFile(bytes, url, importer));
  return effect;
}

export async function fetchEffect(url: string, loaders: Loaders): Promise<Effect> {
  const [bytes, finalUrl] = await fetchFile(url);
  let effect: Effect;
  try {
    effect = parseEffect(bytes);
  } catch (error) {
    const data = foreignData(bytes, error as SparkfieldError);
    if (!data) throw error;
    return importFile(bytes, finalUrl, await loaders.importer(data));
  }
  await Promise.all(imagesOf(effect).map((sprite) => findImage(sprite, finalUrl)));
  return effect;
}
