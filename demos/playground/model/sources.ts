// Where effects come from: presets, the last visit, links and files.
import { parse } from 'jsonc-parser';
import { parseEffect, SparkfieldError, type Effect } from 'sparkfield';
import * as presetModule from 'sparkfield/presets';
import { unpack } from '../../shared/link.js';
import { draft } from './draft.js';
import { withType } from './edits.js';
import { embed, isImage } from './image-files.js';
import { format, labelOf, own } from './json.js';
import { previewFrom } from './preview.js';
import { selection, tell } from './store.js';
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
  openCopy({ ...draft.textsFor(text), source: 'From a link', preview }, hash);
}

export async function openFromAddress(): Promise<void> {
  if (!reopen()) await openFragment(location.hash);
  if (!opened.value && !openLatest()) openPreset('fireworks');
}

/** Makes a picture the sprite of the selected type, or else of the last that is drawn. */
async function useAsSprite(file: File): Promise<void> {
  const image = await embed(file);
  if (!image) return;
  const { data, locked } = draft.value;
  if (locked) return tell(`Mend the JSON first, and then add ${file.name}.`);
  const drawn = Object.keys(data.particles).findLast((name) => data.particles[name]!.look);
  const name = own(data.particles, selection.value ?? '') ? selection.value! : (drawn ?? data.start);
  const type = data.particles[name]!;
  const change = (effect: Effect) =>
    withType(effect, name, { ...type, look: { ...type.look, sprite: { image } } });
  draft.editAndTell(
    change,
    `${file.name} is now the sprite of "${name}". For a sheet of frames, add a flipbook.`,
  );
  selection.value = name;
}

export async function openFile(file: File): Promise<void> {
  if (isImage(file)) return useAsSprite(file);
  // One byte past the limit is enough to have it refused.
  const bytes = await file.slice(0, 2 ** 24 + 1).arrayBuffer();
  const text = new TextDecoder().decode(bytes);
  const isUtf8Text = !/[\0\ufffd]/.test(text);
  const open = (text: string) => openCopy({ ...draft.textsFor(text), source: file.name });
  try {
    const effect = parseEffect(bytes);
    open(isUtf8Text ? text : format(effect));
    tell(`Opened ${file.name}`);
  } catch (error) {
    if (!(error instanceof SparkfieldError)) throw error;
    // A file with a mistake in it is shown all the same, so that it can be mended here.
    if (isUtf8Text && error.line) open(text);
    const isBinary = !isUtf8Text && error.code === 'invalid-json';
    tell(
      `${file.name}: ${error.message}${isBinary ? ' The playground opens effect files and pictures.' : ''}`,
    );
  }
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
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      if (isImage(file) && isOverWell(event)) return;
      event.stopPropagation();
      document.querySelector('dialog')?.close();
      void openFile(file);
    },
    true,
  );
}
