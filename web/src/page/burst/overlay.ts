// A click-through stage over the whole viewport, which lasts while any burst uses it.
import { openStage, type Stage, type StageOptions } from '../../stage/index.js';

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
  // The shadow root keeps out the page's rules for `::backdrop` and `[popover]`.
  const host = document.createElement('spark-burst');
  const box = host.attachShadow({ mode: 'open' }).appendChild(document.createElement('div'));
  host.style.cssText = 'display:contents!important';
  box.style.cssText = 'all:initial;position:fixed;inset:0;z-index:2147483647;pointer-events:none';
  box.popover = 'manual'; // Only the top layer is above a modal dialog.
  document.documentElement.append(host);
  const raise = () => {
    box.togglePopover?.(false);
    box.togglePopover?.(true);
  };
  raise(); // Also out of a transformed page, which would give it its own size.

  let stage!: Promise<Stage>;
  const ended = new Promise<void>((unseen, onError) => {
    const camera = { type: 'orthographic', pixelsPerUnit: 50 } as const;
    // Not `transparent`, which an effect's own background would replace, and so hide the page.
    stage = openStage(box, { background: '#0000', ...options, camera, onError }, unseen);
  });
  const overlay: Overlay = {
    stage,
    ended,
    users: 0,
    raise,
    leave() {
      if (--overlay.users) return;
      overlays.delete(key);
      host.remove();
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
