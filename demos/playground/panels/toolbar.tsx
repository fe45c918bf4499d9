import { useState } from 'preact/hooks';
import { FileButton } from '../controls/file-button.js';
import { Icon, IconButton } from '../controls/icons.js';
import { Menu } from '../controls/inputs.js';
import { draft } from '../model/draft.js';
import { blank } from '../model/edits.js';
import { openFiles } from '../model/files.js';
import { format, labelOf } from '../model/json.js';
import { embedWarning, link, save, snippets, versionToGive } from '../model/sharing.js';
import { openPreset, presets } from '../model/sources.js';
import { tell, useStore } from '../model/store.js';
import { opened, openTemplate } from '../model/work.js';
import { CopyDialog, type Copy } from './copy-dialog.js';
import { ExportDialog } from './export-dialog.js';
import { LibraryDialog } from './library-dialog.js';

export function Toolbar() {
  const { data } = useStore(draft);
  const [copy, setCopy] = useState<Copy>();
  const [toExport, setToExport] = useState<ReturnType<typeof versionToGive>>();
  const [hasCode, showCode] = useState(innerWidth > 1000);
  const [hasLibrary, showLibrary] = useState(false);
  const source = useStore(opened)?.entry.source;
  const names = Object.keys(presets);

  function embed() {
    const given = versionToGive();
    if (!given) return;
    const warning = [given.warning, embedWarning(given.effect)].filter(Boolean).join(' ');
    setCopy({ title: 'Put it on a page', versions: snippets(given.effect), warning });
  }

  async function share() {
    const given = versionToGive();
    if (!given) return;
    const text = await link(given.text);
    if (!text)
      return tell('This effect is too large for a link that a browser would open. Share its file.', {
        label: 'Save the file',
        run: save,
      });
    const note =
      text.length > 8000
        ? 'Some apps cut a link this long. A saved file is safer.'
        : 'The link holds the whole effect. Nothing is uploaded.';
    setCopy({ title: 'Share this effect', versions: { Link: { text, note } }, warning: given.warning });
  }

  return (
    <header class="toolbar" data-code={hasCode ? 'shown' : 'hidden'}>
      <h1>
        <a href="../" aria-label="Sparkfield">
          <Icon name="spark" /> <b>Sparkfield</b>
        </a>{' '}
        <span>Playground</span>
      </h1>
      <Menu label="Presets" options={names.map(labelOf)} onPick={(i) => openPreset(names[i]!)} />
      <button class="quiet" onClick={() => showLibrary(true)}>
        My effects
      </button>
      <button class="quiet" onClick={() => openTemplate(format(blank))}>
        New
      </button>
      <FileButton
        class="quiet"
        title="An effect of Sparkfield, Pixi, Particle Designer, particles.js, tsParticles or three.quarks, with its pictures"
        accept=".json,.jsonc,.plist,.pex,.xml,image/*"
        multiple
        onFiles={(files) => void openFiles(files)}
      >
        Open
      </FileButton>
      <span class="divider" />
      <IconButton icon="undo" label="Undo" disabled={!draft.canUndo} onClick={() => draft.travel(-1)} />
      <IconButton icon="redo" label="Redo" disabled={!draft.canRedo} onClick={() => draft.travel(1)} />
      <span class="effect-name">{data.name || source}</span>
      <a class="manual" href="../manual/playground.html" target="_blank">
        Manual
      </a>
      <IconButton icon="code" label="Show JSON" pressed={hasCode} onClick={() => showCode(!hasCode)} />
      <button onClick={embed}>Embed</button>
      <button onClick={() => setToExport(versionToGive())}>Export</button>
      <button onClick={() => void share()}>Share</button>
      <button class="primary" onClick={save}>
        Save
      </button>
      {copy && <CopyDialog {...copy} onClose={() => setCopy(undefined)} />}
      {toExport && <ExportDialog {...toExport} onClose={() => setToExport(undefined)} />}
      {hasLibrary && <LibraryDialog onClose={() => showLibrary(false)} />}
    </header>
  );
}
