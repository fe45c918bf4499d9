// Files that are opened, dropped or pasted: effects, other engines' effects, and pictures.
import { parse } from 'jsonc-parser';
import { parseEffect, SparkfieldError } from 'sparkfield';
import { draft } from './draft.js';
import { foremostType, withType } from './edits.js';
import { dataUrlOf, embed, isImage } from './image-files.js';
import { format, isRecord, plainText, type Fields } from './json.js';
import * as library from './library.js';
import { pathTo } from './nesting.js';
import { inOwner, ownerOf } from './owner.js';
import { select, selected } from './selection.js';
import { tell } from './store.js';
import { openCopy, opened } from './work.js';

/** The names of the pictures that the effect on show was imported without, if it can still take them. */
export function awaitedPictures(): string[] {
  const { untouched, files, warnings = [] } = opened.value?.entry ?? {};
  return untouched && files ? [...new Set(warnings.flatMap(({ picture }) => picture ?? []))] : [];
}

/** Makes pictures the sprite of the selected type, or else of the foremost. */
async function useAsSprite(files: File[]): Promise<void> {
  const images = await Promise.all(files.map(embed));
  if (images.includes(undefined)) return;
  const { data, locked } = draft.value;
  const given = files.length > 1 ? `A pick of ${files.length} pictures` : files[0]!.name;
  if (locked) return tell('Mend the JSON first, and then add pictures.');
  const chosen = selected();
  const names = chosen.type === undefined ? [] : chosen.names;
  const name = chosen.type ?? foremostType(data) ?? data.start;
  const type = ownerOf(pathTo(names)).particles[name]!;
  const pick = images.map((image) => ({ image: image! }));
  const sprite = pick.length > 1 ? { pick } : pick[0]!;
  draft.editAndTell(
    inOwner(pathTo(names), (effect) => withType(effect, name, { ...type, look: { ...type.look, sprite } })),
    `${given} is now the sprite of "${name}".${pick.length > 1 ? '' : ' For a sheet of frames, add a flipbook.'}`,
  );
  select(names, 'particles', name);
}

/** One byte past the limit is enough to have it refused. */
const bytesOf = (file: File) => file.slice(0, 2 ** 24 + 1).arrayBuffer();

/** The fields of a text that is JSON, or nearly. */
function fieldsOf(text: string): Fields {
  try {
    const data: unknown = !/[\0\ufffd]/.test(text) && parse(text);
    return isRecord(data) ? data : {};
  } catch {
    return {}; // It nests too deep, which the importer says in better words.
  }
}

const isOwn = ({ version, start }: Fields) => typeof version === 'number' || typeof start === 'string';

/** Keeps its text, comments and all. A file with a mistake is shown all the same, to be mended here. */
function openOwn(file: File, bytes: ArrayBuffer, text: string): void {
  if (bytes.byteLength === file.size) openCopy({ good: plainText(text), source: file.name });
  parseEffect(bytes);
}

async function openImported(file: File, bytes: ArrayBuffer, others: File[]): Promise<void> {
  const { importEffect } = await import('sparkfield/import');
  const pictures = await Promise.all(
    others.map(async (other) => [other.name, await bytesOf(other)] as const),
  );
  const { effect, warnings } = await importEffect(bytes, { pictures: Object.fromEntries(pictures) });
  const keep = async (each: File) => ({ name: each.name, data: await dataUrlOf(each) });
  const isLacking = warnings.some(({ picture }) => picture !== undefined);
  const files = isLacking ? await Promise.all([file, ...others].map(keep)) : undefined;
  openCopy({ good: format(effect), source: file.name, warnings, files });
}

/** Opens each effect among some files. The pictures and sprite sheets are for those that need them. */
async function openEffects(files: File[]): Promise<void> {
  const outcomes = [];
  for (const file of files.filter((file) => !isImage(file))) {
    try {
      const bytes = await bytesOf(file);
      const text = new TextDecoder().decode(bytes);
      const fields = fieldsOf(text);
      if (fields.frames && files.length > 1) continue;
      const others = files.filter((other) => other !== file);
      if (isOwn(fields)) openOwn(file, bytes, text);
      else await openImported(file, bytes, others);
      outcomes.push(`Opened ${file.name}.`);
    } catch (error) {
      outcomes.push(`${file.name}: ${(error as Error).message}`);
    }
  }
  tell(outcomes.join(' ') || 'A sprite sheet is opened together with the effect that uses it.');
}

async function fileOf({ name, data }: { name: string; data: string }): Promise<File> {
  const blob = await (await fetch(data)).blob();
  return new File([blob], name, { type: blob.type });
}

/** Imports the effect on show again, with more files. */
async function addPictures(given: File[]): Promise<void> {
  const { key, entry } = opened.value!;
  const awaited = awaitedPictures();
  // With one of each there is no doubt what is meant, whatever its name.
  const [only] = given.length === 1 && awaited.length === 1 && isImage(given[0]!) ? awaited : [];
  const added = only ? [new File(given, only, { type: given[0]!.type })] : given;
  await openEffects([...(await Promise.all(entry.files!.map(fileOf))), ...added]);
  if (opened.value!.key !== key) return library.remove(key);
  tell(
    `Nothing has changed. It needs ${awaited.map((name) => JSON.stringify(name)).join(', ')}: rename your files to match.`,
  );
}

const isPictureOrSheet = async (file: File) =>
  isImage(file) || !!fieldsOf(new TextDecoder().decode(await bytesOf(file))).frames;

export async function openFiles(files: File[]): Promise<void> {
  if (!files.length) return;
  if (awaitedPictures().length && (await Promise.all(files.map(isPictureOrSheet))).every(Boolean))
    return addPictures(files);
  return files.every(isImage) ? useAsSprite(files) : openEffects(files);
}

export const pastedFile = (text: string) => new File([text], 'Pasted effect');

/** Whether a text is a whole document, and not one of ours. Only the importer can tell whether it is an effect. */
export function mayBeForeign(text: string): boolean {
  return /^\s*(<[^]*>|\{[^]*\})\s*$/.test(text) && !isOwn(fieldsOf(text));
}

/** Gives false, and says nothing, if it is no other engine's effect. */
export async function openForeign(text: string): Promise<boolean> {
  const file = pastedFile(text);
  try {
    await openImported(file, await bytesOf(file), []);
    tell(`Opened ${file.name}.`);
    return true;
  } catch (error) {
    if (!(error instanceof SparkfieldError) || error.code !== 'invalid-effect')
      tell((error as Error).message);
    return false;
  }
}
