import { createWorld } from '../../../dist/index.js';
import { CANVAS, DT, isOnCanvas, POINTER, pointerPlace, rowOf } from './sampling.js';

const pixelsPerUnit = 50;

/** Starts an imported effect, for `watch`. One that fills a page gets the canvas and the pointer. */
export const ourEngine = (effect) => async (run) => {
  const fillsPage = !!effect.view.pixelsPerUnit;
  const world = await createWorld({ seed: run + 1, capacity: 200_000 });
  world.view = { size: [...CANVAS.map((length) => length / pixelsPerUnit), 0] };
  world.play(effect);
  return {
    step(frame) {
      if (fillsPage && frame === POINTER.comes)
        world.pointer = [...pointerPlace.map((at) => at / pixelsPerUnit), 0];
      if (fillsPage) world.pointerDown = frame === POINTER.clicks;
      world.step(DT);
    },
    rows() {
      const rows = world.read().map(({ position, velocity, size, color, rotation }) =>
        rowOf({
          x: position[0] * pixelsPerUnit,
          y: position[1] * pixelsPerUnit,
          size: size * pixelsPerUnit,
          color,
          rotation: (rotation * Math.PI) / 180,
          speed: Math.hypot(...velocity) * pixelsPerUnit,
        }),
      );
      return fillsPage ? rows.filter(isOnCanvas) : rows;
    },
    stop: () => world.dispose(),
  };
};
