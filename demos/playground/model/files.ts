// Files that are opened or dropped: effects, other engines' effects, and pictures.
import { parse } from 'jsonc-parser';
import { parseEffect, type Effect } from 'sparkfield';
import { draft } from './draft.js';
import { foremostType, withType } from './edits.js';
import { dataUrlOf, embed, isImage } from './image-files.js';
import { format, isRecord, own, plainText, type Fields } from './json.js';
import * as library from './library.js';
import { selection, tell } from './store.js';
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
  const name = own(data.particles, selection.value ?? '')
    ? selection.value!
    : (foremostType(data) ?? data.start);
  const type = data.particles[name]!;
  const pick = images.map((image) => ({ image: image! }));
  const sprite = pick.length > 1 ? { pick } : pick[0]!;
  draft.editAndTell(
    (effect: Effect) => withType(effect, name, { ...type, look: { ...type.look, sprite } }),
    `${given} is now the sprite of "${name}".${pick.length > 1 ? '' : ' For a sheet of frames, add a flipbook.'}`,
  );
  selection.value = name;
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
      const { version, start, frames } = fieldsOf(text);
      if (frames && files.length > 1) continue;
      const others = files.filter((other) => other !== file);
      if (typeof version === 'number' || typeof start === 'string') openOwn(file, bytes, text);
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

export function openDroppedFiles(): void {
  const hasFiles = (event: DragEvent) => !!event.dataTransfer?.types.includes('Files');
  const isOverWell = ({ target }: DragEvent) => !!(target as Element).closest?.('.picture-well');
  const highlight = (on: boolean) => document.body.classList.toggle('dropping', on);
  addEventListener('dragleave', () => highlight(false));
  addEventListener('dragover', (event) => {
    highlight(hasFiles(event) && !isOverWell(event));
    if (hasFiles(event)) event.preventDefault();
  });
  // In the capture phase, or the code editor would paste the file at its cursor.
  addEventListener(
    'drop',
    (event) => {
      highlight(false);
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length) return;
      event.preventDefault();
      if (files.every(isImage) && isOverWell(event)) return;
      event.stopPropagation();
      document.querySelector('dialog')?.close();
      void openFiles(files);
    },
    true,
  );
}
