// The ways out of the playground: a file, a link and snippets.
import type { Effect } from 'sparkfield';
import { fragmentFor } from '../../shared/link.js';
import { snippetsOf, turnOf } from '../../shared/snippets.js';
import { literal } from '../../shared/literal.js';
import { componentsOf } from './compiler.js';
import { draft, type Version } from './draft.js';
import { enterTyped } from './focus.js';
import { texturesOf } from './images.js';
import { nameOf } from './library.js';
import { transport, trouble } from './playback.js';
import { player } from './player.js';
import { backgroundOf, preview, previewFrom } from './preview.js';
import { CAPACITY } from './screen.js';
import { tell } from './store.js';
import { USUAL_VIEW } from './view.js';
import { opened } from './work.js';

const STALE = 'The effect has an error, so this is the last version that played, without the changes since.';

/** What Embed, Export and Share give. If there is nothing, says why. */
export function versionToGive(): (Version & { warning?: string }) | undefined {
  enterTyped();
  const { good, problem } = draft.value;
  if (!good) return void tell('The effect has an error, and no version of it has played. Mend it first.');
  return { ...good, warning: problem && STALE };
}

/** The start of a file's name, from an effect's. */
export const stemOf = (name: string | undefined) =>
  name
    ?.toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60) ?? 'effect';

export function downloadAs(file: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const download = (text: string, name: string | undefined) =>
  downloadAs(`${stemOf(name)}.json`, text, 'application/json');

function saveAsTyped(): void {
  download(draft.value.text, draft.value.data.name ?? nameOf(opened.value!.entry).replace(/\.jsonc?$/, ''));
  tell('The file is saved with its error, and will not play until that is mended.');
}

export function save(): void {
  enterTyped();
  const { good, problem } = draft.value;
  if (!good) return saveAsTyped();
  download(good.text, good.effect.name);
  if (problem) tell(STALE, { label: 'Save as typed', run: saveAsTyped });
}

/** Nothing, if it would be too long to open. */
export async function link(text: string): Promise<string | undefined> {
  const { camera: home } = preview.value;
  const camera = { ...home, ...(player.screen && turnOf(player.screen.stage.camera, home)) };
  const settings = previewFrom({
    ...preview.value,
    camera: Object.keys(camera).length ? camera : undefined,
    moved: player.screen?.zoom,
  });
  const fragment = await fragmentFor(text, settings);
  return fragment && location.origin + location.pathname + fragment;
}

/** Where the preview has a stand-in, a page has none. */
export function embedWarning(effect: Effect): string | undefined {
  if (texturesOf(effect).length)
    return 'Only a game can lend its textures, so this page will not show it as here.';
  if (preview.value.scene)
    return "The scene's lights and floor are no part of the effect, so this page has none.";
  return trouble.value && 'The preview could not show all of it, and this page may not either.';
}

export function snippets(effect: Effect) {
  const { bloom, gpu, camera } = preview.value;
  const definitions = componentsOf(effect).map(([name, size]) =>
    size
      ? `stage.world.defineComponent(${literal(name)}, ${size});`
      : `stage.world.defineTag(${literal(name)});`,
  );
  return snippetsOf({
    effect,
    setup: definitions,
    background: backgroundOf(preview.value),
    stage: { capacity: CAPACITY, bloom: bloom || undefined, simulate: gpu ? 'gpu' : undefined, camera },
    play: { follow: transport.value.moving ? 'pointer' : undefined },
    view: effect.view ? undefined : USUAL_VIEW,
    moved: player.screen?.moved,
  });
}
