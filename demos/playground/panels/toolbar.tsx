import { useRef, useState } from 'preact/hooks';
import { Icon, IconButton } from '../controls/icons.js';
import { Menu } from '../controls/inputs.js';
import { labelOf } from '../controls/schema.js';
import { draft } from '../model/draft.js';
import { blank } from '../model/edits.js';
import { format, mapValues } from '../model/json.js';
import { linkTo } from '../model/link.js';
import { blooming } from '../model/player.js';
import { snippets } from '../model/snippets.js';
import { openFile, presets } from '../model/sources.js';
import { tell, useStore } from '../model/store.js';
import { CopyDialog, type Copy } from './copy-dialog.js';

const STALE = 'The JSON has an error, so this is the last version that played.';

function save(): void {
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

export function Toolbar() {
  const { good, problem } = useStore(draft);
  const [copy, setCopy] = useState<Copy>();
  const [hasCode, showCode] = useState(true);
  const picker = useRef<HTMLInputElement>(null);
  const names = Object.keys(presets);

  function embed() {
    const texts = mapValues(snippets, (write) => write(good.effect, blooming.value));
    const note = 'The HTML needs dist/sparkfield.min.js, from the sparkfield package, beside the page.';
    setCopy({ title: 'Put it on a page', texts, note: problem ? STALE : note });
  }

  async function share() {
    const link = await linkTo(good.text);
    const note =
      link.length > 8000
        ? 'Some apps cut a link this long. A saved file is safer.'
        : 'The link holds the whole effect. Nothing is uploaded.';
    setCopy({ title: 'Share this effect', texts: { Link: link }, note: problem ? STALE : note });
  }

  return (
    <header class="toolbar" data-code={hasCode ? 'shown' : 'hidden'}>
      <h1>
        <a href="../">
          <Icon name="spark" /> Sparkfield
        </a>{' '}
        <span>Playground</span>
      </h1>
      <Menu
        label="Presets"
        options={names.map(labelOf)}
        onPick={(i) => draft.open(format(presets[names[i]!]))}
      />
      <button class="quiet" onClick={() => draft.open(format(blank))}>
        New
      </button>
      <button class="quiet" onClick={() => picker.current!.click()}>
        Open
      </button>
      <input
        ref={picker}
        type="file"
        accept=".json,.jsonc,application/json"
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) void openFile(currentTarget.files[0]);
          currentTarget.value = '';
        }}
      />
      <span class="divider" />
      <IconButton icon="undo" label="Undo" disabled={!draft.canUndo} onClick={() => draft.travel(-1)} />
      <IconButton icon="redo" label="Redo" disabled={!draft.canRedo} onClick={() => draft.travel(1)} />
      <span class="effect-name">{good.effect.name}</span>
      <IconButton icon="code" label="Show JSON" pressed={hasCode} onClick={() => showCode(!hasCode)} />
      <button onClick={embed}>Embed</button>
      <button onClick={() => void share()}>Share</button>
      <button class="primary" onClick={save}>
        Save
      </button>
      {copy && <CopyDialog {...copy} onClose={() => setCopy(undefined)} />}
    </header>
  );
}
