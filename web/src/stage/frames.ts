// Listens in all the frames of a page. Pointer events stay in the frame that they happen in.
import { type Cleanups, listen, runCleanups } from './mount.js';

const outermost = (page: Document): Document => {
  const frame = page.defaultView?.frameElement;
  return frame ? outermost(frame.ownerDocument) : page;
};

/** Its own document and those of its frames. */
function pagesIn(page: Document | null): Document[] {
  if (!page?.defaultView) return [];
  return [page, ...[...page.querySelectorAll('iframe')].flatMap((frame) => pagesIn(frame.contentDocument))];
}

/** Passively, in each frame of the same origin around `page`, those that load later included. */
export function listenAround<E extends Event>(
  cleanups: Cleanups,
  page: Document,
  types: readonly string[],
  listener: (event: E) => void,
): void {
  const listeners: Cleanups = [];
  const onLoad = ({ target }: Event) => (target as Element).localName === 'iframe' && start();
  function start(): void {
    runCleanups(listeners);
    for (const each of new Set([...pagesIn(outermost(page)), page])) {
      for (const type of types) listen(listeners, each.defaultView ?? window, type, listener, true);
      listen(listeners, each, 'load', onLoad); // An element's `load` never reaches the window.
    }
  }
  start();
  cleanups.push(() => runCleanups(listeners));
}
