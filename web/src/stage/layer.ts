// Puts a stage's canvas above its target's content.
import { refuse } from '../check.js';
import { isElement } from './locate.js';
import { type Cleanups, listen, setStyles, type StageTarget } from './mount.js';
import { openOverlayBox } from './overlay.js';
import { isCanvas } from './target.js';

/** The element whose box and styles a target has, if it is in a page. */
export function elementOf(target: StageTarget | undefined): HTMLElement | undefined {
  const element = (target as ShadowRoot | undefined)?.host ?? target;
  return isElement(element) ? (element as HTMLElement) : undefined;
}

export function isWholePage(target: StageTarget): boolean {
  const page = elementOf(target)?.ownerDocument;
  return !!page && (target === page.body || target === page.documentElement);
}

/** Gives what the canvas is to fill. Over the page, that stays above each dialog and popover that opens. */
export function openFront(target: StageTarget, cleanups: Cleanups): StageTarget {
  const element = isCanvas(target) ? undefined : elementOf(target);
  if (!element) refuse('layer', '"auto", unless the target is an element for a canvas to fill', 'front');
  if (!isWholePage(target)) {
    cleanups.push(setStyles(element, { isolation: 'isolate' })); // Or the canvas would also be above all around it.
    return target;
  }
  const page = element.ownerDocument;
  const { box, raise, remove } = openOverlayBox(page);
  const dialogs = new MutationObserver(raise);
  dialogs.observe(page, { subtree: true, attributeFilter: ['open'] });
  listen(cleanups, page, 'toggle', raise);
  cleanups.push(remove, () => dialogs.disconnect());
  return box;
}
