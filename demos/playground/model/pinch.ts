// Two fingers zoom the preview, as the wheel does.
import { player } from './player.js';

export function listenToPinch(element: HTMLElement): void {
  const fingers = new Map<number, PointerEvent>();
  function spread(): number {
    const [a, b] = fingers.values();
    return a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
  }

  element.addEventListener('pointerdown', (event) => {
    if (event.pointerType === 'touch') fingers.set(event.pointerId, event);
    // Or the first finger would go on circling the camera.
    if (fingers.size > 1 && player.screen) player.screen.stage.orbit = false;
  });
  element.addEventListener('pointermove', (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = spread();
    fingers.set(event.pointerId, event);
    if (before && spread()) player.screen?.moveCamera(0, 0, Math.log(before / spread()));
    player.wake();
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, ({ pointerId }) => {
      if (fingers.delete(pointerId) && !fingers.size && player.screen) player.screen.stage.orbit = true;
    });
  }
}
