// What `load` has made ready by the time it resolves, and how long that lasts.
import { openStage, single } from './support.js';

/** Loads an effect for each sprite, then plays some. Says which of those drew in their first frame. */
function drawnAtOnce(page, sprites, played, together = false) {
  return page.evaluate(
    async (effects, played, together) => {
      if (together) await Promise.all(effects.map((effect) => stage.world.load(effect)));
      else for (const effect of effects) await stage.world.load(effect);
      return played.map((index) => {
        stage.world.clear();
        stage.play(structuredClone(effects[index]));
        stage.advance(0.02);
        return stage.stats.drawCalls > 0;
      });
    },
    sprites.map((sprite) => single({ sprite })),
    played,
    together,
  );
}

const wedges = (count) =>
  Array.from({ length: count }, (_, i) => ({ path: `M0 0h9v${i + 1}z`, viewBox: [0, 0, 9, 9] }));

test.each([false, true])('loaded effects keep their pictures (loaded together: %s)', async (together) => {
  const drawn = await drawnAtOnce(await openStage(), wedges(80), [0, 1, 40, 79], together);
  expect(drawn).toEqual([true, true, true, true]);
});

test('past 128 MB of pictures that nothing uses, the oldest go', async () => {
  // At 256 KB each, 512 fit, beside those of the 32 effects that are still compiled.
  const drawn = await drawnAtOnce(await openStage(), wedges(600), [0, 100, 599]);
  expect(drawn).toEqual([false, true, true]);
});
