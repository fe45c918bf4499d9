// What stands between the effect as written and the picture.
import { draft } from '../model/draft.js';
import { allowed, blockedOrigins, texturesOf } from '../model/images.js';
import { unstored } from '../model/library.js';
import { trouble } from '../model/playback.js';
import { save } from '../model/sharing.js';
import { useStore } from '../model/store.js';
import { FillIn } from './fill-in.js';
import { Revert } from './revert.js';
import { Warnings } from './warnings.js';

export function Notices() {
  const { problem, good, locked, text } = useStore(draft);
  const failure = useStore(trouble);
  const agreed = useStore(allowed);
  const refused = useStore(unstored).size;
  const origins = good ? blockedOrigins(good.effect) : [];
  const textures = good ? texturesOf(good.effect) : [];
  return (
    <div class="notices" aria-live="polite">
      {refused > 0 && (
        <div class="notice storage">
          <p>
            This browser's storage is full or blocked, so leaving the page would lose{' '}
            {refused === 1 ? 'an effect' : `${refused} effects`}.
            <small>Save to a file, or make room in My effects.</small>
          </p>
          <button onClick={save}>Download</button>
        </div>
      )}
      <Warnings />
      {origins.length > 0 && (
        <div class="notice consent">
          <p>
            This effect has images from <b>{origins.join(', ')}</b>. Loading them shows your IP address to
            their owner.
          </p>
          <button onClick={() => (allowed.value = [...agreed, ...origins])}>Load images</button>
        </div>
      )}
      {textures.length > 0 && (
        <div class="notice textures">
          <p>
            Only a game can lend the textures <b>{textures.join(', ')}</b>. Here a plain glow stands in.
          </p>
        </div>
      )}
      {failure && (
        <div class="notice failure">
          <p>{failure}</p>
        </div>
      )}
      {problem && (
        <div class="notice problem">
          <p>
            {problem.message}
            <small>
              {good ? 'The last good version is still playing.' : 'Nothing plays until it is mended.'}
            </small>
          </p>
          {locked && problem.path.at(-1) === 'effect' && <FillIn text={text} />}
          {good && <Revert good={good} />}
        </div>
      )}
    </div>
  );
}
