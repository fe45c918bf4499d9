// What `load` has made ready by the time it resolves, and how long that lasts.
/* global hold, log */
import { openStage, openStagePage, single } from './support.js';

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

/** Runs before the page. Keeps a `log` of links and of questions that wait for one; `hold` delays them. */
function watchLinks() {
  const gl = WebGL2RenderingContext.prototype;
  const { getExtension, getProgramParameter, linkProgram } = gl;
  const completionStatus = 0x91b1;
  Object.assign(globalThis, { log: [], hold: false });
  gl.linkProgram = function (program) {
    log.push('link');
    linkProgram.call(this, program);
  };
  // A software renderer need not have the extension.
  gl.getExtension = function (name) {
    return name === 'KHR_parallel_shader_compile' ? {} : getExtension.call(this, name);
  };
  gl.getProgramParameter = function (program, name) {
    if (name === completionStatus) return !hold;
    if (name === this.LINK_STATUS) log.push('wait');
    return getProgramParameter.call(this, program, name);
  };
}

const comet = single({ trail: {} });

test('a stage links for its bloom at once, and load for an effect, all before any is waited for', async () => {
  const page = await openStagePage({ before: watchLinks });
  const logs = await page.evaluate(async (effect) => {
    const stage = await createStage(element, { clock: 'manual', bloom: true, background: 'black' });
    const created = log.splice(0);
    await stage.world.load(effect);
    const loaded = log.splice(0);
    stage.play(effect);
    stage.advance(0.05);
    return { created, loaded, drawn: log };
  }, comet);
  expect(logs).toEqual({ created: ['link', 'link'], loaded: ['link', 'link'], drawn: Array(4).fill('wait') });
});

test.each(['it finishes', 'the stage is disposed'])('load waits for linking, until %s', async (ending) => {
  const page = await openStage({}, { before: watchLinks });
  const early = await page.evaluate(
    async (effect, ending) => {
      let resolved = false;
      globalThis.hold = true;
      const loading = stage.world.load(effect).then(() => (resolved = true));
      await frames(5);
      const early = resolved;
      if (ending === 'it finishes') globalThis.hold = false;
      else stage.dispose();
      await loading;
      return early;
    },
    comet,
    ending,
  );
  expect(early).toBe(false);
});
