// When an edit removes or disables what has the focus, the focus goes to what took its place.
import { isPointing } from './keys.js';

const BUTTONS = 'button:enabled, select:enabled';
const CONTROLS = `${BUTTONS}, input:enabled:not([hidden]), [contenteditable]`;

/** An element's ancestors, from the nearest, each with the place in it that leads there. */
function lineOf(element: Element): [parent: Element, index: number][] {
  const parent = element.parentElement;
  return parent ? [[parent, [...parent.children].indexOf(element)], ...lineOf(parent)] : [];
}

function successorIn(line: ReturnType<typeof lineOf>): HTMLElement | undefined {
  // A text field would raise a phone's keyboard, and take Space from the transport.
  const wanted = isPointing ? BUTTONS : CONTROLS;
  for (const [parent, index] of line) {
    const children = parent.isConnected ? [...parent.children] : [];
    const nearest = [...children.slice(index), ...children.slice(0, index).reverse()];
    const found = nearest
      .flatMap((child) => [child, ...child.querySelectorAll(wanted)])
      .find(
        (element) =>
          element.matches(wanted) && element.getClientRects().length && !element.closest('[inert]'),
      );
    if (found) return found as HTMLElement;
  }
  return undefined;
}

/** Enters what is half typed in a control. A click does not move the focus in every browser. */
export function enterTyped(): void {
  if (document.activeElement?.closest('.inspector')) (document.activeElement as HTMLElement).blur();
}

export function keepFocusIn(root: Element): void {
  let last: { element: Element; line: ReturnType<typeof lineOf> } | undefined;
  root.addEventListener(
    'focusin',
    ({ target }) => (last = { element: target as Element, line: lineOf(target as Element) }),
  );
  addEventListener(
    'pointerdown',
    ({ target }) => last?.element.contains(target as Node) || (last = undefined),
    true,
  );
  new MutationObserver(() => {
    if (!last || (last.element.isConnected && !last.element.matches(':disabled'))) return;
    const { element, line } = last;
    last = undefined;
    if ([document.body, element].includes(document.activeElement!)) successorIn(line)?.focus();
  }).observe(root, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}
