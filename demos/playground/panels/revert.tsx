// Goes back to the last version that played. It asks first, unless all that goes is the one wrong value.
import { useState } from 'preact/hooks';
import { draft, type Version } from '../model/draft.js';
import { difference, format } from '../model/json.js';
import { Dialog } from './dialog.js';

/** Whether two texts differ within a single key or value. */
function isOneSlip(before: string, after: string): boolean {
  const { from, to, insert } = difference(before, after);
  return ![before.slice(from, to), insert].some((stretch) => /\n|"\s*[:,]/.test(stretch));
}

export function Revert({ good }: { good: Version }) {
  const [isAsking, setAsking] = useState(false);
  function ask() {
    // A control lays the whole text out afresh, which is no change of the visitor's.
    if ([good.text, format(good.effect)].some((text) => isOneSlip(text, draft.value.text))) draft.revert();
    else setAsking(true);
  }
  return (
    <>
      <button onClick={ask}>Revert</button>
      {isAsking && (
        <Dialog title="Drop every change since the error?" onClose={() => setAsking(false)}>
          <div class="bar">
            <p>Revert goes back to the last version that played. To keep your changes, mend the error.</p>
            <button autofocus onClick={({ currentTarget }) => currentTarget.closest('dialog')!.close()}>
              Keep them
            </button>
            <button onClick={() => draft.revert()}>Drop them</button>
          </div>
        </Dialog>
      )}
    </>
  );
}
