// The keys that work anywhere on the page.
import { draft } from './draft.js';
import { togglePlay } from './playback.js';

export const takesText = (element: Element | null) =>
  !!element?.matches('textarea, [contenteditable], input:not([type]), [type=number]');

/** -1 for undo, 1 for redo. */
export function travelOf(event: KeyboardEvent): -1 | 1 | undefined {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
  if (key === 'z' || key === 'y') return key === 'y' || event.shiftKey ? 1 : -1;
  return undefined;
}

/** Whether the visitor came to what has the focus with a pointer, and not with keys. */
export let isPointing = false;

export function listenToKeys(): void {
  addEventListener('pointerdown', () => (isPointing = true), true);

  // A button that was clicked keeps the focus, but Space presses only one that was reached with keys.
  const isPause = ({ key, target }: KeyboardEvent) =>
    key === ' ' &&
    !takesText(target as Element) &&
    (isPointing || !(target as Element).matches('button, select, [type=checkbox], [type=color]'));
  const isBehindDialog = () => !!document.querySelector('dialog[open]');

  addEventListener('keydown', (event) => {
    if (/^(Tab|Enter|Arrow)/.test(event.key)) isPointing = false;
    const way = travelOf(event);
    if (isBehindDialog() || !(way || isPause(event))) return;
    // One history serves the controls and the code, so the browser's own is switched off.
    event.preventDefault();
    if (way) draft.travel(way);
    else if (!event.repeat) togglePlay();
  });
  // Firefox presses a button as the key comes up.
  addEventListener('keyup', (event) => !isBehindDialog() && isPause(event) && event.preventDefault());
}
