// Where effects come from: presets, the last visit, links and files.
import { parseEffect, SparkfieldError, type Effect } from 'sparkfield';
import * as presetModule from 'sparkfield/presets';
import { draft } from './draft.js';
import { format, isRecord, own } from './json.js';
import { LINK_MARK, textOfLink } from './link.js';
import { tell } from './store.js';

const STORAGE_KEY = 'sparkfield-playground';

export const presets: Record<string, Effect> = { ...presetModule };

/** True while the page shows what its address holds. Merely looking at a link overwrites no work. */
let isVisiting = false;

function keepWork(): void {
  if (isVisiting) return;
  // From here on the address is out of date, and a reload has to find the stored work instead.
  if (location.hash) history.replaceState(null, '', location.pathname + location.search);
  const { text, good } = draft.value;
  try {
    localStorage.setItem(
      STORAGE_KEY,
      JSON.stringify({ good: good.text, text: text === good.text ? undefined : text }),
    );
  } catch {
    tell('This browser cannot store the effect, so a reload would lose it. Save it to a file.');
  }
}

function storedTexts(): string[] {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}');
    return isRecord(stored) ? [stored.good, stored.text].filter((text) => typeof text === 'string') : [];
  } catch {
    return []; // Storage is blocked or damaged, which is as good as a first visit.
  }
}

/** Opens the work of the last visit, and stores each change from now on. */
export function resumeWork(): void {
  const texts = storedTexts();
  for (const text of texts.length ? texts : [format(presets.fireworks)]) draft.open(text);
  draft.forgetPast();
  draft.watch(keepWork);
}

/** Opens `#effect=...` or `#preset=name`. */
export async function openFromAddress(): Promise<void> {
  const { hash } = location;
  let text: string;
  if (hash.startsWith(LINK_MARK)) {
    try {
      text = await textOfLink(hash);
    } catch {
      return tell('This link is cut short, damaged or too large, so it was not opened.');
    }
  } else {
    const name = new URLSearchParams(hash.slice(1)).get('preset');
    if (name === null) return;
    const preset = own(presets, name);
    if (!preset) return tell(`There is no preset named "${name}".`);
    text = format(preset);
  }
  isVisiting = true;
  draft.open(text);
  isVisiting = false;
}

export async function openFile(file: File): Promise<void> {
  // One byte past the limit is enough to have it refused.
  const bytes = await file.slice(0, 2 ** 24 + 1).arrayBuffer();
  const text = new TextDecoder().decode(bytes);
  const isUtf8Text = !/[\0\ufffd]/.test(text);
  try {
    const effect = parseEffect(bytes);
    draft.open(isUtf8Text ? text : format(effect));
    tell(`Opened ${file.name}`);
  } catch (error) {
    if (!(error instanceof SparkfieldError)) throw error;
    // A file with a mistake in it is shown all the same, so that it can be mended here.
    if (isUtf8Text && error.line) draft.open(text);
    tell(`${file.name}: ${error.message}`);
  }
}

export function openDroppedFiles(): void {
  const hasFiles = (event: DragEvent) => !!event.dataTransfer?.types.includes('Files');
  const highlight = (on: boolean) => document.body.classList.toggle('dropping', on);
  addEventListener('dragleave', () => highlight(false));
  addEventListener('dragover', (event) => highlight(hasFiles(event)) && event.preventDefault());
  // In the capture phase, or the code editor would paste the file at its cursor.
  addEventListener(
    'drop',
    (event) => {
      highlight(false);
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      void openFile(file);
    },
    true,
  );
}
