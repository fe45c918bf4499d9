// The ways out of the playground: a file, a link and snippets.
import { fragmentFor } from '../../shared/link.js';
import { snippetsOf, turnOf } from '../../shared/snippets.js';
import { literal } from '../../shared/literal.js';
import { draft } from './draft.js';
import { transport } from './playback.js';
import { player } from './player.js';
import { backgroundOf, preview, previewFrom } from './preview.js';
import { CAPACITY, needsOf } from './screen.js';
import { tell } from './store.js';
import { USUAL_VIEW } from './view.js';

export const STALE = 'The JSON has an error, so this is the last version that played.';

export function save(): void {
  const { good, problem } = draft.value;
  const stem = good.effect.name
    ?.toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60);
  const href = URL.createObjectURL(new Blob([good.text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `${stem ?? 'effect'}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (problem) tell(STALE);
}

/** Nothing, if it would be too long to open. */
export async function link(): Promise<string | undefined> {
  const { camera: home } = preview.value;
  const camera = { ...home, ...(player.screen && turnOf(player.screen.stage.camera, home)) };
  const settings = previewFrom({ ...preview.value, camera: Object.keys(camera).length ? camera : undefined });
  const fragment = await fragmentFor(draft.value.good.text, settings);
  return fragment && location.origin + location.pathname + fragment;
}

export function snippets() {
  const { effect } = draft.value.good;
  const { bloom, gpu, camera } = preview.value;
  const definitions = needsOf(effect).components.map(([name, size]) =>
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
