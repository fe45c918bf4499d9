// Dragging with a mouse, a pen or a finger circles the camera about its target.
import type { Camera } from './camera.js';
import { type Cleanups, listen, setStyles } from './mount.js';

const degreesPerPixel = 0.3;

export function startOrbit(canvas: HTMLCanvasElement, camera: Camera, cleanups: Cleanups): void {
  let last: PointerEvent | undefined;
  cleanups.push(setStyles(canvas, { 'pointer-events': 'auto', 'touch-action': 'none', cursor: 'grab' }));

  listen(cleanups, canvas, 'pointerdown', (event: PointerEvent) => {
    if (!event.isPrimary || event.button) return;
    last = event;
    canvas.setPointerCapture(event.pointerId);
  });
  listen(cleanups, canvas, 'pointermove', (event: PointerEvent) => {
    if (event.pointerId !== last?.pointerId) return;
    const pitch = camera.pitch + (event.clientY - last.clientY) * degreesPerPixel;
    camera.set({
      yaw: camera.yaw - (event.clientX - last.clientX) * degreesPerPixel,
      pitch: Math.max(-90, Math.min(90, pitch)),
    });
    last = event;
  });
  for (const type of ['pointerup', 'pointercancel']) {
    listen(cleanups, canvas, type, (event: PointerEvent) => {
      if (event.pointerId === last?.pointerId) last = undefined;
    });
  }
}
