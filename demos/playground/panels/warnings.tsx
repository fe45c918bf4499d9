// What was not carried over from another engine's file.
import { FileButton } from '../controls/file-button.js';
import { awaitedPictures, openFiles } from '../model/files.js';
import { useStore } from '../model/store.js';
import { dismissWarnings, opened } from '../model/work.js';

export function Warnings() {
  const { source, warnings = [] } = useStore(opened)?.entry ?? {};
  if (!warnings.length) return null;
  const [settings, were] =
    warnings.length === 1 ? ['One setting', 'was'] : [`${warnings.length} settings`, 'were'];
  return (
    <div class="notice warnings">
      <details open={innerWidth > 700 && innerHeight > 500}>
        <summary>
          {settings} of {source} {were} not carried over faithfully.
        </summary>
        <ul>
          {warnings.map(({ path, message }) => (
            <li>
              <code>{path}</code> {message}
            </li>
          ))}
        </ul>
      </details>
      {awaitedPictures().length > 0 && (
        <FileButton accept="image/*,.json" multiple onFiles={(files) => void openFiles(files)}>
          Add pictures
        </FileButton>
      )}
      <button aria-label="Dismiss the warnings" onClick={dismissWarnings}>
        Dismiss
      </button>
    </div>
  );
}
