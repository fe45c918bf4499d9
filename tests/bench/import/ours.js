import { createWorld } from '../../../dist/index.js';
import { CANVAS, DT, isOnCanvas, POINTER, pointerPlace, rowOf } from './sampling.js';

/** Types that stand for what the original draws apart from its particles. */
const scenery = /^(absorber|backdrop|mask|sight)\d*$| track$/;

/** Steps a world that plays an import, for `watch`. One that fills a page gets the pointer. */
export function drive(world, effect, pixelsPerUnit = 50) {
  const fillsPage = !!effect.view.pixelsPerUnit;
  const rowOfParticle = ({ position, velocity, size, color, rotation }) => {
    const [x, y, z] = position.map((at) => at * pixelsPerUnit);
    const speed = Math.hypot(...velocity) * pixelsPerUnit;
    return rowOf({ x, y, z, size: size * pixelsPerUnit, color, rotation: (rotation * Math.PI) / 180, speed });
  };
  return {
    step(frame) {
      if (fillsPage && frame === POINTER.comes)
        world.pointer = [...pointerPlace.map((at) => at / pixelsPerUnit), 0];
      if (fillsPage) world.pointerDown = frame === POINTER.clicks - 1;
      world.step(DT);
    },
    rows() {
      const rows = world
        .read()
        .filter(({ particle }) => !scenery.test(particle))
        .map(rowOfParticle);
      return fillsPage ? rows.filter(isOnCanvas) : rows;
    },
  };
}

/** Starts an import with nothing to draw it. */
export const ourEngine = (effect) => async (run) => {
  const world = await createWorld({ seed: run + 1, capacity: 200_000 });
  world.view = { size: [...CANVAS.map((length) => length / 50), 0] };
  world.play(effect);
  return { ...drive(world, effect), stop: () => world.dispose() };
};
