// What the pointer does on a demo's stage.

/**
 * Calls back on a click or tap, but not at the end of a drag, or for another button than the main one.
 * @param {HTMLElement} element
 * @param {(event: PointerEvent) => void} callback
 */
export function onTap(element, callback) {
  let start = { x: NaN, y: NaN };
  element.addEventListener('pointerdown', ({ x, y }) => (start = { x, y }));
  element.addEventListener('pointerup', (event) => {
    if (event.button === 0 && Math.hypot(event.x - start.x, event.y - start.y) < 10) callback(event);
  });
}

/**
 * A pointer for demos that would be dull without one: the visitor's own while it is on the stage,
 * and otherwise a stand-in that wanders.
 * @param {(seconds: number) => [number, number]} wander Its place at a time, as shares of the stage.
 * @returns {(seconds: number) => { x: number, y: number, jumped: boolean, isVisitor: boolean }} Moves time on and gives the place.
 */
export function restlessPointer(wander) {
  const stage = /** @type {HTMLElement} */ (document.querySelector('#stage'));
  /** @type {PointerEvent | undefined} */
  let visitor;
  let wasVisitor = true;
  let time = 0;
  stage.addEventListener('pointerdown', (event) => (visitor = event));
  stage.addEventListener('pointermove', (event) => (visitor = event));
  stage.addEventListener('pointerleave', () => (visitor = undefined));

  return (seconds) => {
    const [across, down] = wander((time += seconds));
    const jumped = wasVisitor !== Boolean(visitor);
    wasVisitor = Boolean(visitor);
    const { x, y, width, height } = stage.getBoundingClientRect();
    return {
      x: visitor?.x ?? x + across * width,
      y: visitor?.y ?? y + down * height,
      jumped,
      isVisitor: wasVisitor,
    };
  };
}
