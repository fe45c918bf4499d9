// One pop of confetti in each library, over the whole page.
import { takeOverFrames } from '../frames-by-hand.js';

/** Each throws so many pieces, and names the call that draws them, with how many one call draws. */
const libraries = {
  'canvas-confetti'(count) {
    // Its default draws in a worker, and so spends the same on another thread.
    globalThis.confetti.create(null, { resize: true })({ particleCount: count });
    return [CanvasRenderingContext2D, 'fill', () => 1];
  },

  async standalone(count) {
    (await import('/dist/standalone/confetti.js')).default({ params: { count } });
    return [WebGL2RenderingContext, 'drawArraysInstanced', (args) => args[3]];
  },
};

export async function start(library, count) {
  const draw = takeOverFrames();
  const [{ prototype }, name, piecesOf] = await libraries[library](count);
  return {
    draw,
    /** Of one more frame. */
    async count() {
      let pieces = 0;
      const original = prototype[name];
      prototype[name] = function (...args) {
        pieces += piecesOf(args);
        original.apply(this, args);
      };
      await draw(1);
      return pieces;
    },
  };
}
