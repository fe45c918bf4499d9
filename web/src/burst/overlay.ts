// A click-through stage over the whole viewport, which lasts while any burst uses it.
import { createStage, type Stage, type StageOptions } from '../stage/index.js';

export interface Overlay {
  readonly stage: Promise<Stage>;
  /** Rejects if a frame fails, after which no play would finish. */
  readonly broken: Promise<never>;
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

  let onError!: (error: Error) => void;
  const broken = new Promise<never>((_, reject) => (onError = reject));
  const stage = createStage(box, {
    ...options,
    camera: { type: 'orthographic', pixelsPerUnit: 50 },
    onError,
  });
  const overlay: Overlay = {
    stage,
    broken,
    users: 0,
    raise() {
      box.togglePopover?.(false);
      box.togglePopover?.(true);
    },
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
