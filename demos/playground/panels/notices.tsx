// What stands between the effect as written and the picture.
import { allowed, blockedOrigins } from '../model/consent.js';
import { draft } from '../model/draft.js';
import { trouble } from '../model/player.js';
import { useStore } from '../model/store.js';

export function Notices() {
  const { problem, good } = useStore(draft);
  const failure = useStore(trouble);
  const agreed = useStore(allowed);
  const origins = blockedOrigins(good.effect);
  return (
    <div class="notices" aria-live="polite">
      {origins.length > 0 && (
        <div class="notice consent">
          <p>
            This effect has images from <b>{origins.join(', ')}</b>. Loading them shows your IP address to
            their owner.
          </p>
          <button onClick={() => (allowed.value = [...agreed, ...origins])}>Load images</button>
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
            <small>The last good version is still playing.</small>
          </p>
          <button onClick={() => draft.type(good.text)}>Revert</button>
        </div>
      )}
    </div>
  );
}
