// A click-through stage over the whole viewport, which lasts while any burst uses it.
import { openStage, type Stage, type StageOptions } from '../../stage/index.js';
import { openOverlayBox, overlayCamera } from '../../stage/overlay.js';

export interface Overlay {
  readonly stage: Promise<Stage>;
  /** Settles when no play would finish: it rejects if a frame fails, and resolves if nothing can be seen. */
  readonly ended: Promise<void>;
  /** Puts it above any dialog that has opened since. */
  raise(): void;
  leave(): void;
  users: number;
}

/** By their options, which one stage cannot mix. */
const overlays = new Map<string, Overlay>();

function createOverlay(key: string, options: StageOptions): Overlay {
  const { box, raise, remove } = openOverlayBox();
  let stage!: Promise<Stage>;
  const ended = new Promise<void>((unseen, onError) => {
    // Not `transparent`, which an effect's own background would replace, and so hide the page.
    stage = openStage(
      box,
      { background: '#0000', ...options, camera: overlayCamera, onError },
      { unseen, scope: document.body },
    );
  });
  const overlay: Overlay = {
    stage,
    ended,
    users: 0,
    raise,
    leave() {
      if (--overlay.users) return;
      overlays.delete(key);
      remove();
      stage.then((made) => made.dispose(), Boolean); // Its users have been told of a failure.
    },
  };
  overlays.set(key, overlay);
  return overlay;
}

export function joinOverlay(options: StageOptions): Overlay {
  const key = JSON.stringify(options);
  const overlay = overlays.get(key) ?? createOverlay(key, options);
  overlay.users++;
  return overlay;
}
