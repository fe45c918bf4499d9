// A click-through box over the whole viewport.

/** It shows 50 CSS pixels to the unit, around the viewport's middle. */
export const overlayCamera = { type: 'orthographic', pixelsPerUnit: 50 } as const;

export interface OverlayBox {
  readonly box: HTMLElement;
  /** Puts it above any dialog that has opened since. */
  readonly raise: () => void;
  readonly remove: () => void;
}

export function openOverlayBox(page = document): OverlayBox {
  // The shadow root keeps out the page's rules for `::backdrop` and `[popover]`.
  const host = page.createElement('spark-burst');
  const box = host.attachShadow({ mode: 'open' }).appendChild(page.createElement('div'));
  host.style.cssText = 'display:contents!important';
  box.style.cssText = 'all:initial;position:fixed;inset:0;z-index:2147483647;pointer-events:none';
  box.popover = 'manual'; // Only the top layer is above a modal dialog.
  page.documentElement.append(host);
  const raise = () => {
    box.togglePopover?.(false);
    box.togglePopover?.(true);
  };
  raise(); // Also out of a transformed page, which would give it its own size.
  return { box, raise, remove: () => host.remove() };
}
